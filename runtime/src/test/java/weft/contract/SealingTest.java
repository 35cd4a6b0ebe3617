package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.refused;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import weft.Dependency;
import weft.FiberBody;
import weft.Frame;
import weft.Launch;
import weft.Scheduler;
import weft.TaskFuture;
import weft.spi.Push;
import weft.spi.TaskType;

/** Who may write a future, and until when. */
class SealingTest {
  @EachScheduler
  void everyFirstUseSeals(Scheduler scheduler) {
    List<BiConsumer<Frame, TaskFuture<Numbers>>> uses =
        List.of(
            (frame, future) -> Stubs.read(frame, "user", future, in -> {}),
            (frame, future) -> frame.after(future).push("user", NOTHING),
            (frame, future) -> frame.combine(future, Dependency.DONE),
            Frame::await,
            (frame, future) -> frame.await(future, Duration.ZERO),
            (frame, future) -> Stubs.pass(frame, "user", future, NOTHING));
    for (var use : uses) {
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
        Stubs.append(frame, numbers, 1);
        use.accept(frame, numbers);
        refused(
            () -> Stubs.write(frame, "tardy", numbers, out -> out.add(2)),
            "tardy",
            "Future_Numbers",
            "before");
        refused(() -> Stubs.merge(frame, "tardy", numbers, out -> out.add(3)), "tardy");
        refused(() -> frame.signal(numbers).push("tardy", throwing()), "tardy");
        frame.await(numbers);
        assertEquals(List.of(1), numbers.get().toList());
      }
    }
  }

  @EachScheduler
  void refusalNamesTheTaskThatSealed(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      frame.await(Stubs.read(frame, "hasty", numbers, in -> {}));
      refused(() -> Stubs.append(frame, numbers, 1), "append", "hasty");
    }
  }

  @EachScheduler
  void isDoneDoesNotSealButGetDoes(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      assertFalse(numbers.isDone());
      frame.await(Stubs.append(frame, numbers, 1));
      assertTrue(numbers.isDone());
      frame.await(Stubs.merge(frame, "merge", numbers, part -> part.add(2)));
      assertTrue(numbers.isDone());
      assertEquals(List.of(1, 2), numbers.get().toList());
      refused(() -> Stubs.append(frame, numbers, 3));
    }
  }

  /** This thread only watches, so it sees the last writer end while a worker is still at it. */
  @EachScheduler(threads = 2, shuffled = false)
  void futureIsDoneFromTheMomentThatItsWritersAre(Scheduler scheduler) {
    for (int round = 0; round < 300; round++) {
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
        var first = Stubs.merge(frame, "first", numbers, part -> part.add(1));
        var second = Stubs.merge(frame, "second", numbers, part -> part.add(2));
        var third = Stubs.merge(frame, "third", numbers, part -> part.add(3));
        while (!(first.isDone() && second.isDone() && third.isDone())) {
          Thread.onSpinWait();
        }
        assertTrue(numbers.isDone());
        assertEquals(List.of(1, 2, 3), numbers.get().toList());
      }
    }
  }

  @EachScheduler
  void futureAsAnArgumentIsNotWaitedFor(Scheduler scheduler) {
    var gate = new Gate();
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Stubs.append(gate.behind(frame), numbers, 1);
      Stubs.pass(
          frame,
          "carrier",
          numbers,
          scope -> {
            assertFalse(numbers.isDone());
            scope.push("deeper", deeper -> Stubs.print(deeper, numbers, log));
            gate.open();
          });
    }
    log.is("[1]");
  }

  @EachScheduler
  void returnedFutureAndWhenAreBornSealed(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<String> returned = Stubs.supply(frame, "supply", () -> "value");
      frame.pushFiber("user", fiber -> fiber.await(returned));
      refused(() -> frame.signal(returned).push("tardy", NOTHING), "tardy", "Future_String");
      refused(
          () -> frame.signal(frame.when(new CompletableFuture<String>())).push("tardy", NOTHING),
          "tardy");
    }
  }

  @EachScheduler
  void writersGoToTheScopeThatCreatedTheFuture(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame();
        Frame other = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      frame.await(
          frame.push(
              "parent",
              scope -> {
                refused(() -> Stubs.append(scope, numbers, 1), "append", "Future_Numbers");
                refused(() -> scope.signal(numbers).push("signaller", NOTHING), "signaller");
              }));
      refused(() -> Stubs.append(other, numbers, 2), "append");
      Stubs.append(frame, numbers, 3);
      frame.await(numbers);
      assertEquals(List.of(3), numbers.get().toList());
    }
  }

  @EachScheduler
  void laterLaunchesWriteNoExistingFuture(Scheduler scheduler) {
    var log = new Log();
    scheduler.run(
        scope -> {
          TaskFuture<Numbers> numbers = FutureOf.numbers(scope);
          for (Supplier<Launch> later :
              List.<Supplier<Launch>>of(scope::continuation, scope::nextFrame, scope::detached)) {
            refused(() -> Stubs.append(later.get(), numbers, 1), "append", "Future_Numbers");
            refused(() -> later.get().signal(numbers).push("signaller", NOTHING));
          }
          Stubs.append(scope, numbers, 2);
          Stubs.print(scope.continuation(), numbers, log);
        });
    log.is("[2]");
  }

  @EachScheduler(checks = true)
  void useInATaskIsRefusedUnlessSealedAtItsPushWhateverTheTiming(Scheduler scheduler) {
    var gate = new Gate();
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Stubs.append(frame, numbers, 1);
      FiberBody user =
          fiber -> {
            refused(() -> Stubs.print(fiber, numbers, log), "Future_Numbers", "hasty");
            refused(() -> fiber.after(numbers).push("after", NOTHING));
            refused(() -> fiber.await(numbers));
            refused(numbers::get);
          };
      frame.await(frame.pushFiber("hasty", user));
      gate.behind(frame).pushFiber("hasty", user);
      gate.behind(frame).push("ancestor", scope -> scope.pushFiber("hasty", user));
      Stubs.append(frame, numbers, 2);
      frame.await(numbers);
      frame.push("timely", scope -> scope.push("child", child -> Stubs.print(child, numbers, log)));
      gate.open();
    }
    log.is("[1, 2]");
  }

  @EachScheduler
  void futureOfAFinishedScopeIsReadAnywhere(Scheduler scheduler) {
    var log = new Log();
    var made = new CompletableFuture<TaskFuture<Numbers>>();
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(
          frame.push(
              "maker",
              scope -> {
                TaskFuture<Numbers> numbers = FutureOf.numbers(scope);
                Stubs.mergeIndices(scope, numbers, 3);
                made.complete(numbers);
              }));
      Stubs.print(frame, made.join(), log);
    }
    log.is("[0, 1, 2]");
  }

  @EachScheduler
  void taskCannotWaitForAFutureThatItWrites(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      refused(
          () -> Stubs.write(frame.after(numbers), "snake", numbers, out -> {}),
          "snake",
          "Future_Numbers");
      refused(() -> Stubs.read(frame.signal(numbers), "snake", numbers, in -> {}), "snake");
      Stubs.append(frame, numbers, 1);
      frame.await(numbers);
      assertEquals(List.of(1), numbers.get().toList());
    }
  }

  @EachScheduler
  void refusedPushSealsNothingWritesNothingAndHoldsNothing(Rig rig) {
    var log = new Log();
    var table = new Object();
    TaskType mixed = Stubs.type("mixed", 5, 0, call -> log.add("refused"));
    try (Frame frame = rig.build(builder -> builder.maxTasksPerFrame(20)).beginFrame()) {
      TaskFuture<Numbers> read = FutureOf.numbers(frame);
      TaskFuture<Numbers> passed = FutureOf.numbers(frame);
      TaskFuture<Numbers> written = FutureOf.numbers(frame);
      TaskFuture<Numbers> sealed = FutureOf.numbers(frame);
      frame.await(sealed);
      for (int i = 0; i < 30; i++) {
        refused(
            () ->
                Push.task(frame, mixed)
                    .writeResource(table)
                    .readFuture(read, Numbers.TYPE)
                    .argument(passed)
                    .writeFuture(written, Numbers.TYPE)
                    .writeFuture(sealed, Numbers.TYPE)
                    .submit(),
            "mixed",
            "before");
      }
      Stubs.append(frame, read, 1);
      Stubs.append(frame, passed, 2);
      Stubs.print(frame.writes(table), written, log);
    }
    log.is("[]");
  }
}
