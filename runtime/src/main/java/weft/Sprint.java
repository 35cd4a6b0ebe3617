package weft;

import org.jspecify.annotations.Nullable;
import weft.internal.trace.Tracer;

/**
 * Runs tasks of the WORK queue back to back on one seat, for as long as the next is at hand and
 * nothing else needs the thread. Every task pays for each load in here, so it keeps in locals what
 * the rest of the scheduler looks up.
 */
final class Sprint extends Thief {
  /** Tasks with any of these are left to the {@link Runner}. */
  private static final int SPECIAL = Node.LOOP | Node.FIBER | Node.HOLDER | Node.FIBER_CHILD;

  private final Flow flow;
  private final NodeTable nodes;
  private final Tracer tracer;
  private final short index;
  private final boolean worker;
  private final SharedQueue[] foreground;

  /** The value of {@link #steps} at which it must stop. */
  private int last;

  Sprint(Seat seat, WorkLoop loop) {
    super(seat, loop);
    flow = seat.flow;
    nodes = seat.engine.nodes;
    tracer = seat.engine.tracer;
    foreground = seat.engine.queues.foreground;
    index = (short) seat.index;
    worker = seat.kind == Seat.Kind.WORKER;
  }

  /**
   * Runs the task of an entry, and at most so many in all. It also stops for a guest's goal, and
   * for work on MAIN if the thread owns that.
   */
  void run(int first, int most, @Nullable Node goal, @Nullable SharedQueue main) {
    last = steps + most;
    look();
    int entry = first;
    boolean fromInbox = false;
    do {
      Node node = nodes.get(entry >>> 1);
      boolean madeWork = true;
      if ((entry & Ring.READY) == 0 && !flow.link(node)) {
        tact.letCatchUp(node);
      } else if (node.parent == flow.parent || countFor(node)) {
        madeWork = run(node);
      }
      if (++steps == last
          || (goal == null ? loop.isDismissed() : goal.done())
          || (main != null && main.available() > 0)
          || QueueSet.haveWork(foreground)) {
        return;
      }
      if (madeWork || !fromInbox) {
        entry = flow.takeKept();
        entry = entry != Ring.EMPTY ? entry : deque.pop();
        fromInbox = entry == Ring.EMPTY;
      }
      if (fromInbox) {
        entry = takeNext();
      }
    } while (entry != Ring.EMPTY);
  }

  /**
   * Turns the tally to a task's parent. Returns false if that ended the wait, and the task is put
   * back.
   */
  private boolean countFor(Node node) {
    if (flow.hasCountFor(node.parent)) {
      flow.mode = Flow.COUNTING;
      flow.flush(node.parent);
      flow.mode = Flow.DIRECT;
      if (loop.isOver()) {
        flow.offer(node.id);
        return false;
      }
    }
    flow.parent = node.parent;
    return true;
  }

  /** Returns false if that cannot have made another task ready. */
  private boolean run(Node node) {
    if (worker) {
      Thread.interrupted();
    }
    if (node.is(SPECIAL) || node.block.frame.cancelled || tracer.isEnabled()) {
      seat.runner.run(node, null, Flow.KEEPING);
      return true;
    }
    node.runner = index;
    seat.current = node.id;
    try {
      node.type().run(node);
    } catch (Throwable thrown) {
      Failure.record(node, thrown, 0);
    }
    if (node.is(Node.BORROWS)) {
      seat.runner.call.scratch.giveBack(seat, node, 0);
    }
    seat.current = 0;
    node.endScope();
    return flow.ended(node);
  }
}
