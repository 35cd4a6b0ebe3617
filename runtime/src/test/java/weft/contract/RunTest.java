package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.refused;

import java.util.List;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Push;
import weft.spi.TaskType;

/** A game with no main loop: {@code run} and {@code nextFrame()}. */
class RunTest {
  private final Log log = new Log();

  @EachScheduler
  void loopIsATaskThatPushesItself(Scheduler scheduler) {
    var loop =
        new TaskBody() {
          int frames;

          @Override
          public void run(Scope scope) {
            if (++frames < 2000) {
              scope.nextFrame().push("loop", this);
            }
          }
        };
    scheduler.run(loop);
    assertEquals(2000, loop.frames);
  }

  @EachScheduler
  void oneSuccessorStartsWhenTheFrameIsFinished(Scheduler scheduler) {
    var table = new Guarded();
    Thread owner = Thread.currentThread();
    scheduler.run(
        scope -> {
          scope
              .nextFrame()
              .push(
                  "a",
                  next -> {
                    log.add("second");
                    log.push(next.nextFrame(), "third");
                  });
          scope.push(
              "child",
              child -> {
                log.push(child.nextFrame().on(Queues.BACKGROUND), "second");
                child
                    .continuation()
                    .on(Queues.MAIN)
                    .push(
                        "last",
                        last -> {
                          assertSame(owner, Thread.currentThread());
                          log.add("first");
                        });
              });
          Stubs.batches(
              scope.batch(1),
              "wide",
              50,
              call -> call.scope().nextFrame().writes(table).push("many", next -> table.write()));
        });
    log.is("first", "second", "second", "third");
    assertEquals(50, table.writes());
  }

  @EachScheduler
  void successorReadsTheFuturesOfItsPredecessor(Scheduler scheduler) {
    scheduler.run(scope -> countOn(scope, List.of()));
    log.is("[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]");
  }

  private void countOn(Scope scope, List<Integer> soFar) {
    if (soFar.size() == 10) {
      log.add(soFar.toString());
      return;
    }
    TaskFuture<Numbers> numbers = FutureOf.numbers(scope);
    Stubs.write(scope, "copy", numbers, out -> soFar.forEach(out::add));
    Stubs.append(scope, numbers, soFar.size());
    TaskType next =
        Stubs.type(
            "next",
            1,
            TaskType.SCOPE,
            call -> countOn(call.scope(), call.<Numbers>payload(0).toList()));
    Push.task(scope.nextFrame(), next).readFuture(numbers, Numbers.TYPE).submit();
  }

  @EachScheduler
  void pushesToTheNextFrameMayDependOnEachOther(Scheduler scheduler) {
    scheduler.run(
        scope -> {
          TaskFuture<String> text = Stubs.supply(scope.nextFrame(), "supply", () -> "value");
          TaskHandle print =
              Push.task(scope.nextFrame(), Stubs.onPayload("print", log::add))
                  .readFuture(text, null)
                  .submit();
          log.push(scope.nextFrame().after(print), "last");
        });
    log.is("value", "last");
  }

  @EachScheduler
  void failedFrameCancelsItsSuccessorAndRunThrows(Scheduler scheduler) {
    failureOf(
        "broken",
        () ->
            scheduler.run(
                scope -> {
                  log.push(scope.nextFrame(), "next");
                  log.push(scope.nextFrame().always(), "clean up");
                  scope.push("broken", throwing());
                }));
    scheduler.run(scope -> log.add("again"));
    log.is("clean up", "again");
  }

  @EachScheduler
  void nextFrameIsRefusedOutsideRun(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      refused(() -> log.push(frame.nextFrame(), "next"), "nextFrame", "run");
      frame.push(
          "task", scope -> refused(() -> log.push(scope.nextFrame(), "next"), "nextFrame", "run"));
    }
    log.is();
  }
}
