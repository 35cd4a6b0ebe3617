package weft;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.Uses.Role;
import weft.Uses.Use;

/**
 * Turns a push that was admitted into a task: gives it a parent and its dependencies, and offers
 * it.
 */
final class Wiring {
  private Wiring() {}

  static void push(Draft draft, Node node, @Nullable FutureState result) {
    Lane lane = draft.lane();
    Node scope = draft.scope();
    int flags = draft.traits | (draft.queue << Node.QUEUE_SHIFT) | (draft.always ? Node.ALWAYS : 0);
    Holding outer = null;
    if (scope != null && draft.destination == Destination.CHILD) {
      flags |= scope.flags & (Node.HELD | Node.ALWAYS);
      outer = scope.is(Node.HELD) ? scope.holding() : null;
    }
    // The record's references come first: a join may move the lane on to another block.
    Holding holding =
        draft.uses.hasResource() ? lane.frame.resources.newHolding(node, outer) : null;
    flags |= draft.uses.has(Role.MERGE) ? Node.MERGES : 0;
    if (holding != null || outer != null || result != null || (flags & Node.MERGES) != 0) {
      lane.addExtras(node);
    }
    if (holding != null || outer != null) {
      flags |= holding != null ? Node.HOLDER | Node.HELD : 0;
      node.setExtra(Node.HOLDING, holding != null ? holding : requireNonNull(outer));
    }
    if (result != null) {
      node.setExtra(Node.RESULT, result);
      result.bind(node, Names.ofRecord(node));
    }
    if ((flags & Node.LOOP) != 0) {
      int batch = draft.batch != Options.UNSET ? draft.batch : node.type().batch();
      Loop.setShape(node, draft.hasCount() ? draft.count : Loop.UNKNOWN, batch);
      flags |= batch == 0 ? Node.ADAPTIVE : 0;
    }
    open(draft, node, flags);
    collectDependencies(draft, node);
    if (holding != null) {
      draft.engine.resources.declare(draft, node, holding);
    }
    Joins.setDependencies(lane, node, draft.after);
    addWrites(draft, node);
    offer(draft, node);
  }

  /** Makes the record live, as a child of its scope, of its graph or of its frame. */
  static void open(Draft draft, Node node, int flags) {
    Node scope = draft.scope();
    FrameState frame = node.frame();
    node.dependOn(0, 0, 0);
    if (scope != null && draft.isChildOf(scope)) {
      Node parent = draft.graphId == 0 ? scope : draft.engine.nodes.get(draft.graphId);
      if (parent.is(Node.FIBER)) {
        requireNonNull(parent.pausable()).childPushed();
      }
      node.open(flags | (parent.is(Node.FIBER) ? Node.FIBER_CHILD : 0), parent.id, parent.pushed++);
      return;
    }
    frame.root.addPending(1);
    if (scope != null && scope.frame() == frame) {
      // It takes a place in its pusher's order, but its pusher does not wait for it.
      node.origin = scope.id;
      scope.addPending(-1);
      node.open(flags | Node.ADOPTED, frame.root.id, scope.pushed++);
    } else {
      node.origin = frame.root.id;
      node.open(flags | Node.ADOPTED, frame.root.id, frame.carried.getAndIncrement());
    }
  }

  /** Seals what the task uses, and gathers in the draft all that it waits for, resources aside. */
  private static void collectDependencies(Draft draft, Node node) {
    IntList after = draft.after;
    for (int i = 0; draft.always && i < after.size(); i++) {
      after.set(i, after.get(i) | Node.SOFT);
    }
    for (int i = 0; draft.uses.hasDependency() && i < draft.uses.size(); i++) {
      Use use = draft.uses.get(i);
      if (use.role.seals()) {
        use(draft, node, use);
      } else if (use.role == Role.WRITE) {
        dependOn(draft, node, use.future().lastWriter, false);
      }
    }
    Node scope = draft.scope();
    for (int i = 0; scope != null && !scope.is(Node.ROOT) && i < after.size(); i++) {
      draft.engine.patrol.noteWait(scope, draft.engine.nodes.get(after.get(i) >>> 1));
    }
    dependOn(draft, node, draft.implicitDependency(), draft.always);
    if (draft.engine.checks) {
      Lineage.attach(node, draft);
    }
  }

