package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import weft.Dependency;
import weft.Frame;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Call;
import weft.spi.Push;
import weft.spi.TaskType;

/** Where a failure goes, and what still runs. */
class FailureTest {
  private final Log log = new Log();

  @EachScheduler
  void anythingThrownReachesTheOwnerWithTheTasksName(Scheduler scheduler) {
    for (Throwable thrown :
        List.of(
            new IOException("disk"),
            new IllegalStateException("state"),
            new AssertionError("error"),
            new Throwable("bare"),
            new CancellationException("not cancelled"))) {
      Frame frame = scheduler.beginFrame();
      Push.task(
              frame,
              new TaskType("World.sort", 0) {
                @Override
                public void run(Call call) throws Throwable {
                  throw thrown;
                }
              })
          .submit();
      TaskFailedException failure = failureOf("World.sort", frame::close);
      assertSame(thrown, failure.getCause());
      mentions(failure, "World.sort", thrown.toString());
      frame.close();
    }
  }

  @EachScheduler
  void failedChildFailsItsAncestors(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    TaskHandle parent =
        frame.push(
            "parent", scope -> scope.push("child", child -> child.push("grandchild", throwing())));
    log.push(frame.after(parent), "dependent");
    failureOf("grandchild", () -> frame.await(parent));
    assertTrue(parent.isDone());
    assertEquals(0, failureOf("grandchild", frame::close).getSuppressed().length);
    log.is();
  }

  @EachScheduler
  void childrenOfABodyThatThrowsStillRun(Scheduler scheduler) {
    failureOf(
        "parent",
        () ->
            scheduler.run(
                first ->
                    first.push(
                        "parent",
                        scope -> {
                          log.push(scope, "child");
                          throw new IOException();
                        })));
    log.is("child");
  }

  @EachScheduler
  void whatDependsOnAFailureIsSkippedAndTheRestRuns(Scheduler scheduler) {
    for (boolean failedBeforeThePushes : List.of(false, true)) {
      var ran = new Log();
      var table = new Object();
      var gate = new Gate();
      Frame frame = scheduler.beginFrame();
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      TaskHandle broken =
          Stubs.write(
              gate.behind(frame).writes(table),
              "broken",
              numbers,
              out -> {
                throw new IOException();
              });
      if (failedBeforeThePushes) {
        gate.open();
        failureOf("broken", () -> frame.await(broken));
      }
      Stubs.write(frame, "later", numbers, out -> ran.add("later writer"));
      Stubs.merge(frame, "merge", numbers, part -> ran.add("merging writer"));
      ran.push(frame.signal(numbers), "signaller");
      TaskHandle reader = Stubs.print(frame, numbers, ran);
      ran.push(frame.after(broken), "after");
      ran.push(frame.after(frame.combine(reader, Dependency.DONE)), "indirect");
      ran.push(frame.writes(table), "queued");
      ran.push(frame, "unrelated");
      gate.open();
      failureOf("broken", () -> frame.await(reader));
      assertEquals(0, failureOf("broken", frame::close).getSuppressed().length);
      ran.isInAnyOrder("merging writer", "signaller", "queued", "unrelated");
    }
  }

  @EachScheduler
  void failedSignallerOrMergingWriterFailsTheFuture(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    TaskFuture<Numbers> signalled = FutureOf.numbers(frame);
    TaskFuture<Numbers> merged = FutureOf.numbers(frame);
    frame.signal(signalled).push("signaller", throwing());
    Stubs.merge(
        frame,
        "merger",
        merged,
        part -> {
          throw new IOException();
        });
    failureOf("signaller", () -> frame.await(Stubs.print(frame, signalled, log)));
    failureOf("merger", () -> frame.await(Stubs.print(frame, merged, log)));
    failureOf("signaller", frame::close);
    log.is();
  }

  @EachScheduler
  void continuationOfAFailedTaskIsSkippedUnlessAlways(Scheduler scheduler) {
    failureOf(
        "broken",
        () ->
            scheduler.run(
                first ->
                    first.push(
                        "broken",
                        scope -> {
                          log.push(scope.continuation(), "plain");
                          log.push(scope.continuation().always(), "always");
                          throw new IOException();
                        })));
    log.is("always");
  }

  @EachScheduler
  void skippedTaskFailsItsOwnFrameAndOtherFramesAreUnaffected(Scheduler scheduler) {
    Frame source = scheduler.beginFrame();
    Frame dependent = scheduler.beginFrame();
    try (Frame unrelated = scheduler.beginFrame()) {
      log.push(dependent.after(source.push("broken", throwing())), "skipped");
      log.push(unrelated, "unrelated");
      failureOf("broken", source::close);
      failureOf("broken", dependent::close);
    }
    log.is("unrelated");
  }

  @EachScheduler
  void awaitGetAndCloseEachThrowANewException(Scheduler scheduler) {
    var cause = new IOException();
    Frame frame = scheduler.beginFrame();
    TaskFuture<String> result =
        Stubs.supply(
            frame,
            "broken",
            () -> {
              throw cause;
            });
    List<TaskFailedException> thrown =
        List.of(
            failureOf("broken", () -> frame.await(result)),
            failureOf("broken", () -> frame.await(result, Duration.ZERO)),
            failureOf("broken", result::get),
            failureOf("broken", result::get),
            failureOf("broken", frame::close));
    assertEquals(5, Set.copyOf(thrown).size());
    thrown.forEach(failure -> assertSame(cause, failure.getCause()));
  }

