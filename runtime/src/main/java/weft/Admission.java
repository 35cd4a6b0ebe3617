package weft;

import static java.util.Objects.requireNonNull;

import weft.Uses.Role;
import weft.Uses.Use;
import weft.spi.GraphType;

/**
 * Checks a push against every rule before anything is changed, so that a refusal leaves no trace.
 */
final class Admission {
  /** A scope that has pushed so many tasks may be in a runaway recursion. */
  private static final int MANY_PUSHES = 512;

  private Admission() {}

  /** Also settles the draft's queue, and counts the task against its frame's limit. */
  static void admit(Draft draft, Node node, boolean hasResult) {
    Node scope = draft.scope();
    if (scope != null && scope.pushed >= MANY_PUSHES && scope.pushed % 32 == 0) {
      probeStack(256);
    }
    if (draft.hasCount() && draft.count < 0) {
      throw Refusals.negativeCount(Names.ofRecord(node), draft.count);
    }
    if (!draft.isGraph) {
      chooseQueue(draft, node);
    }
    for (int i = 0; i < draft.uses.size(); i++) {
      check(draft, node, draft.uses.get(i));
    }
    count(draft, node, hasResult);
  }

  /** Overflows the stack here, if it is about to, and not halfway through the wiring. */
  private static int probeStack(int depth) {
    return depth == 0 ? 0 : probeStack(depth - 1) + 1;
  }

  private static void chooseQueue(Draft draft, Node node) {
    QueueSet queues = draft.engine.queues;
    if (draft.queue == Options.UNSET) {
      String name = node.type().queue();
      Node scope = draft.scope();
      if (!name.isEmpty()) {
        draft.queue = queues.named(name).index;
      } else if (scope != null
          && draft.destination == Destination.CHILD
          && scope.queue().kind == SharedQueue.Kind.PARALLEL) {
        draft.queue = scope.queueIndex();
      } else {
        draft.queue = QueueSet.WORK;
      }
    }
    if ((draft.traits & Node.FIBER) != 0 && queues.get(draft.queue).isBound()) {
      throw Refusals.fiberOnBoundQueue(node, queues.get(draft.queue));
    }
  }

  private static void check(Draft draft, Node node, Use use) {
    Object subject = use.subject;
    if (subject == null) {
      throw Refusals.nullSubject(node, use.role.isResource() ? "resource" : "future");
    }
    Node scope = draft.scope();
    boolean child = draft.destination == Destination.CHILD;
    if (use.role.isResource()) {
      boolean write = use.role == Role.WRITE_RESOURCE;
      if (child
          && scope != null
          && scope.is(Node.HELD)
          && !draft.engine.resources.allows(scope.holding(), subject, write)) {
        throw Refusals.notHeld(
            node, subject, write, draft.engine.nodes.get(scope.holding().holder));
      }
      return;
    }
    Node user = scope != null ? scope : draft.engine.seats.running();
    Access.checkUse(draft.engine, user, subject, node);
    if (use.role.writesFuture()) {
      checkWriter(draft, node, use.future());
      if (use.role == Role.RESULT && use.future().written) {
        throw Refusals.resultOverPayload(node, use.future());
      }
    } else if (use.role.waits() || subject instanceof FutureState) {
      Access.checkWait(user, subject, node, child && use.role.waits());
    }
    if (use.role == Role.READ && !use.future().isReadable(use.payload) && !draft.isGraph) {
      throw Refusals.unwritten(node, use.future());
    }
  }

  private static void checkWriter(Draft draft, Node node, FutureState future) {
    if (draft.destination != Destination.CHILD) {
      throw Refusals.writerLater(node, future, draft.destination);
    }
    if (future.scope() != draft.scope() && !future.isBornSealed()) {
      throw Refusals.writerElsewhere(node, future);
    }
    if (future.isSealed()) {
      throw Refusals.sealed(node, future);
    }
    for (int i = 0; i < draft.uses.size(); i++) {
      Use other = draft.uses.get(i);
      if (other.subject == future && other.role.seals()) {
        throw Refusals.ownFuture(node, future);
      }
    }
  }

  private static void count(Draft draft, Node node, boolean hasResult) {
    Lane lane = draft.lane();
    if (draft.isGraph) {
      GraphType graph = (GraphType) requireNonNull(node.block.references[(int) node.longAt(0)]);
      if (!lane.frame.arena.tasks.hasRoom(graph.tasks())) {
        throw Refusals.tooMany("tasks", node, lane.frame);
      }
      if (!lane.frame.arena.futures.hasRoom(graph.futures())) {
        throw Refusals.tooMany("futures", node, lane.frame);
      }
      if (draft.destination == Destination.CHILD) {
        return;
      }
    }
    if (!lane.tasks.take()) {
      throw Refusals.tooMany("tasks", node, lane.frame);
    }
    if (hasResult && !lane.futures.take()) {
      lane.tasks.giveBack();
      throw Refusals.tooMany("futures", node, lane.frame);
    }
  }
}