  private static void use(Draft draft, Node node, Use use) {
    Object subject = use.subject();
    if (subject instanceof FutureState future) {
      if (!future.isSealed()) {
        future.sealIfOwn(Names.ofRecord(node));
      }
      future.lend(use.payload);
    }
    // A graph's tasks wait for its inputs themselves.
    if (use.role == Role.AFTER || (use.role == Role.READ && !draft.isGraph)) {
      boolean soft = draft.always && use.role == Role.AFTER;
      dependOn(draft, node, Waits.firstOf(subject), soft);
      dependOn(draft, node, Waits.lastOf(subject), soft);
    }
    FrameState lender = Access.frameOf(subject);
    if (lender != node.frame()) {
      node.frame().lifetime.borrow(lender);
    }
    // A when that has ended is released, but may be used for as long as the frame that made it.
    if (lender.maker != null && lender.maker != node.frame()) {
      node.frame().lifetime.borrow(lender.maker);
    }
  }

  private static void dependOn(Draft draft, Node node, @Nullable Node other, boolean soft) {
    if (other == null) {
      return;
    }
    if (other.frame() == node.frame() || node.frame().lifetime.borrow(other.frame())) {
      draft.after.add(other.id << 1 | (soft ? Node.SOFT : 0));
    } else if (!soft && other.failure() != null) {
      // A detached task that ended long ago: its number is no longer its own.
      draft.engine.sweeper.expectTrouble();
      node.failing().addCause(other.failure());
    }
  }

  /** Counts the task among the writers of its futures. */
  static void addWrites(Draft draft, Node node) {
    Lane lane = draft.lane();
    for (int i = 0; draft.uses.hasDependency() && i < draft.uses.size(); i++) {
      Use use = draft.uses.get(i);
      if (use.role == Role.SIGNAL || (use.role.writesFuture() && !draft.isGraph)) {
        FutureState future = use.future();
        Node gate = future.gate;
        boolean covered =
            gate == null || gate == node || (use.role == Role.WRITE && gate == future.lastWriter);
        future.gate = covered ? node : Joins.gate(lane, node, requireNonNull(gate));
        future.written |= use.role != Role.SIGNAL;
        future.lend(use.payload);
        if (use.role == Role.WRITE) {
          future.lastWriter = node;
        }
      }
    }
    if (node.is(Node.MERGES)) {
      addMerges(draft, node);
    }
  }

  private static void addMerges(Draft draft, Node node) {
    Merge last = null;
    for (int i = 0; i < draft.uses.size(); i++) {
      Use use = draft.uses.get(i);
      if (use.role == Role.MERGE) {
        FutureState future = use.future();
        Merge merge = future.nextMerge();
        merge.open(requireNonNull(use.payload), requireNonNull(use.merger), Names.ofRecord(node));
        node.block.references[use.referenceAt] = merge;
        if (last == null) {
          node.setExtra(Node.MERGE, merge);
        } else {
          last.next = merge;
        }
        last = merge;
        future.lastWriter = Joins.fold(draft.lane(), node, merge, future.lastWriter);
      }
    }
  }

  private static void offer(Draft draft, Node node) {
    Seat seat = draft.lane().seat;
    FrameState frame = node.frame();
    if (draft.destination == Destination.DETACHED) {
      node.notes().name = Names.ofRecord(node);
      // First, so that the thread that ends the task also ends its frame and reports a failure.
      frame.endPushes(seat);
    }
    // Linked at once where the moment at which it becomes ready can be told.
    if (node.queueIndex() != QueueSet.WORK
        || node.is(Node.JOIN)
        || draft.engine.shuffled
        || node.failure() != null) {
      seat.flow.advance(node);
    } else {
      seat.publish(node, node.is(Node.ADOPTED) || draft.scopeId == frame.root.id);
      draft.engine.sleepers.signal();
    }
  }
}
