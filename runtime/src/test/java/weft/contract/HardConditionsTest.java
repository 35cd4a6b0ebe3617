package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.collected;
import static weft.contract.Expect.eventually;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.refused;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import weft.Action;
import weft.Dependency;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskBody;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Merger;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/** Hostile surroundings: each works, or gives a clear error and leaves the scheduler usable. */
class HardConditionsTest {
  private final Log log = new Log();

  private static void isUsable(Scheduler scheduler) {
    for (int i = 0; i < 4; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
        Stubs.mergeIndices(frame, numbers, 100);
        frame.await(numbers);
        assertEquals(100, numbers.get().size());
      }
    }
  }

  @EachScheduler
  void interruptedWaiterWaitsOnAndKeepsItsFlag(Scheduler scheduler) {
    Thread owner = Thread.currentThread();
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .on(Rig.DEDICATED)
          .push(
              "interrupter",
              scope -> {
                eventually(() -> owner.getState() != Thread.State.RUNNABLE);
                owner.interrupt();
                // A waiter that spun on its flag would never sleep again.
                eventually(
                    () -> !owner.isInterrupted() && owner.getState() != Thread.State.RUNNABLE);
                log.add("ended");
              });
    }
    log.is("ended");
    assertTrue(Thread.interrupted());
  }

  @EachScheduler
  void ownerThatIsAlreadyInterruptedRunsFramesFibersAndClose(Scheduler scheduler) {
    Thread.currentThread().interrupt();
    scheduler.run(
        scope -> scope.pushFiber("fiber", fiber -> fiber.runOn(Queues.MAIN, () -> log.add("ran"))));
    isUsable(scheduler);
    scheduler.close();
    assertTrue(Thread.interrupted());
    log.is("ran");
  }

  @EachScheduler(threads = {2, 8})
  void workerClearsItsInterruptFlagAfterEachTask(Scheduler scheduler) throws Exception {
    for (String queue : List.of(Queues.WORK, Rig.SERIAL, Rig.DEDICATED)) {
      var ran = new CountDownLatch(200);
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < 200; i++) {
          frame
              .on(queue)
              .push(
                  "task",
                  scope -> {
                    boolean inherited = Thread.currentThread().isInterrupted();
                    Thread.currentThread().interrupt();
                    ran.countDown();
                    assertFalse(inherited);
                  });
        }
        ran.await();
      }
    }
  }

  @EachScheduler(threads = {2, 8})
  void interruptedIdleWorkerGoesBackToSleep(Scheduler scheduler, Rig rig) throws Exception {
    Set<Thread> threads = rig.liveThreads();
    threads.forEach(Thread::interrupt);
    eventually(
        () ->
            threads.stream()
                .allMatch(
                    thread ->
                        !thread.isInterrupted() && thread.getState() == Thread.State.WAITING));
    isUsable(scheduler);
  }

  @EachScheduler
  void interruptedFiberPausesAndKeepsItsFlagToItself(Scheduler scheduler) {
    for (int i = 0; i < 3; i++) {
      scheduler.run(
          scope ->
              scope.pushFiber(
                  "fiber",
                  fiber -> {
                    assertFalse(Thread.currentThread().isInterrupted());
                    Thread.currentThread().interrupt();
                    fiber.await(log.push(fiber.on(Queues.MAIN), "child"));
                    assertTrue(Thread.currentThread().isInterrupted());
                  }));
    }
    assertFalse(Thread.interrupted());
    log.is("child", "child", "child");
  }

  @EachScheduler(checks = false)
  void stackOverflowInATaskIsAFailureLikeAnyOther(Scheduler scheduler) {
    Frame frame = scheduler.beginFrame();
    frame.push("deep", scope -> descend(() -> {}));
    frame.pushFiber("deepFiber", fiber -> descend(() -> {}));
    TaskFailedException failure = failureOf("deep", frame::close);
    assertInstanceOf(StackOverflowError.class, failure.getCause());
    assertInstanceOf(StackOverflowError.class, failure.getSuppressed()[0].getCause());
    isUsable(scheduler);
  }

  private static int descend(Runnable atEachLevel) {
    atEachLevel.run();
    return Thread.currentThread().isAlive() ? descend(atEachLevel) + 1 : 0;
  }

  private static PayloadType<Numbers> withResetThatThrows(Exception cause) {
    return new PayloadType<>(
        Numbers::new,
        used -> {
          throw cause;
        });
  }

  @EachScheduler
  void resetThatThrowsFailsACloseAndTheObjectIsDropped(Scheduler scheduler) {
    var cause = new IOException();
    var payload = withResetThatThrows(cause);
    var type = FutureOf.type("Future_Stubborn", payload);
    TaskType write =
        Stubs.<Numbers>onPayload(
            "write",
            out -> {
              assertEquals(0, out.size());
              out.add(1);
            });
    for (int i = 0; i < 5; i++) {
      Frame frame = scheduler.beginFrame();
      Push.task(frame, write).writeFuture(type.create(frame), payload).submit();
      TaskFailedException failure = assertThrows(TaskFailedException.class, frame::close);
      assertSame(cause, failure.getCause());
      mentions(failure, "reset");
    }
    isUsable(scheduler);
  }

  @EachScheduler
  void resetOfScratchThatThrowsFailsTheFrameAndTheObjectIsDropped(Scheduler scheduler) {
    var cause = new IOException();
    var scratch = withResetThatThrows(cause);
    Frame frame = scheduler.beginFrame();
    for (int i = 0; i < 10; i++) {
      Push.task(
              frame,
              Stubs.type(
                  "user",
                  0,
                  0,
                  call -> {
                    Numbers own = call.scratch(scratch);
                    own.add(1);
                    log.add("size " + own.size());
                  }))
          .submit();
    }
    assertSame(cause, assertThrows(TaskFailedException.class, frame::close).getCause());
    assertEquals(Set.of("size 1"), Set.copyOf(log.events()));
    isUsable(scheduler);
  }

  @EachScheduler
  void mergeThatThrowsFailsTheFuture(Scheduler scheduler) {
    var cause = new IOException();
    Frame frame = scheduler.beginFrame();
    TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
    Merger<Numbers> broken =
        (payload, part) -> {
          throw cause;
        };
    Push.task(
            frame.batch(1),
            Stubs.type("gather", 1, TaskType.LOOP, call -> call.<Numbers>payload(0).add(1)))
        .mergeFuture(numbers, Numbers.TYPE, broken)
        .count(10)
        .submit();
    TaskHandle reader = Stubs.print(frame, numbers, log);
    assertSame(
        cause, assertThrows(TaskFailedException.class, () -> frame.await(reader)).getCause());
    mentions(assertThrows(TaskFailedException.class, frame::close), "gather");
    log.is();
    isUsable(scheduler);
  }

  @EachScheduler
  void payloadConstructorThatThrowsFailsTheTaskThatNeededIt(Scheduler scheduler) {
    var cause = new IOException();
    var payload =
        new PayloadType<Numbers>(
            () -> {
              throw cause;
            },
            Numbers::reset);
    var type = FutureOf.type("Future_Unbuildable", payload);
    TaskType user = Stubs.onPayload("user", numbers -> log.add("ran"));
    List<Consumer<Frame>> pushes =
        List.of(
            frame -> Push.task(frame, user).writeFuture(type.create(frame), payload).submit(),
            frame ->
                Push.task(frame, user)
                    .mergeFuture(type.create(frame), payload, Numbers::addAll)
                    .submit(),
            frame -> Push.task(frame, user).readFuture(type.create(frame), payload).submit());
    for (Consumer<Frame> push : pushes) {
      Frame frame = scheduler.beginFrame();
      push.accept(frame);
      assertSame(cause, failureOf("user", frame::close).getCause());
    }
    log.is();
  }

  @EachScheduler
  void onReadyThatThrowsGoesToTheUncaughtHandlerAndLosesNoTask(Rig rig) {
    var cause = new IllegalStateException();
    Scheduler scheduler =
        rig.build(
            builder ->
                builder.onReady(
                    Queues.MAIN,
                    () -> {
                      throw cause;
                    }));
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle first = log.push(frame.on(Queues.MAIN), "first");
      log.push(frame.after(log.push(frame.after(first), "worker")).on(Queues.MAIN), "second");
    }
    scheduler.close();
    log.is("first", "worker", "second");
    assertEquals(Set.of(cause), Set.copyOf(rig.uncaught()));
    rig.uncaught().clear();
  }

  @EachScheduler(threads = 2)
  void uncaughtHandlerThatThrowsKillsNoWorker(Scheduler scheduler) throws Exception {
    var told = new CountDownLatch(1);
    scheduler
        .detached()
        .push(
            "broken",
            scope -> {
              Thread.currentThread()
                  .setUncaughtExceptionHandler(
                      (thread, thrown) -> {
                        told.countDown();
                        throw new IllegalStateException("handler");
                      });
              throw new IOException();
            });
    told.await();
    var ran = new CountDownLatch(1);
    scheduler.queue(Queues.WORK).execute(ran::countDown);
    ran.await();
  }

  @EachScheduler
  void closeTwiceAndFromTwoThreadsIsHarmless(Scheduler scheduler, Rig rig) {
    isUsable(scheduler);
    var other = onAnotherThread(scheduler::close);
    scheduler.close();
    other.join();
    scheduler.close();
    scheduler.setThreads(4);
    assertEquals(Set.of(), rig.liveThreads());
  }

  @EachScheduler
  void closeFromATaskIsRefused(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      for (String queue : List.of(Queues.WORK, Queues.MAIN, Rig.DEDICATED)) {
        frame.on(queue).push("quitter", scope -> refused(scheduler::close, "quitter"));
      }
      frame.pushFiber("quitter", fiber -> refused(scheduler::close, "quitter"));
    }
    isUsable(scheduler);
  }

  @EachScheduler
  void closeWhileAnotherOwnerPushesEndsBoth(Scheduler scheduler) throws Exception {
    var frames = new CountDownLatch(10);
    var owner =
        onAnotherThread(
            () ->
                mentions(
                    assertThrows(
                        IllegalStateException.class,
                        () -> {
                          while (true) {
                            try (Frame frame = scheduler.beginFrame()) {
                              for (int i = 0; i < 20; i++) {
                                frame
                                    .writes(log)
                                    .push(
                                        "parent",
                                        scope -> scope.on(Rig.DEDICATED).push("child", NOTHING));
                              }
                            }
                            frames.countDown();
                          }
                        }),
                    "closed"));
    frames.await();
    scheduler.close();
    owner.join();
  }

  @EachScheduler
  void twoSchedulersWorkSideBySide(Rig rig) {
    Scheduler first = rig.plain();
    Scheduler second = rig.plain();
    try (Frame outer = first.beginFrame()) {
      outer.push("crossing", scope -> second.queue(Queues.MAIN).execute(() -> log.add("second")));
      isUsable(second);
    }
    first.close();
    second.queue(Queues.MAIN).drain();
    isUsable(second);
    log.is("second");
  }

  @EachScheduler
  void handleOfOneSchedulerIsRefusedByAnother(Rig rig) {
    try (Frame ours = rig.plain().beginFrame();
        Frame theirs = rig.plain().beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(theirs);
      TaskHandle task = Stubs.append(theirs, numbers, 1);
      refused(() -> log.push(ours.after(task), "mixed"), "scheduler");
      refused(() -> ours.await(task), "scheduler");
      refused(() -> Stubs.print(ours, numbers, log), "scheduler");
      refused(() -> Stubs.append(ours, numbers, 2));
      theirs.submit();
      refused(() -> ours.await(theirs), "scheduler");
    }
    log.is();
  }

  @EachScheduler
  void severalThreadsEachOwnFrames(Scheduler scheduler) {
    var table = new Guarded();
    Action owner =
        () -> {
          for (int i = 0; i < 25; i++) {
            try (Frame frame = scheduler.beginFrame()) {
              frame.writes(table).push("write", scope -> table.write());
              frame.reads(table).on(Rig.SERIAL).push("read", scope -> table.read());
              isUsable(scheduler);
            }
          }
        };
    Stream.generate(() -> onAnotherThread(owner))
        .limit(4)
        .toList()
        .forEach(CompletableFuture::join);
    assertEquals(100, table.writes());
  }

  @EachScheduler(threads = 2, checks = false)
  void manyShortLivedOwnersAreForgotten(Scheduler scheduler) {
    scheduler.run(NOTHING);
    var first = new CompletableFuture<Reference<Thread>>();
    for (int i = 0; i < 300; i++) {
      onAnotherThread(
              () -> {
                first.complete(new WeakReference<>(Thread.currentThread()));
                isUsable(scheduler);
              })
          .join();
    }
    collected(first.join());
  }

  @EachScheduler(checks = false)
  void indicesUpToTheLargestIntDoNotWrap(Scheduler scheduler) {
    for (int batch : new int[] {0, 1 << 30, Integer.MAX_VALUE - 1}) {
      var covered = new AtomicLong();
      try (Frame frame = scheduler.beginFrame()) {
        Stubs.batches(
            frame.batch(batch),
            "huge",
            Integer.MAX_VALUE,
            call -> {
              assertTrue(0 <= call.start() && call.start() < call.end());
              covered.addAndGet(call.end() - call.start());
            });
      }
      assertEquals(Integer.MAX_VALUE, covered.get());
    }
  }

  @EachScheduler(
      threads = {1, 2},
      shuffled = false,
      checks = false)
  void countsOfFramesReadersAndChildrenPassSixteenBits(Scheduler scheduler) {
    int count = 70_000;
    var ran = new AtomicInteger();
    TaskBody tick = scope -> ran.incrementAndGet();
    for (int i = 0; i < count; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        frame.push("tick", tick);
      }
    }
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      Dependency shut = gate.in(frame);
      frame.push(
          "parent",
          scope -> {
            for (int i = 0; i < count; i++) {
              scope.after(shut).reads(ran).push("reader", tick);
            }
            scope.writes(ran).push("writer", writer -> assertEquals(2 * count, ran.get()));
            gate.open();
          });
    }
  }

  @EachScheduler
  void resetThatThrowsAfterALentFrameWasClosedGoesToTheUncaughtHandler(Scheduler scheduler, Rig rig)
      throws InterruptedException {
    var cause = new IOException();
    var payload = withResetThatThrows(cause);
    var gate = new Gate();
    try (Frame borrower = scheduler.beginFrame()) {
      try (Frame lender = scheduler.beginFrame()) {
        TaskFuture<Numbers> numbers = FutureOf.type("Future_Stubborn", payload).create(lender);
        Stubs.append(lender, numbers, 1);
        Stubs.print(gate.behind(borrower), numbers, log);
      }
      gate.open();
    }
    assertSame(cause, rig.uncaught().take().getCause());
    log.is("[1]");
  }
}
