package weft;

import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;
import weft.spi.Merger;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/**
 * One seat's place in one arena, and the short way of pushing there: for a child with plain
 * arguments and at most three tasks of its frame to start after. That takes no atomic, and touches
 * nothing that another thread writes. A push that turns out to need more goes on in a {@link
 * Draft}.
 */
final class Lane extends Cursor implements Push {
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
    drafts = new Drafts(this);
  }

  boolean isShortWay(Node scope, TaskType type) {
    return hasShortWay
        && !scope.is(INHERITED)
        && (type.traits() & ~Node.SCOPE) == 0
        && type.queue().isEmpty();
  }

  /** Begins a push the short way. If there are dependencies, the third is one. */
  Lane begin(Node scope, TaskType type, int first, int second, int third) {
    Node node = take(type, type.slots());
    node.dependOn(first, second, third);
    node.prepare(type.traits(), scope.id, scope.pushed);
    return this;
  }

  @Override
  public Push argument(@Nullable Object value) {
    if (Draft.mayBeDependency(value)) {
      return longWay().argument(value);
    }
    putReference(value);
    return this;
  }

  @Override
  public Push argument(long value) {
    put(value);
    return this;
  }

  @Override
  public TaskHandle submit() {
    if (!tasks.take()) {
      return longWay().submit();
    }
    Node node = last();
    boolean ready = node.dependency2 == 0;
    boolean ofFrame = node.parent == root.id;
    Node scope = ofFrame ? root : table.get(node.parent);
    if (!ready && !ofFrame) {
      frame.engine.patrol.noteWaits(scope, node);
    }
    try {
      node.open();
      (ofFrame ? inbox : deque).push(node.id << 1 | (ready ? Ring.READY : 0));
    } catch (VirtualMachineError noStackOrMemory) {
      node.word = Node.SUCCEEDED;
      throw noStackOrMemory;
    }
    // No call since the task was published, so that not even a stack overflow can come between.
    scope.pushed++;
    sleepers.signal();
    return node;
  }

  /** A draft for a push during which no code of the user's runs. */
  Draft draftFor(Node scope) {
    return draft.spent ? draft.open(scope) : drafts.take(scope);
  }

  private Draft longWay() {
    Node node = last();
    return draftFor(table.get(node.parent)).takeOver(node);
  }

  void reset() {
    leaveBlock();
    draft.clear();
    drafts.reset();
  }

  @Override
  public Push readResource(Object resource) {
    return longWay().readResource(resource);
  }

  @Override
  public Push writeResource(Object resource) {
    return longWay().writeResource(resource);
  }

  @Override
  public <T extends @Nullable Object> Push readFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    return longWay().readFuture(future, payload);
  }

  @Override
  public <T extends @Nullable Object> Push writeFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    return longWay().writeFuture(future, payload);
  }

  @Override
  public <T> Push mergeFuture(TaskFuture<T> future, PayloadType<T> payload, Merger<T> merger) {
    return longWay().mergeFuture(future, payload, merger);
  }

  @Override
  public Push resultFuture(TaskFuture<?> future) {
    return longWay().resultFuture(future);
  }

  @Override
  public Push signalFuture(TaskFuture<?> future) {
    return longWay().signalFuture(future);
  }

  @Override
  public Push afterFuture(TaskFuture<?> future) {
    return longWay().afterFuture(future);
  }

  @Override
  public Push count(int count) {
    return longWay().count(count);
  }

  @Override
  public <F extends TaskFuture<?>> F submit(FutureType<?, F> result) {
    return longWay().submit(result);
  }
}
