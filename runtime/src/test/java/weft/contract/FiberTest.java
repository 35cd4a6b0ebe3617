package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import weft.Action;
import weft.Dependency;
import weft.DependencyException;
import weft.Fiber;
import weft.FiberBody;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;

/** Tasks that pause: on platform threads, and from Java 21 the overflow on virtual ones. */
class FiberTest {
  private final Log log = new Log();

  private static void inFiber(Scheduler scheduler, FiberBody body) {
    try (Frame frame = scheduler.beginFrame()) {
      frame.pushFiber("fiber", body);
    }
  }

  @EachScheduler
  void awaitResumesOnceTheDependencyIsDone(Scheduler scheduler) {
    inFiber(
        scheduler,
        fiber -> {
          TaskFuture<Numbers> numbers = FutureOf.numbers(fiber);
          Stubs.mergeIndices(fiber, numbers, 4);
          fiber.await(numbers);
          log.add(numbers.get().toList().toString());
          refused(() -> Stubs.append(fiber, numbers, 4));
          fiber.await(log.push(fiber, "child"));
          fiber.await(Dependency.DONE);
          log.add("end");
        });
    log.is("[0, 1, 2, 3]", "child", "end");
  }

  @EachScheduler
  void fiberStaysOnOneThreadObjectSoItsLocalsAndLocksSurvive(Scheduler scheduler) {
    inFiber(
        scheduler,
        fiber -> {
          Thread before = Thread.currentThread();
          for (int i = 0; i < 20; i++) {
            fiber.await(fiber.push("child", NOTHING));
            assertSame(before, Thread.currentThread());
          }
          assertEquals(Thread.class, before.getClass());
          assertTrue(before.isDaemon());
        });
  }

  @EachScheduler
  void awaitOfAFailureThrowsItAndIsNotWrappedAgain(Scheduler scheduler) {
    var cause = new IOException();
    TaskFailedException failure =
        failureOf(
            "broken",
            () ->
                inFiber(
                    scheduler,
                    fiber -> {
                      TaskHandle broken = fiber.push("broken", throwing(cause));
                      failureOf("broken", fiber::awaitChildren);
                      fiber.await(broken);
                      log.add("unreachable");
                    }));
    assertSame(cause, failure.getCause());
    assertEquals(0, failure.getSuppressed().length);
    log.is();
  }

  @EachScheduler
  void awaitChildrenWaitsForAllOfThemAndTheirs(Scheduler scheduler) {
    var ran = new AtomicInteger();
    inFiber(
        scheduler,
        fiber -> {
          fiber.awaitChildren();
          for (int round = 1; round <= 3; round++) {
            for (int i = 0; i < 20; i++) {
              fiber.push(
                  "child", scope -> scope.push("grandchild", below -> ran.incrementAndGet()));
            }
            fiber.awaitChildren();
            assertEquals(round * 20, ran.get());
          }
          assertThrows(IllegalArgumentException.class, () -> fiber.awaitChildren(-1));
        });
  }

  @EachScheduler
  void throttleResumesAtItsLimitAndNoLater(Scheduler scheduler) {
    var gate = new Gate();
    var ran = new AtomicInteger();
    inFiber(
        scheduler,
        fiber -> {
          gate.behind(fiber).push("slow", NOTHING);
          gate.behind(fiber).push("slow", NOTHING);
          for (int pushed = 1; pushed <= 50; pushed++) {
            fiber.push("tile", scope -> ran.incrementAndGet());
            fiber.awaitChildren(5);
            assertTrue(pushed - ran.get() <= 3);
          }
          fiber.awaitChildren(2);
          assertEquals(50, ran.get());
          gate.open();
        });
  }

  @EachScheduler(threads = 1, shuffled = false)
  void yieldLetsTheOtherReadyTasksRunFirst(Scheduler scheduler) {
    for (String queue : List.of(Queues.WORK, Queues.BACKGROUND, Rig.SERIAL)) {
      inFiber(
          scheduler,
          fiber -> {
            fiber.switchTo(queue);
            log.push(fiber.on(queue), "other");
            fiber.yield();
            log.add("fiber");
          });
    }
    log.is("other", "fiber", "other", "fiber", "other", "fiber");
  }