  @EachScheduler
  void awaitReportsOnlyWhatItsDependencyMet(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    TaskHandle first = frame.push("first", throwing());
    TaskHandle second = frame.push("second", throwing());
    failureOf("first", () -> frame.await(first));
    assertEquals(0, failureOf("second", () -> frame.await(second)).getSuppressed().length);
    frame.await(frame.push("sound", NOTHING));
    failureOf("first", frame::close);
  }

  @EachScheduler
  void failuresAreReportedInPushOrderATaskBeforeThoseItPushed(Scheduler scheduler) {
    var gate = new Gate();
    Frame frame = scheduler.beginFrame();
    gate.behind(frame)
        .push(
            "a",
            scope -> {
              scope.push(
                  "a1",
                  child -> {
                    child.push("a1x", throwing());
                    throw new IOException();
                  });
              scope.push("a2", throwing());
              throw new IOException();
            });
    TaskHandle last = frame.push("b", throwing());
    failureOf("b", () -> frame.await(last));
    gate.open();
    assertEquals(List.of("a1", "a1x", "a2", "b"), suppressedNames(failureOf("a", frame::close)));
  }

  @EachScheduler
  void sixteenMoreAreSuppressedAndTheRestCounted(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    for (int i = 0; i < 100; i++) {
      frame.push("task" + i, throwing());
    }
    TaskFailedException failure = failureOf("task0", frame::close);
    assertEquals(
        IntStream.rangeClosed(1, 16).mapToObj(i -> "task" + i).toList(), suppressedNames(failure));
    mentions(failure, "99 more");
  }

  private static List<String> suppressedNames(TaskFailedException failure) {
    return Arrays.stream(failure.getSuppressed())
        .map(more -> ((TaskFailedException) more).taskName())
        .toList();
  }

  @EachScheduler
  void skippedTaskFinishesAtOnceButThoseBehindItWaitForThoseAhead(Scheduler scheduler) {
    var table = new Object();
    var gate = new Gate();
    Frame frame = scheduler.beginFrame();
    log.push(gate.behind(frame).writes(table), "ahead");
    TaskHandle skipped =
        log.push(frame.after(frame.push("broken", throwing())).writes(table), "skipped");
    TaskHandle behind = log.push(frame.writes(table), "behind");
    failureOf("broken", () -> frame.await(skipped));
    staysBlocked(frame, behind);
    gate.open();
    failureOf("broken", frame::close);
    log.is("ahead", "behind");
  }

  @EachScheduler
  void alwaysRunsOnceAllItsAfterHaveEnded(Scheduler scheduler) {
    var gate = new Gate();
    Frame frame = scheduler.beginFrame();
    TaskHandle broken = frame.push("broken", throwing());
    TaskHandle slow = log.push(gate.behind(frame), "slow");
    TaskHandle cleanUp = log.push(frame.after(broken, slow).always(), "clean up");
    log.push(frame.after(cleanUp), "go on");
    staysBlocked(frame, cleanUp);
    gate.open();
    frame.await(cleanUp);
    failureOf("broken", frame::close);
    log.is("slow", "clean up", "go on");
  }

  @EachScheduler
  void alwaysIsStillSkippedByAFailedFutureThatItReads(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
    frame.signal(numbers).push("broken", throwing());
    Stubs.print(frame.always(), numbers, log);
    failureOf("broken", frame::close);
    log.is();
  }

  @EachScheduler(checks = false)
  void noChainOfSkipsIsTooLongForTheStack(Scheduler scheduler) {
    var gate = new Gate();
    Frame frame = scheduler.beginFrame();
    Dependency last = gate.behind(frame).push("broken", throwing());
    for (int i = 0; i < 50_000; i++) {
      last = log.push(frame.after(last), "skipped");
    }
    gate.open();
    failureOf("broken", frame::close);
    log.is();
  }

  @EachScheduler(checks = false)
  void noNestOfParentsIsTooDeepForAFailure(Scheduler scheduler) {
    var depth = new AtomicInteger();
    var nest =
        new TaskBody() {
          @Override
          public void run(Scope scope) {
            scope.push("nested", depth.incrementAndGet() < 50_000 ? this : throwing());
          }
        };
    failureOf("nested", () -> scheduler.run(nest));
  }

  @EachScheduler
  void skippedTaskHoldsNothingBackForAWhenThatNeverEnds(Scheduler scheduler) {
    var table = new Object();
    for (int others = 0; others < 6; others++) {
      var ran = new Log();
      Frame frame = scheduler.beginFrame();
      List<Dependency> all = new ArrayList<>();
      for (int i = 0; i <= others; i++) {
        all.add(new Gate().in(frame));
      }
      all.add(others, frame.push("broken", throwing()));
      ran.push(frame.after(all).writes(table), "skipped");
      ran.push(frame.writes(table), "behind");
      failureOf("broken", frame::close);
      scheduler.run(scope -> ran.push(scope.writes(table), "later"));
      ran.is("behind", "later");
    }
  }
}
