package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Expect.cancelled;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import weft.FiberBody;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFuture;
import weft.TaskHandle;

/** What {@code cancel()} skips, ends and spares. */
class CancelTest {
  private final Log log = new Log();

  @EachScheduler
  void cancelSkipsWhatHasNotStartedAndCloseReportsNothing(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle done = log.push(frame, "done");
      frame.await(done);
      TaskHandle waiting = log.push(new Gate().behind(frame), "waiting");
      TaskFuture<String> undrained = Stubs.supply(frame.on(Rig.MANUAL), "undrained", () -> "value");
      assertFalse(frame.isCancelled());
      frame.cancel();
      assertTrue(frame.isCancelled());
      TaskHandle late = log.push(frame, "late");
      frame.await(done);
      cancelled(() -> frame.await(waiting));
      cancelled(() -> frame.await(late));
      cancelled(() -> frame.await(undrained));
      cancelled(undrained::get);
    }
    assertEquals(0, scheduler.queue(Rig.MANUAL).drain());
    log.is("done");
  }

  @EachScheduler
  void runningBodySeesTheCancelAndItsChildrenAreSkipped(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "running",
          scope -> {
            assertFalse(scope.isCancelled());
            onAnotherThread(frame::cancel).join();
            assertTrue(scope.isCancelled());
            log.push(scope, "child");
            log.push(scope.continuation(), "continuation");
            log.add("ended");
          });
    }
    log.is("ended");
  }

  @EachScheduler
  void cancelSkipsTheRemainingBatches(Scheduler scheduler, Rig rig) {
    var ran = new AtomicInteger();
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .batch(1)
          .parallelFor(
              "loop",
              1000,
              i -> {
                ran.incrementAndGet();
                frame.cancel();
              });
    }
    assertTrue(ran.get() >= 1 && ran.get() <= rig.threads(), "batches run: " + ran);
  }

  @EachScheduler
  void alwaysTasksAndTheirChildrenAreSpared(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle skipped = log.push(new Gate().behind(frame), "skipped");
      frame.after(skipped).always().push("clean up", scope -> log.push(scope, "child"));
      frame.cancel();
    }
    log.is("child");
  }

  @EachScheduler(threads = {2, 8})
  void alwaysTaskBehindASkippedOneWaitsForWhatIsStillRunning(Scheduler scheduler) throws Exception {
    var started = new CountDownLatch(1);
    var release = new CountDownLatch(1);
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle running = pushRunning(frame, started, release);
      TaskHandle cleanUp =
          log.push(frame.after(log.push(frame.after(running), "skipped")).always(), "clean up");
      started.await();
      frame.cancel();
      staysBlocked(frame, cleanUp);
      release.countDown();
    }
    log.is("running", "clean up");
  }

  @EachScheduler(
      threads = {2, 8},
      shuffled = false)
  void cancelledCombineWaitsForItsOwnFrameAndForNoOther(Scheduler scheduler) throws Exception {
    var gate = new Gate();
    var started = new CountDownLatch(1);
    var release = new CountDownLatch(1);
    try (Frame other = scheduler.beginFrame()) {
      TaskHandle outside = log.push(gate.behind(other), "outside");
      try (Frame frame = scheduler.beginFrame()) {
        TaskHandle running = pushRunning(frame, started, release);
        TaskHandle cleanUp =
            log.push(frame.after(frame.combine(running, outside)).always(), "clean-up");
        started.await();
        frame.cancel();
        staysBlocked(frame, cleanUp);
        release.countDown();
      }
      gate.open();
    }
    log.is("running", "clean-up", "outside");
  }

  /** Pushes a task that says when it has started, and logs "running" once it is released. */
  private TaskHandle pushRunning(Frame frame, CountDownLatch started, CountDownLatch release) {
    return frame.push(
        "running",
        scope -> {
          started.countDown();
          release.await();
          log.add("running");
        });
  }

  @EachScheduler
  void cancelEndsAPendingWhenAndLeavesItsStageAlone(Scheduler scheduler) {
    var stage = new CompletableFuture<String>();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<String> pending = frame.when(stage);
      frame.cancel();
      cancelled(() -> frame.await(pending));
    }
    assertTrue(stage.complete("late"));
  }

  @EachScheduler
  void pausedFiberResumesWithCancellationWhichIsNoFailure(Scheduler scheduler) {
    List<FiberBody> pauses =
        List.of(
            fiber -> fiber.await(new Gate().in(fiber)),
            fiber -> fiber.runOn(Rig.MANUAL, () -> log.add("action")),
            fiber -> {
              log.push(fiber.on(Rig.MANUAL), "child");
              fiber.awaitChildren();
            },
            fiber -> {
              while (true) {
                fiber.yield();
              }
            });
    for (FiberBody pause : pauses) {
      var started = new Gate();
      try (Frame frame = scheduler.beginFrame()) {
        TaskHandle paused =
            frame.pushFiber(
                "paused",
                fiber -> {
                  try {
                    started.open();
                    pause.run(fiber);
                  } catch (CancellationException e) {
                    log.add("cancelled");
                    throw e;
                  }
                });
        frame.await(started.in(frame));
        staysBlocked(frame, paused);
        frame.cancel();
        cancelled(() -> frame.await(paused));
      }
    }
    log.is("cancelled", "cancelled", "cancelled", "cancelled");
  }

  @EachScheduler
  void closeStillReportsARealFailure(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    log.push(new Gate().behind(frame), "skipped");
    frame.push(
        "broken",
        scope -> {
          frame.cancel();
          throw new IOException();
        });
    assertEquals(0, failureOf("broken", frame::close).getSuppressed().length);
  }

  @EachScheduler
  void cancelLeavesOtherFramesAndTheirResourcesAlone(Scheduler scheduler) {
    var table = new Object();
    var gate = new Gate();
    try (Frame kept = scheduler.beginFrame()) {
      log.push(gate.behind(kept).writes(table), "ahead");
      TaskHandle foreign = log.push(gate.behind(kept).reads(table), "foreign");
      try (Frame dropped = scheduler.beginFrame()) {
        log.push(dropped.writes(table), "queued");
        log.push(dropped.after(foreign), "dependent");
        log.push(kept.writes(table), "behind");
        dropped.cancel();
      }
      for (int i = 0; i < 4; i++) {
        scheduler.run(scope -> scope.parallelFor("recycle", 10, k -> {}));
      }
      log.is();
      gate.open();
    }
    log.is("ahead", "foreign", "behind");
  }

  @EachScheduler
  void cancelThatRacesWithTheFrameRunsEachTaskAtMostOnceAndTheCleanUpOnce(Scheduler scheduler) {
    var table = new Guarded();
    for (int round = 0; round < 100; round++) {
      int[] runs = new int[41];
      try (Frame frame = scheduler.beginFrame()) {
        List<TaskHandle> all = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
          int index = i;
          boolean cancels = i == round % 40;
          all.add(
              (i % 3 == 0 ? frame.writes(table) : frame)
                  .push(
                      "task",
                      scope -> {
                        runs[index]++;
                        if (cancels) {
                          frame.cancel();
                        }
                      }));
        }
        frame.after(all).always().writes(table).push("clean up", scope -> runs[40]++);
      }
      assertEquals(1, runs[40]);
      assertEquals(1, Arrays.stream(runs).max().orElseThrow());
    }
  }

  @EachScheduler
  void laterFrameDoesNotWaitForWhatACancelledTaskWasToStartAfter(Scheduler scheduler) {
    var table = new Object();
    TaskHandle upload = log.push(scheduler.detached().on(Rig.MANUAL), "upload");
    try (Frame frame = scheduler.beginFrame()) {
      log.push(frame.after(upload).writes(table), "skipped");
      frame.cancel();
    }
    try (Frame later = scheduler.beginFrame()) {
      log.push(later.writes(table), "later");
    }
    log.is("later");
  }

  @EachScheduler
  void cancelledTaskKeepsItsPlaceBehindAWriterThatItAlsoStartsAfter(Scheduler scheduler) {
    var table = new Object();
    var gate = new Gate();
    try (Frame first = scheduler.beginFrame();
        Frame cancelled = scheduler.beginFrame();
        Frame last = scheduler.beginFrame()) {
      TaskHandle ahead = log.push(gate.behind(first).writes(table), "ahead");
      log.push(cancelled.after(ahead).writes(table), "skipped");
      TaskHandle behind = log.push(last.writes(table), "behind");
      cancelled.cancel();
      staysBlocked(last, behind);
      gate.open();
    }
    log.is("ahead", "behind");
  }
}