  @EachScheduler
  void runOnAndCallOnUseTheQueuesOwnThread(Scheduler scheduler) {
    Thread owner = Thread.currentThread();
    inFiber(
        scheduler,
        fiber -> {
          assertSame(owner, fiber.callOn(Queues.MAIN, Thread::currentThread));
          mentions(fiber.callOn(Rig.DEDICATED, Thread::currentThread).getName(), Rig.DEDICATED);
          for (String queue : List.of(Queues.WORK, Rig.SERIAL)) {
            fiber.runOn(queue, () -> log.add(queue));
            log.add("back");
          }
          assertThrows(IllegalArgumentException.class, () -> fiber.runOn("nowhere", () -> {}));
        });
    log.is(Queues.WORK, "back", Rig.SERIAL, "back");
  }

  @EachScheduler
  void runOnAManualQueueWaitsForItsDrain(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle loader =
          frame.pushFiber(
              "loader",
              fiber -> log.add(fiber.callOn(Rig.MANUAL, Thread::currentThread).getName()));
      do {
        staysBlocked(frame, loader);
      } while (scheduler.queue(Rig.MANUAL).drain() == 0);
    }
    log.is("owner");
  }

  @EachScheduler
  void runOnThrowsToTheFiberAndFailsNothingIfCaught(Scheduler scheduler) {
    var cause = new IOException();
    FiberBody upload =
        fiber ->
            fiber.runOn(
                Queues.MAIN,
                () -> {
                  throw cause;
                });
    inFiber(
        scheduler,
        fiber -> {
          assertSame(
              cause, assertThrows(TaskFailedException.class, () -> upload.run(fiber)).getCause());
          fiber.awaitChildren();
        });
    TaskFailedException escaped =
        assertThrows(TaskFailedException.class, () -> inFiber(scheduler, upload));
    assertSame(cause, escaped.getCause());
    mentions(escaped.taskName(), "fiber");
  }

  @EachScheduler
  void switchToASerialQueueTakesItsTurn(Scheduler scheduler) {
    var table = new Guarded();
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < 20; i++) {
        frame.on(Rig.SERIAL).push("plain", scope -> table.write());
        frame.pushFiber(
            "switcher",
            fiber -> {
              fiber.switchTo(Rig.SERIAL);
              table.write();
              fiber.await(fiber.push("child", NOTHING));
              table.write();
              fiber.switchTo(Queues.WORK);
            });
      }
    }
    assertEquals(60, table.writes());
  }

  @EachScheduler
  void pausedFiberDoesNotKeepItsSerialQueuesTurn(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .on(Rig.SERIAL)
          .pushFiber(
              "first",
              fiber -> {
                fiber.await(log.push(fiber.on(Rig.SERIAL), "child"));
                fiber.runOn(Rig.SERIAL, () -> log.add("action"));
                log.add("fiber");
              });
    }
    log.is("child", "action", "fiber");
  }

  @EachScheduler
  void fiberCannotRunOnAQueueThatIsBoundToAThread(Scheduler scheduler) {
    inFiber(
        scheduler,
        fiber -> {
          for (String queue : List.of(Queues.MAIN, Rig.DEDICATED, Rig.MANUAL)) {
            refused(
                () -> fiber.on(queue).pushFiber("misfit", misfit -> log.add("ran")),
                "misfit",
                queue,
                "runOn");
            refused(() -> fiber.switchTo(queue), queue, "runOn");
          }
          assertThrows(IllegalArgumentException.class, () -> fiber.switchTo("nowhere"));
          fiber.yield();
        });
    log.is();
  }

  @EachScheduler
  void onlyItsOwnBodyMayPauseAFiber(Scheduler scheduler) {
    inFiber(
        scheduler,
        fiber -> {
          fiber.push("child", scope -> refused(fiber::yield, "fiber"));
          fiber.runOn(Queues.MAIN, () -> refused(fiber::awaitChildren));
          onAnotherThread(() -> refused(() -> fiber.await(Dependency.DONE))).join();
        });
  }

  @EachScheduler
  void noMoreBodiesRunAtOnceThanThereAreThreads(Rig rig) {
    var turns = new Semaphore(rig.threads());
    Action work =
        () -> {
          assertTrue(turns.tryAcquire(), "more bodies than threads");
          LockSupport.parkNanos(10_000);
          turns.release();
        };
    try (Frame frame = rig.plain().beginFrame()) {
      for (int i = 0; i < 20; i++) {
        frame.pushFiber(
            "fiber",
            fiber -> {
              work.run();
              fiber.await(fiber.push("child", scope -> work.run()));
              work.run();
            });
      }
    }
  }

  @EachScheduler(
      threads = {1, 2},
      shuffled = false,
      checks = true)
  void aThousandFibersPauseAtOnce(Scheduler scheduler) {
    pauseAtOnce(scheduler, 1000);
  }

  @EnabledForJreRange(min = JRE.JAVA_21)
  @EachScheduler(
      threads = {1, 2},
      shuffled = false,
      checks = false)
  void aHundredThousandVirtualFibersPauseAtOnce(Scheduler scheduler) {
    pauseAtOnce(scheduler, 100_000);
  }

  private static void pauseAtOnce(Scheduler scheduler, int fibers) {
    var gate = new Gate();
    var started = new AtomicInteger();
    var resumed = new AtomicInteger();
    try (Frame frame = scheduler.beginFrame()) {
      Dependency all = gate.in(frame);
      for (int i = 0; i < fibers; i++) {
        frame.pushFiber(
            "paused",
            fiber -> {
              if (started.incrementAndGet() == fibers) {
                gate.open();
              }
              fiber.await(all);
              resumed.incrementAndGet();
            });
      }
    }
    assertEquals(fibers, resumed.get());
  }

  @EnabledForJreRange(max = JRE.JAVA_20)
  @EachScheduler(threads = 2, checks = true)
  void platformFiberPastTheLimitFailsWithTheLimit(Scheduler scheduler) {
    var gate = new Gate();
    var full = new Gate();
    var started = new AtomicInteger();
    Frame frame = scheduler.beginFrame();
    Dependency all = gate.in(frame);
    for (int i = 0; i < 4096; i++) {
      frame.pushFiber(
          "paused",
          fiber -> {
            if (started.incrementAndGet() == 4096) {
              full.open();
            }
            fiber.await(all);
          });
    }
    TaskHandle surplus = full.behind(frame).pushFiber("surplus", Fiber::yield);
    Throwable cause = failureOf("surplus", () -> frame.await(surplus)).getCause();
    mentions(assertInstanceOf(DependencyException.class, cause), "4096", "awaitChildren");
    gate.open();
    assertEquals(0, failureOf("surplus", frame::close).getSuppressed().length);
    inFiber(scheduler, Fiber::yield);
  }

  @EachScheduler
  void runOnActionCannotUseItsFiber(Scheduler scheduler) {
    FiberBody load =
        fiber ->
            fiber.runOn(
                Queues.MAIN,
                () ->
                    refused(() -> fiber.pushFiber("child", child -> {}), "child", "load", "runOn"));
    scheduler.run(scope -> scope.pushFiber("load", load));
  }

  /** On virtual threads, the busy ones would take every carrier. */
  @EachScheduler(threads = 2, checks = false)
  void fiberThatHasItsTurnRunsWhileOthersKeepEveryProcessorBusy(Scheduler scheduler)
      throws Exception {
    int processors = Runtime.getRuntime().availableProcessors();
    scheduler.setThreads(processors + 2);
    var spinning = new CountDownLatch(processors);
    var ran = new AtomicBoolean();
    for (int i = 0; i < processors; i++) {
      scheduler
          .detached()
          .on(Queues.BACKGROUND)
          .pushFiber(
              "busy",
              fiber -> {
                spinning.countDown();
                while (!ran.get()) {
                  Thread.onSpinWait();
                }
              });
    }
    spinning.await();
    scheduler.run(scope -> scope.pushFiber("short", fiber -> ran.set(true)));
    assertTrue(ran.get());
  }

  @EachScheduler
  void nextFiberGetsTheThreadOfTheLastAndItsThreadLocals(Scheduler scheduler) {
    var local = new ThreadLocal<String>();
    scheduler.run(scope -> scope.pushFiber("first", fiber -> local.set("left behind")));
    scheduler.run(
        scope -> scope.pushFiber("next", fiber -> assertEquals("left behind", local.get())));
  }
}
