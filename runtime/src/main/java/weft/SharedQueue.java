package weft;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Random;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * The ready tasks of a named queue. Those of WORK are in the seats' deques instead, unless
 * shuffled.
 */
final class SharedQueue implements TaskQueue {
  /** Who runs the tasks, and how many at once. */
  enum Kind {
    PARALLEL,
    SERIAL,
    MAIN,
    DEDICATED,
    MANUAL
  }

  private static final int CAPACITY = 256;

  final int index;
  final String name;
  final Kind kind;
  final int priority;
  private final Engine engine;
  private final @Nullable Runnable onReady;
  private final @Nullable Random shuffle;
  private final IntRing tasks = new IntRing(CAPACITY);
  private boolean turnTaken;

  /** So many tasks at the front are of neither frame that {@link #pollOf} was last asked for. */
  private int passed;

  private long passedFor;
  private long passedForOther;

  /** How many tasks could start now. */
  private volatile int available;

  SharedQueue(
      Engine engine,
      int index,
      Settings.Declared declared,
      @Nullable Runnable onReady,
      @Nullable Random shuffle) {
    this.engine = engine;
    this.index = index;
    name = declared.name();
    kind = declared.kind();
    priority = declared.priority();
    this.onReady = onReady;
    this.shuffle = kind == Kind.PARALLEL ? shuffle : null;
  }

  /** Whether only one particular thread, or a call of drain, will run its tasks. */
  boolean isBound() {
    return kind != Kind.PARALLEL && kind != Kind.SERIAL;
  }

  int available() {
    return available;
  }

  /** Returns false, and leaves the task to the caller, if it is never to run. */
  boolean add(Node node) {
    synchronized (this) {
      // Under the monitor, so that a cancel's purge cannot pass the task by.
      if (isDropped(node, engine.closed)) {
        return false;
      }
      tasks.add(node.id);
      count(node, 1);
      if (kind == Kind.DEDICATED) {
        notifyAll();
      }
    }
    announce();
    return true;
  }

  /** Takes a task, and the turn of a serial queue. Returns null if none can start. */
  synchronized @Nullable Node poll() {
    return available == 0 ? null : take(shuffle == null ? 0 : shuffle.nextInt(tasks.size()));
  }

  /** Takes a task of one of two frames from a parallel queue. */
  synchronized @Nullable Node pollOf(FrameState one, FrameState other) {
    int size = tasks.size();
    if (one.number != passedFor || other.number != passedForOther) {
      passedFor = one.number;
      passedForOther = other.number;
      passed = 0;
    }
    int start = shuffle == null || size == 0 ? 0 : shuffle.nextInt(size);
    for (int i = passed; i < size; i++) {
      FrameState frame = engine.nodes.get(tasks.get((start + i) % size)).frame();
      if (frame == one || frame == other) {
        return take((start + i) % size);
      }
      passed = shuffle == null ? i + 1 : 0;
    }
    return null;
  }

  /** Called after each task that was taken. */
  void endTurn() {
    if (kind != Kind.PARALLEL) {
      synchronized (this) {
        turnTaken = false;
        available = tasks.size();
      }
      if (kind == Kind.SERIAL && available > 0) {
        announce();
      }
    }
  }

  /** Waits on a dedicated queue's thread. Returns false once the scheduler has closed. */
  synchronized boolean awaitTask() {
    while (available == 0 && !engine.closed) {
      try {
        wait();
      } catch (InterruptedException ignored) {
        // Only closing the scheduler ends this thread.
      }
    }
    return available > 0;
  }

  /** Skips the tasks that are cancelled; if abandoned, all that no thread will come for. */
  void purge(Flow flow, boolean abandoned) {
    IntList dropped = new IntList(0);
    synchronized (this) {
      tasks.extract(id -> isDropped(engine.nodes.get(id), abandoned), dropped::add);
      passed = 0;
      for (int i = 0; i < dropped.size(); i++) {
        count(engine.nodes.get(dropped.get(i)), -1);
      }
      notifyAll();
    }
    for (int i = 0; i < dropped.size(); i++) {
      flow.drop(engine.nodes.get(dropped.get(i)));
    }
  }

  synchronized void trim() {
    tasks.trim(CAPACITY);
  }

  private boolean isDropped(Node node, boolean abandoned) {
    if (!node.cancelled() && !(abandoned && isBound())) {
      return false;
    }
    Pausable started = node.pausable();
    return started == null || started.isVisiting();
  }

  private Node take(int at) {
    Node node = engine.nodes.get(tasks.take(at));
    turnTaken = kind != Kind.PARALLEL;
    passed -= at < passed ? 1 : 0;
    count(node, -1);
    return node;
  }

  private void count(Node node, int change) {
    if (priority < 0) {
      node.frame().readyInBackground.addAndGet(change);
    }
    available = turnTaken ? 0 : tasks.size();
  }

  private void announce() {
    if (priority < 0) {
      engine.sleepers.signalWorker();
      engine.sleepers.rouseGuests();
    } else if (!isBound()) {
      engine.sleepers.signal();
    } else if (kind == Kind.MAIN) {
      engine.sleepers.rouseGuests();
    }
    if (onReady != null) {
      try {
        onReady.run();
      } catch (Throwable thrown) {
        Threads.uncaught(thrown);
      }
    }
  }

  @Override
  public int drain() {
    return Drain.run(engine, this, Deadlines.NONE);
  }

  @Override
  public int drain(Duration budget) {
    return Drain.run(engine, this, Deadlines.after(budget));
  }

  @Override
  public void execute(Runnable command) {
    requireNonNull(command, "command");
    try {
      Draft.detached(engine).on(name).push("execute", scope -> command.run());
    } catch (IllegalStateException refused) {
      throw new RejectedExecutionException(refused.getMessage(), refused);
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
