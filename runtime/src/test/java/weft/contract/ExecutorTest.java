package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Expect.cancelled;
import static weft.contract.Expect.eventually;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.onAnotherThread;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import weft.Queues;
import weft.Scheduler;
import weft.TaskQueue;

/** A queue runs the commands that it accepted, or their callers learn that it will not. */
class ExecutorTest {
  @EachScheduler
  void stagesOfACompletableFutureStillRunAtClose(Scheduler scheduler) {
    scheduler.beginFrame().close();
    List<String> queues =
        List.of(Queues.WORK, Queues.BACKGROUND, Queues.MAIN, Rig.SERIAL, Rig.DEDICATED, Rig.MANUAL);
    List<CompletableFuture<String>> results =
        queues.stream()
            .map(name -> CompletableFuture.supplyAsync(() -> name, scheduler.queue(name)))
            .toList();
    scheduler.close();
    assertEquals(queues, results.stream().map(result -> result.getNow("lost")).toList());
  }

  @EachScheduler
  void stageThatFollowsOneThatRanAtCloseFailsAndDoesNotHang(Scheduler scheduler) {
    TaskQueue manual = scheduler.queue(Rig.MANUAL);
    var last = CompletableFuture.supplyAsync(() -> 1, manual).thenApplyAsync(n -> n + 1, manual);
    scheduler.close();
    assertInstanceOf(
        RejectedExecutionException.class, last.handle((value, thrown) -> thrown.getCause()).join());
  }

  @EachScheduler
  void futureThatHasNotStartedIsCancelledAtClose(Scheduler scheduler) {
    var future = new FutureTask<>(() -> "ran");
    scheduler.queue(Rig.MANUAL).execute(future);
    scheduler.close();
    cancelled(future::get);
  }

  @EachScheduler
  void otherCommandsThatCloseDropsAreReported(Scheduler scheduler, Rig rig) {
    var log = new Log();
    for (int i = 0; i < 3; i++) {
      scheduler.queue(Rig.MANUAL).execute(() -> log.add("ran"));
    }
    scheduler.close();
    log.is();
    mentions(
        assertInstanceOf(RejectedExecutionException.class, rig.uncaught().poll()), "before 3 of");
  }

  @EachScheduler(threads = {2, 8})
  void closeInTheMiddleOfSubmissionsLeavesNoCallerWaiting(Scheduler scheduler) throws Exception {
    var accepted = new ArrayList<Future<?>>();
    var going = new CountDownLatch(50);
    TaskQueue queue = scheduler.queue(Queues.BACKGROUND);
    var submitter =
        onAnotherThread(
            () ->
                assertThrows(
                    RejectedExecutionException.class,
                    () -> {
                      while (true) {
                        accepted.add(CompletableFuture.runAsync(going::countDown, queue));
                        var future = new FutureTask<>(() -> 1);
                        queue.execute(future);
                        accepted.add(future);
                      }
                    }));
    going.await();
    scheduler.close();
    submitter.join();
    assertTrue(accepted.stream().allMatch(Future::isDone));
  }

  @EachScheduler
  void cancelOfAFutureThatRunsOnMainLeavesTheThreadUninterrupted(Scheduler scheduler) {
    var running = new CountDownLatch(1);
    var future =
        new FutureTask<Void>(
            () -> {
              running.countDown();
              eventually(Thread.currentThread()::isInterrupted);
            },
            null);
    var canceller =
        onAnotherThread(
            () -> {
              running.await();
              future.cancel(true);
            });
    scheduler.queue(Queues.MAIN).execute(future);
    assertEquals(1, scheduler.queue(Queues.MAIN).drain());
    assertFalse(Thread.interrupted());
    canceller.join();
  }
}
