package weft;

import org.jspecify.annotations.Nullable;

/** All that one thread needs to push and run tasks. A fiber borrows the seat of its host. */
final class Seat extends Seats.Occupied {
  /** Who sits here. */
  enum Kind {
    WORKER,
    DEDICATED,
    /** A thread of the user's, while it pushes to a frame, waits or drains. */
    GUEST
  }

  final Engine engine;
  final int index;
  final Kind kind;

  /** Children, newest first: they find their parent's data in the cache. */
  final ReadyDeque deque = new ReadyDeque();

  /** A frame's own tasks, oldest first: that is mostly the order in which they can run. */
  final Inbox inbox = new Inbox();

  final WeakPools<ScratchPool> scratch = new WeakPools<>(ScratchPool::new);
  final Tracing tracing;
  final Flow flow;
  final Runner runner;
  final WorkLoop loop;

  /** The number of the scope whose body is running, or 0. */
  int current;

  /** Calls of {@link Seats#enter} that have not been left. */
  int entries;

  /** Whether it is inside its work loop or a drain. */
  volatile boolean working;

  Seat(Engine engine, int index, Kind kind, String threadName) {
    this.engine = engine;
    this.index = index;
    this.kind = kind;
    tracing = new Tracing(engine, threadName, kind != Kind.DEDICATED);
    flow = new Flow(this);
    runner = new Runner(this);
    loop = new WorkLoop(this);
  }

  /** Offers a new task of the WORK queue. Whoever takes it links it. */
  void publish(Node node, boolean ofFrame) {
    (ofFrame ? inbox : deque).push(node.id << 1 | (node.dependency0 == 0 ? Ring.READY : 0));
  }

  /** Whether the calling thread sits here, in the body of that scope or, for 0, outside any. */
  boolean runs(int scope) {
    return thread == Thread.currentThread() && current == scope;
  }

  /** The task or batch whose body is running, or null. */
  @Nullable Node running() {
    return current == 0 ? null : engine.nodes.get(current);
  }

  /** Refuses what would wait, or begin a frame, in the middle of a task. */
  void refuseInsideTask(String action, String wayOut) {
    if (current != 0 || working) {
      throw Refusals.insideTask(action, running(), wayOut);
    }
  }
}
