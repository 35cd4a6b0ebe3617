package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.collected;
import static weft.contract.Expect.failureOf;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.concurrent.CompletableFuture;
import weft.Dependency;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Push;

/** Work that belongs to no frame of the game. */
class DetachedTest {
  private final Log log = new Log();

  @EachScheduler
  void detachedWorkDelaysNoFrameAndIsPolledForAsLongAsItIsKept(Scheduler scheduler) {
    TaskFuture<String> tile;
    try (Frame frame = scheduler.beginFrame()) {
      tile = Stubs.supply(frame.detached().on(Rig.MANUAL), "stream", () -> "tile");
    }
    for (int i = 0; i < 1000; i++) {
      if (i == 500) {
        assertEquals(1, scheduler.queue(Rig.MANUAL).drain());
      }
      try (Frame frame = scheduler.beginFrame()) {
        frame.await(Stubs.supply(frame, "other", () -> "other"));
      }
      assertEquals(i >= 500, tile.isDone());
    }
    assertEquals("tile", tile.get());
    try (Frame frame = scheduler.beginFrame()) {
      Push.task(frame, Stubs.onPayload("print", log::add)).readFuture(tile, null).submit();
    }
    log.is("tile");
  }

  @EachScheduler
  void taskOfALaterFramePollsAKeptDetachedFuture(Scheduler scheduler) {
    TaskFuture<String> tile =
        Stubs.supply(scheduler.detached().on(Rig.MANUAL), "stream", () -> "tile");
    scheduler.run(scope -> assertFalse(tile.isDone()));
    assertEquals(1, scheduler.queue(Rig.MANUAL).drain());
    scheduler.run(scope -> log.add(tile.isDone() ? tile.get() : "pending"));
    log.is("tile");
  }

  @EachScheduler
  void detachedTaskOutlivesTheCancelOfItsPusher(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "pusher",
          scope -> {
            log.push(scope.detached().on(Rig.MANUAL), "detached");
            frame.cancel();
          });
    }
    assertEquals(1, scheduler.queue(Rig.MANUAL).drain());
    log.is("detached");
  }

  @EachScheduler
  void detachedTaskKeepsTheFutureThatItReads(Scheduler scheduler) {
    for (int i = 0; i < 6; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
        Stubs.append(frame, numbers, i);
        Stubs.print(frame.detached().on(Rig.MANUAL), numbers, log);
      }
    }
    assertEquals(6, scheduler.queue(Rig.MANUAL).drain());
    log.isInAnyOrder("[0]", "[1]", "[2]", "[3]", "[4]", "[5]");
  }

  @EachScheduler
  void failureGoesToTheUncaughtHandlerAndToTheHandle(Scheduler scheduler, Rig rig)
      throws Exception {
    var cause = new IOException();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle detached =
          frame.detached().push("stream", scope -> scope.push("broken", throwing(cause)));
      failureOf("broken", () -> frame.await(detached));
    }
    assertSame(
        cause, assertInstanceOf(TaskFailedException.class, rig.uncaught().take()).getCause());
  }

  @EachScheduler
  void failureOfAnExecutedTaskGoesToTheUncaughtHandler(Scheduler scheduler, Rig rig)
      throws Exception {
    var cause = new IllegalStateException();
    scheduler
        .queue(Rig.MANUAL)
        .execute(
            () -> {
              throw cause;
            });
    assertEquals(1, scheduler.queue(Rig.MANUAL).drain());
    assertSame(cause, rig.uncaught().take().getCause());
  }

  @EachScheduler(threads = 2)
  void finishedDetachedWorkIsNotKept(Scheduler scheduler) {
    collected(executeAndForget(scheduler));
  }

  private static Reference<?> executeAndForget(Scheduler scheduler) {
    var argument = new Object();
    Stubs.pass(scheduler.detached().writes(argument).on(Rig.MANUAL), "once", argument, NOTHING);
    assertEquals(1, scheduler.queue(Rig.MANUAL).drain());
    return new WeakReference<>(argument);
  }

  @EachScheduler
  void cancelOfAHandleSkipsWhatHasNotStartedAndSparesCleanUp(Scheduler scheduler) {
    var events = new Log();
    var started = new CompletableFuture<Boolean>();
    TaskHandle work =
        scheduler
            .detached()
            .push(
                "work",
                scope -> {
                  TaskHandle step = events.push(new Gate().behind(scope), "step");
                  events.push(scope.after(step).always(), "clean up");
                  started.complete(true);
                });
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(frame.when(started));
      Expect.onAnotherThread(work::cancel).join();
      Expect.cancelled(() -> frame.await(work));
    }
    events.is("clean up");
  }

  @EachScheduler
  void cancelOfAFutureEndsOnlyItsOwnWorkAndNothingThatIsDone(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      Dependency open = gate.in(frame);
      TaskFuture<String> dropped = Stubs.supply(frame.detached().after(open), "dropped", () -> "a");
      TaskFuture<String> kept = Stubs.supply(frame.detached().after(open), "kept", () -> "b");
      dropped.cancel();
      Expect.cancelled(() -> frame.await(dropped));
      Expect.cancelled(dropped::get);
      gate.open();
      frame.await(kept);
      kept.cancel();
      assertEquals("b", kept.get());
    }
  }

  @EachScheduler
  void cancelIsRefusedForWhatIsNotDetached(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      Expect.refused(frame.push("mine", scope -> {})::cancel, "mine", "detached()");
      Expect.refused(Stubs.supply(frame, "value", () -> "a")::cancel, "detached()");
      Expect.refused(frame.createFuture()::cancel, "detached()");
    }
  }
}
