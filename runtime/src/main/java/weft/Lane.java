package weft;

import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;
import weft.spi.TaskType;

/**
 * One seat's place in one arena, and the short way of pushing there: for a child on the WORK queue
 * that declares no resource, and waits for at most three tasks or sealed futures of its frame. That
 * takes no atomic, but one for a returned future. A push that turns out to need more goes on in a
 * {@link Draft}.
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

  /** The draft of the last record that is {@link Node#DRAFTED}. It may be another frame's. */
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
  Node begin(int parent, TaskType type, int first, int second, int third) {
    Node node = take(type, type.slots());
    node.flags = type.traits();
    node.parent = parent;
    node.dependOn(first, second, third);
    return node;
  }

  /**
   * Pushes a plain task the short way in one go, as {@link weft.spi.Target#submit} describes it.
   * Returns null, having done nothing, if it takes more than that.
   */
  @Nullable Node pushSmall(
      Node scope,
      TaskType type,
      int after0,
      int after1,
      int after2,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    if (!type.isPlain() || isFull() || !tasks.hasReserved()) {
      return null;
    }
    int firstAt = first == null ? 0 : find(first);
    int secondAt = second == null ? 0 : find(second);
    if (firstAt == UNKNOWN || secondAt == UNKNOWN) {
      if (Draft.mayBeDependency(first) || Draft.mayBeDependency(second)) {
        return null;
      }
      firstAt = firstAt == UNKNOWN ? keep(first) : firstAt;
      secondAt = secondAt == UNKNOWN ? keep(second) : secondAt;
    }
    Node node = takeSmall(type);
    node.setLongAt(0, firstAt | firstBits);
    node.setLongAt(1, secondAt | secondBits);
    node.flags = type.traits();
    node.parent = scope.id;
    node.dependOn(after0, after1, after2);
    offer(node, scope, scope);
    return node;
  }

  /** Returns false, having done nothing, for a push that must go the long way. */
  boolean submitShortWay(Node node) {
    if (node.is(Node.DRAFTED) || !tasks.hasReserved()) {
      return false;
    }
    Node parent = get(node.parent);
    offer(node, parent, scopeOf(parent));
    return true;
  }

  /** Likewise, for a task with a result. Returns its future, or null. */
  <F extends TaskFuture<?>> @Nullable F submitShortWay(Node node, FutureType<?, F> result) {
    if (node.is(Node.DRAFTED) || !tasks.hasReserved() || !futures.take()) {
      return null;
    }
    Node parent = get(node.parent);
    Node scope = scopeOf(parent);
    F future = frame.arena.future(result);
    future.state.open(result, scope, frame);
    future.state.bind(node, Names.ofRecord(node));
    addExtras(node);
    node.setExtra(Node.RESULT, future.state);
    offer(node, parent, scope);
    return future;
  }

  private void offer(Node node, Node parent, Node scope) {
    tasks.takeReserved();
    if (scope != root && node.dependency0 != 0) {
      frame.engine.patrol.noteWaits(scope, node);
    }
    publish(node, parent, scope == root ? inbox : deque);
    sleepers.signal();
  }

  /** The task of this frame with a number. */
  Node get(int id) {
    return id == root.id ? root : table.get(id);
  }

  /** The scope that is pushing a child of a task: that task, unless it is a graph, with no body. */
  private Node scopeOf(Node parent) {
    return parent.runner == Node.ENDED ? get(parent.parent) : parent;
  }

  private static void publish(Node node, Node parent, Ring ring) {
    int entry = node.id << 1 | (node.dependency0 == 0 ? Ring.READY : 0);
    int sequence = parent.pushed;
    try {
      node.open(sequence);
      ring.push(entry);
    } catch (VirtualMachineError noStackOrMemory) {
      node.word = Node.SUCCEEDED;
      throw noStackOrMemory;
    }
    // No call since the task was published, so that not even a stack overflow can come between.
    parent.pushed = sequence + 1;
  }

  /** A draft for a push during which no code of the user's runs. */
  Draft draftFor(Node scope) {
    return draft.spent ? draft.open(scope) : drafts.take(scope);
  }

  /** The draft of the record that is being filled. From here on, that goes the long way. */
  Draft draftOf(Node node) {
    if (!node.is(Node.DRAFTED)) {
      setDraft(node, draftFor(scopeOf(get(node.parent))).takeOver(node));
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
    drafting = draft;
    draft.clear();
    drafts.reset();
  }
}
