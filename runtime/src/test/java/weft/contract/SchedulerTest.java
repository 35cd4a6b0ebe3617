package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.awaiting;
import static weft.contract.Expect.cancelled;
import static weft.contract.Expect.eventually;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import weft.Dependency;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;

/** The scheduler's own methods: its threads, its description and its end. */
class SchedulerTest {
  @EachScheduler
  void framesBeginOutsideTasksOnly(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "nested",
          scope -> {
            refused(scheduler::beginFrame, "nested");
            refused(() -> scheduler.run(NOTHING), "nested");
          });
      frame.pushFiber("pausable", fiber -> refused(scheduler::beginFrame, "pausable"));
    }
  }

  @EachScheduler(shuffled = false)
  void setThreadsAddsWorkersFromInsideATask(Scheduler scheduler) {
    var all = new CountDownLatch(10);
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "grow",
          scope -> {
            for (int i = 0; i < 10; i++) {
              scope.push("meet", awaiting(all));
            }
            scheduler.setThreads(10);
          });
    }
    assertEquals(10, scheduler.threads());
  }

  @EachScheduler(threads = {2, 8})
  void workerThatRetiresLeavesItsTasksToTheOthers(Rig rig) throws Exception {
    Scheduler scheduler = rig.plain();
    var ran = new AtomicInteger();
    var shrunk = new CountDownLatch(1);
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "shrink",
          scope -> {
            for (int i = 0; i < 500; i++) {
              scope.push("child", child -> ran.incrementAndGet());
            }
            scheduler.setThreads(1);
            shrunk.countDown();
          });
      shrunk.await();
    }
    assertEquals(500, ran.get());
    assertEquals(1, scheduler.threads());
    Thread owner = Thread.currentThread();
    try (Frame frame = scheduler.beginFrame()) {
      frame.batch(1).parallelFor("alone", 500, i -> assertSame(owner, Thread.currentThread()));
    }
  }

  @EachScheduler(shuffled = false)
  void setThreadsFromAnotherThreadLosesNoTask(Scheduler scheduler) {
    var resizing =
        onAnotherThread(
            () -> {
              for (int i = 0; i < 40; i++) {
                scheduler.setThreads(1 + i * 3 % 5);
                LockSupport.parkNanos(10_000);
              }
            });
    do {
      var ran = new AtomicInteger();
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < 10; i++) {
          frame.push("parent", scope -> scope.parallelFor("wide", 50, k -> ran.incrementAndGet()));
        }
      }
      assertEquals(500, ran.get());
    } while (!resizing.isDone());
    resizing.join();
  }

  @EachScheduler(threads = 2)
  void setThreadsRejectsLessThanOne(Scheduler scheduler) {
    mentions(assertThrows(IllegalArgumentException.class, () -> scheduler.setThreads(0)), "0");
    assertEquals(2, scheduler.threads());
  }

  @EachScheduler
  void describeNamesEachUnfinishedTaskItsQueueAndWhatItWaitsFor(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(frame.push("bygone", NOTHING));
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      TaskHandle first = Stubs.write(gate.behind(frame), "producer", numbers, out -> {});
      frame.after(first).on(Rig.SERIAL).push("follower", NOTHING);
      Stubs.read(frame, "consumer", numbers, in -> {});
      frame.await(frame.push("marker", NOTHING));
      staysBlocked(frame, first);
      String text = scheduler.describe();
      gate.open();
      mentions(linesOf(text, "follower"), Rig.SERIAL, "producer");
      mentions(linesOf(text, "consumer"), "Future_Numbers");
      assertFalse(text.contains("bygone"), text);
    }
    assertFalse(scheduler.describe().contains("follower"));
  }

  @EachScheduler
  void describeNamesWhoHasTheResourceAndWhatAFiberAwaits(Scheduler scheduler) {
    var gate = new Gate();
    var table = new Guarded();
    var paused = new AtomicBoolean();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle holder = gate.behind(frame).writes(table).push("holder", NOTHING);
      frame.reads(table).push("queued", NOTHING);
      Dependency early = frame.after(holder).push("awaited", NOTHING);
      TaskHandle sleeper =
          frame.pushFiber(
              "sleeper",
              fiber -> {
                paused.set(true);
                fiber.await(early);
              });
      while (!paused.get() || !linesOf(scheduler.describe(), "sleeper").contains("awaited")) {
        staysBlocked(frame, sleeper);
      }
      String text = scheduler.describe();
      gate.open();
      mentions(linesOf(text, "queued"), "holder");
    }
  }

  private static String linesOf(String text, String word) {
    return text.lines().filter(line -> line.contains(word)).collect(Collectors.joining("\n"));
  }

  @EachScheduler
  void describeIsSafeWhileFramesRun(Scheduler scheduler) {
    var describing =
        onAnotherThread(
            () -> {
              for (int i = 0; i < 200; i++) {
                assertNotNull(scheduler.describe());
              }
            });
    var table = new Guarded();
    int frames = 0;
    do {
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
        Stubs.mergeIndices(frame.reads(table), numbers, 50);
        frame
            .after(numbers)
            .writes(table)
            .push("parent", scope -> scope.writes(table).push("child", child -> table.write()));
      }
      frames++;
    } while (!describing.isDone());
    describing.join();
    assertEquals(frames, table.writes());
  }

  @EachScheduler
  void closeCancelsEveryFrame(Scheduler scheduler) {
    var log = new Log();
    Frame first = scheduler.beginFrame();
    log.push(new Gate().behind(first), "first");
    first.submit();
    Frame second = scheduler.beginFrame();
    log.push(second.on(Rig.MANUAL), "second");
    TaskHandle detached = log.push(scheduler.detached().on(Rig.MANUAL), "detached");
    scheduler.close();
    assertTrue(first.isDone());
    assertTrue(detached.isDone());
    first.close();
    second.close();
    log.is();
  }

  @EachScheduler(threads = {2, 8})
  void closeWaitsForWhatHasStarted(Scheduler scheduler) throws Exception {
    var started = new CountDownLatch(1);
    var log = new Log();
    scheduler
        .detached()
        .push(
            "long",
            scope -> {
              started.countDown();
              eventually(scope::isCancelled);
              log.add("ended");
            });
    started.await();
    scheduler.close();
    log.is("ended");
  }

  @EachScheduler
  void closeEndsPausedFibersAndEveryThread(Scheduler scheduler, Rig rig) {
    var log = new Log();
    var started = new AtomicBoolean();
    Frame frame = scheduler.beginFrame();
    TaskHandle paused =
        frame.pushFiber(
            "paused",
            fiber -> {
              try {
                started.set(true);
                fiber.await(new Gate().in(fiber));
              } finally {
                log.add("unwound");
              }
            });
    while (!started.get()) {
      staysBlocked(frame, paused);
    }
    scheduler.close();
    log.is("unwound");
    assertEquals(Set.of(), rig.liveThreads());
  }

  @EachScheduler
  void closeEndsAnEndlessLoop(Scheduler scheduler) throws Exception {
    var frames = new CountDownLatch(20);
    var loop =
        new TaskBody() {
          @Override
          public void run(Scope scope) {
            frames.countDown();
            scope.nextFrame().push("loop", this);
          }
        };
    var running = onAnotherThread(() -> cancelled(() -> scheduler.run(loop)));
    frames.await();
    scheduler.close();
    running.join();
  }

  @EachScheduler
  void closedSchedulerTakesNoWork(Scheduler scheduler) {
    scheduler.close();
    mentions(assertThrows(IllegalStateException.class, scheduler::beginFrame), "closed");
    assertThrows(IllegalStateException.class, () -> scheduler.run(NOTHING));
    assertThrows(IllegalStateException.class, () -> scheduler.detached().push("late", NOTHING));
    assertThrows(
        RejectedExecutionException.class, () -> scheduler.queue(Queues.WORK).execute(() -> {}));
  }

  @EachScheduler
  void runHereRunsAtOnceAndThrowsToItsCaller(Scheduler scheduler) {
    var log = new Log();
    Thread owner = Thread.currentThread();
    scheduler.runHere("inline", () -> assertSame(owner, Thread.currentThread()));
    failureOf(
        "broken",
        () ->
            scheduler.runHere(
                "broken",
                () -> {
                  throw new IOException();
                }));
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "outer",
          scope -> {
            scheduler.runHere("inner", () -> log.add("inner"));
            log.add("outer");
            log.push(scope, "child");
          });
    }
    log.is("inner", "outer", "child");
  }

  @EachScheduler(threads = {2, 8})
  void standInWorksInPlaceOfTheOwner(Scheduler scheduler, Rig rig) throws Exception {
    var all = new CountDownLatch(rig.threads());
    Scheduler.StandIn standIn = scheduler.standIn();
    for (int i = 0; i < rig.threads(); i++) {
      scheduler.detached().push("meet", awaiting(all));
    }
    all.await();
    assertEquals(rig.threads(), scheduler.threads());
    standIn.close();
    standIn.close();
    assertEquals(rig.threads(), scheduler.threads());
  }

  @EachScheduler(checks = false)
  void closeRunsCleanUpUnlessNobodyDrainsItsQueue(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      for (String queue : List.of(Queues.WORK, Queues.MAIN, Rig.DEDICATED, Rig.MANUAL)) {
        log.push(new Gate().behind(frame).always().on(queue), queue);
      }
      scheduler.close();
    }
    log.isInAnyOrder(Queues.WORK, Queues.MAIN, Rig.DEDICATED);
  }
}
