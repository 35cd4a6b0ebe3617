package weft;

import weft.spi.TaskType;

/**
 * One seat's place in one arena, and the short way of pushing there: for a child with plain
 * arguments and at most three tasks of its frame to start after. That takes no atomic, and touches
 * nothing that another thread writes. A push that turns out to need more goes on in a {@link
 * Draft}.
 */
final class Lane extends Cursor {
  /** A scope with any of these passes something on to its children. */
  private static final int INHERITED =
      Node.HELD | Node.ALWAYS | Node.FIBER | (-1 << Node.QUEUE_SHIFT);

  final Seat seat;
  final FrameState frame;
  final Quota.Share tasks;
  final Quota.Share futures;

  /** Serves most launches. The others are for when it is in use. */
  final Draft draft;

  final Drafts drafts;
  private final Node root;
  private final NodeTable table;
  private final Sleepers sleepers;
  private final Inbox inbox;
  private final ReadyDeque deque;
  private final boolean hasShortWay;

  /** The draft of the last record that is {@link Node#DRAFTED}. */
  private Draft drafting;

  Lane(Seat seat, FrameState frame) {
    super(frame.arena);
    this.seat = seat;
    this.frame = frame;
    tasks = frame.arena.tasks.newShare();
    futures = frame.arena.futures.newShare();
    root = frame.root;
    table = frame.engine.nodes;
    sleepers = frame.engine.sleepers;
    inbox = seat.inbox;
    deque = seat.deque;
    hasShortWay = frame.engine.plainPushes;
    draft = new Draft(frame.engine, this, Draft.UNPOOLED);
    drafting = draft;
    drafts = new Drafts(this);
  }

  @Override
  void enter(Block next) {
    next.lane = this;
    tasks.reserve(next.nodes.length);
  }

  boolean hasShortWay(Node scope) {
    return hasShortWay && !scope.is(INHERITED);
  }

  /** Begins the push of a plain task the short way. Its dependencies come first, then any zeros. */
  Node begin(int scope, TaskType type, int first, int second, int third) {
    Node node = take(type, type.slots());
    node.flags = type.traits();
    node.parent = scope;
    node.dependOn(first, second, third);
    return node;
  }

  /** Returns false, having done nothing, for a push that must go the long way. */
  boolean submitShortWay(Node node) {
    if (node.is(Node.DRAFTED) || !tasks.takeReserved()) {
      return false;
    }
    if (node.parent == root.id) {
      publish(node, root, inbox);
    } else {
      Node scope = table.get(node.parent);
      if (node.dependency0 != 0) {
        frame.engine.patrol.noteWaits(scope, node);
      }
      publish(node, scope, deque);
    }
    sleepers.signal();
    return true;
  }

  private static void publish(Node node, Node scope, Ring ring) {
    int entry = node.id << 1 | (node.dependency0 == 0 ? Ring.READY : 0);
    int sequence = scope.pushed;
    try {
      node.open(sequence);
      ring.push(entry);
    } catch (VirtualMachineError noStackOrMemory) {
      node.word = Node.SUCCEEDED;
      throw noStackOrMemory;
    }
    // No call since the task was published, so that not even a stack overflow can come between.
    scope.pushed = sequence + 1;
  }

  /** A draft for a push during which no code of the user's runs. */
  Draft draftFor(Node scope) {
    return draft.spent ? draft.open(scope) : drafts.take(scope);
  }

  /** The draft of the record that is being filled. From here on, that goes the long way. */
  Draft draftOf(Node node) {
    if (!node.is(Node.DRAFTED)) {
      setDraft(node, draftFor(table.get(node.parent)).takeOver(node));
    }
    return drafting;
  }

  void setDraft(Node node, Draft its) {
    node.flags = Node.DRAFTED;
    if (drafting != its) {
      drafting = its;
    }
  }

  void reset() {
    leaveBlock();
    draft.clear();
    drafts.reset();
  }
}
