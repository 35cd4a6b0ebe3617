package weft;

import org.jspecify.annotations.Nullable;

/** Starts a ready task of any kind on one seat. A {@link Sprint} runs the commonest itself. */
final class Runner extends Padded {
  private static final int SPECIAL = Node.LOOP | Node.FIBER | Node.HOLDER;

  private final Seat seat;
  private final Flow flow;
  private final Tracing tracing;

  /** Replaced while a body drains a queue. */
  Invocation call;

  Runner(Seat seat) {
    this.seat = seat;
    flow = seat.flow;
    tracing = seat.tracing;
    call = new Invocation(seat);
  }

  /**
   * Runs a task that was taken from a queue, and then moves on what waited for it, in a mode of
   * {@link Flow}. Returns false if it was skipped or must wait for a resource.
   */
  boolean run(Node node, @Nullable SharedQueue from, int mode) {
    if (node.is(SPECIAL)) {
      return runSpecial(node, from, mode);
    }
    if (!mayStart(node)) {
      return false;
    }
    node.runner = (short) seat.index;
    invoke(node, node, 0, 0, 0);
    end(node, mode);
    return true;
  }

  private void end(Node node, int mode) {
    node.endScope();
    flow.mode = mode;
    if (node.is(Node.HOLDER) && node.pushed != 0) {
      node.holding().lend(flow);
    }
    flow.returned(node);
    flow.mode = Flow.DIRECT;
  }

  private boolean runSpecial(Node node, @Nullable SharedQueue from, int mode) {
    Pausable fiber = node.pausable();
    if (fiber == null && !mayStart(node)) {
      return false;
    }
    if (node.is(Node.LOOP)) {
      Loop.run(seat, node, mode);
      return true;
    }
    if (!node.is(Node.FIBER)) {
      node.runner = (short) seat.index;
      invoke(node, node, 0, 0, 0);
    } else if (!step(node, fiber, from == null ? seat.engine.queues.get(QueueSet.WORK) : from)) {
      return true;
    }
    end(node, mode);
    return true;
  }

  private boolean mayStart(Node node) {
    if (node.cancelled()) {
      flow.drop(node);
      return false;
    }
    return !node.is(Node.HOLDER) || node.holding().acquire(node, flow);
  }

  /** Returns whether the body has ended. */
  private boolean step(Node node, @Nullable Pausable started, SharedQueue queue) {
    Pausable fiber = started;
    if (fiber == null) {
      try {
        fiber = seat.engine.fibers.start(node, seat);
      } catch (DependencyException | OutOfMemoryError noThread) {
        Failure.record(node, noThread, 0);
        return true;
      }
      node.notes().pausable = fiber;
    }
    return fiber.step(seat, queue);
  }

  /** Calls the body of a task, or of one batch of it. */
  void invoke(Node task, Node scope, int batch, int start, int end) {
    long began = tracing.isOn() ? tracing.begin(task, task.queue()) : Tracing.OFF;
    int outer = seat.current;
    seat.current = scope.id;
    call.run(task, task.is(Node.LOOP) ? call.of(task, scope.id, batch, start, end) : task);
    seat.current = outer;
    if (began != Tracing.OFF) {
      tracing.end(task, began, end - start);
    }
  }
}
