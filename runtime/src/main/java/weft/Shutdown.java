package weft;

import java.time.Duration;

/** Closes a scheduler: cancels every frame, helps until nothing is left, and ends the threads. */
final class Shutdown {
  /** How long clean-up tasks of a bound queue get to be run by that queue's thread. */
  private static final Duration GRACE = Duration.ofMillis(50);

  private Shutdown() {}

  static void run(Engine engine, Crew crew, Threads threads) {
    Seat seat = engine.seats.enter();
    try {
      seat.refuseInsideTask(
          "close() of the scheduler",
          "It waits for every task, so call it outside any; to end run, push no nextFrame().");
      engine.frames.cancelAll();
      engine.queues.claimMain();
      engine.frames.inUse().forEach(frame -> frame.whens.cancel());
      engine.sweeper.purgeQueues(seat, false);
      engine.sweeper.request();
      engine.sweeper.sweepIfWanted(seat);
      finishAll(seat);
      engine.closed = true;
      engine.sweeper.purgeQueues(seat, true);
      finishAll(seat);
    } finally {
      engine.seats.leave(seat);
    }
    crew.adjust();
    engine.fibers.close();
    threads.joinAll();
    for (Seat each : engine.seats.all()) {
      each.scratch.discard();
    }
  }

  private static void finishAll(Seat seat) {
    boolean foundAny = true;
    while (foundAny) {
      foundAny = false;
      for (FrameState frame : seat.engine.frames.inUse()) {
        if (frame.lifetime.tryBusy()) {
          try {
            foundAny |= finish(frame, seat);
          } finally {
            frame.lifetime.dropBusy();
          }
        }
      }
    }
  }

  /** Returns whether any task was unfinished. */
  private static boolean finish(FrameState frame, Seat seat) {
    boolean foundAny = false;
    for (Node task : frame.arena.live()) {
      foundAny |= !task.done();
      while (!seat.loop.await(task, frame, Deadlines.after(GRACE))) {
        abandonBoundQueues(seat);
      }
    }
    return foundAny;
  }

  private static void abandonBoundQueues(Seat seat) {
    QueueSet queues = seat.engine.queues;
    boolean mainIsServed = false;
    for (Seat other : seat.engine.seats.all()) {
      mainIsServed |=
          other == seat ? queues.isMain(seat.thread) : other.working && other.loop.ownsMain();
    }
    for (SharedQueue queue : queues.all) {
      if (queue.kind == SharedQueue.Kind.MANUAL || (queue == queues.main && !mainIsServed)) {
        queue.purge(seat.flow, true);
      }
    }
  }
}
