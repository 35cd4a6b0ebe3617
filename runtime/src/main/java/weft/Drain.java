package weft;

import org.jspecify.annotations.Nullable;

/** Runs tasks outside the work loop: those of one queue, or one action in place. */
final class Drain {
  /** Keeps the stack from overflowing between two tasks, where neither could be failed for it. */
  private static final int MOST_NESTED = 64;

  private Drain() {}

  /** The life of a dedicated queue's thread. */
  static void serve(Seat seat, SharedQueue queue) {
    while (queue.awaitTask()) {
      Thread.interrupted();
      runOne(seat, queue);
    }
  }

  static int run(Engine engine, SharedQueue queue, long deadline) {
    if (queue.kind == SharedQueue.Kind.DEDICATED) {
      throw Refusals.drainOfDedicated(queue);
    }
    if (queue.kind == SharedQueue.Kind.MAIN) {
      Thread owner = engine.queues.claimMain();
      if (owner != Thread.currentThread()) {
        throw Refusals.drainOfMain(owner);
      }
    }
    return nested(engine, queue, deadline, null);
  }

  /** Runs an action as the one task of a detached frame, and throws what it threw. */
  static void runHere(Engine engine, String name, Action action) {
    Seat seat = engine.seats.enter();
    try {
      FrameState frame = engine.frames.detached(FrameState.Kind.IN_PLACE);
      Lane lane = frame.arena.lane(seat.index);
      Node node = lane.draftFor(frame.root).openUnqueued(name, scope -> action.run());
      frame.endPushes(seat);
      nested(engine, engine.queues.get(QueueSet.WORK), Deadlines.NONE, node);
      Failure.check(node, name);
    } finally {
      engine.seats.leave(seat);
    }
  }

  /** The seat may be in the middle of a body or a callback, whose state is put aside. */
  private static int nested(Engine engine, SharedQueue queue, long deadline, @Nullable Node only) {
    Seat seat = engine.seats.enter();
    Flow flow = seat.flow;
    Invocation call = seat.runner.call;
    if (call.depth == MOST_NESTED) {
      engine.seats.leave(seat);
      throw Refusals.nestedTooDeep(seat.running(), MOST_NESTED);
    }
    boolean working = seat.working;
    boolean finishing = flow.finishing;
    int mode = flow.mode;
    seat.runner.call = call.nested();
    seat.working = true;
    flow.finishing = false;
    flow.mode = Flow.DIRECT;
    try {
      if (only != null) {
        return seat.runner.run(only, null, Flow.DIRECT) ? 1 : 0;
      }
      return runAll(seat, queue, deadline);
    } finally {
      flow.mode = mode;
      flow.finishing = finishing;
      seat.working = working;
      seat.runner.call = call;
      engine.seats.leave(seat);
    }
  }

  private static int runAll(Seat seat, SharedQueue queue, long deadline) {
    int ran = 0;
    while (ran == 0 || Deadlines.left(deadline) > 0) {
      int one = runOne(seat, queue);
      if (one < 0) {
        break;
      }
      ran += one;
    }
    return ran;
  }

  /** Returns how many tasks it ran, 0 or 1; or -1 if the queue had none. */
  private static int runOne(Seat seat, SharedQueue queue) {
    if (queue.index == QueueSet.WORK && !seat.engine.shuffled) {
      int entry = seat.loop.takeAny();
      if (entry == Ring.EMPTY) {
        return -1;
      }
      Node node = seat.engine.nodes.get(entry >>> 1);
      boolean ready = (entry & Ring.READY) != 0 || seat.flow.link(node);
      return ready && seat.runner.run(node, null, Flow.DIRECT) ? 1 : 0;
    }
    Node node = queue.poll();
    if (node == null) {
      return -1;
    }
    try {
      return seat.runner.run(node, queue, Flow.DIRECT) ? 1 : 0;
    } finally {
      queue.endTurn();
    }
  }
}
