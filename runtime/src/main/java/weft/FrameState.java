package weft;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One frame. A pooled one is used again, with its arena, once it has been released. */
final class FrameState extends Pusher implements Frame {
  /** Where a frame comes from. */
  enum Kind {
    BEGUN,
    /** Under {@link Scheduler#run}. */
    LOOPING,
    DETACHED,
    /** Like a detached one, but its failure is thrown to the caller. */
    IN_PLACE,
    /** Has no task, and ends with a stage. */
    WHEN;

    boolean isPooled() {
      return this == BEGUN || this == LOOPING;
    }
  }

  /** Keeps the root's count above zero until the last of its own tasks has been pushed. */
  private static final int UNSUBMITTED = 1 << 30;

  final Engine engine;
  final Arena arena;
  final Node root;
  final Lifetime lifetime = new Lifetime(this);
  final When.Pending whens = new When.Pending();
  final ResourceTable.Used resources = new ResourceTable.Used();
  final AtomicInteger readyInBackground = new AtomicInteger();

  /** Numbers the tasks that its predecessor pushes. */
  final AtomicInteger carried = new AtomicInteger();

  Kind kind = Kind.BEGUN;
  long number;
  volatile boolean cancelled;
  volatile boolean closed;

  /** When a task first waited for something that might be waiting for it; or 0. */
  volatile long riskySince;

  /** Null once it is submitted. */
  @Nullable Lane ownersLane;

  /** The frame that made a {@link Kind#WHEN}. */
  @Nullable FrameState maker;

  /** These three belong to {@link Frames}. */
  @Nullable FrameState older;

  @Nullable FrameState newer;
  long closedAfter;
  private volatile @Nullable FrameState successor;

  FrameState(Engine engine, boolean pooled) {
    this.engine = engine;
    arena = new Arena(this, pooled);
    root = new Block(this, 1, 0).nodes[0];
  }

  void open(Kind kind, long number) {
    this.kind = kind;
    this.number = number;
    cancelled = engine.closing;
    closed = false;
    carried.set(0);
    root.open(Node.ROOT, 0, 0);
    root.addPending(UNSUBMITTED);
    lifetime.begin(kind.isPooled());
  }

  @Override
  Node scope() {
    return root;
  }

  @Override
  @Nullable Lane laneIfCurrent() {
    Lane lane = ownersLane;
    return lane != null && lane.seat.runs(0) ? lane : null;
  }

  /** Lets the thread at a seat push, until it submits. */
  void setOwner(Seat seat) {
    root.runner = (short) seat.index;
    ownersLane = arena.lane(seat.index);
  }

  boolean isClosed() {
    return closed;
  }

  boolean isLooping() {
    return kind == Kind.LOOPING;
  }

  /** The frame that {@code nextFrame()} pushes into, which its first use begins. */
  synchronized FrameState successor() {
    FrameState next = successor;
    if (next == null) {
      next = engine.frames.begin(Kind.LOOPING);
      next.lifetime.borrow(this);
      successor = next;
    }
    return next;
  }

  @Nullable FrameState successorIfAny() {
    return successor;
  }

  /** Lets the frame finish once its tasks have. */
  void endPushes(Seat seat) {
    ownersLane = null;
    root.endScope();
    if (root.addPending(root.pushed - UNSUBMITTED)) {
      seat.flow.finish(root);
    }
  }

  /**
   * Called just before the root is retired, so that {@link #close} finds nothing else in its way.
   */
  void finish(@Nullable Failure failure) {
    FrameState next = successor;
    if (kind.isPooled()) {
      engine.tracer.frameEnded((int) number, engine.threads);
    }
    if (next != null) {
      engine.tracer.frameBegan((int) next.number);
    }
    if (next != null && (failure != null || cancelled)) {
      next.markCancelled();
    }
    TaskFailedException unheard =
        kind == Kind.DETACHED && failure != null ? failure.report() : null;
    if (unheard != null) {
      Threads.uncaught(unheard);
    }
    engine.patrol.forget(this);
    engine.frames.finished(this);
    lifetime.dropBusy();
  }

  /**
   * Called once nothing needs the frame's memory. Returns what a payload's reset threw, or null.
   */
  @Nullable TaskFailedException release() {
    whens.release();
    successor = null;
    engine.resources.release(this);
    int blocks = arena.blocksUsed();
    TaskFailedException thrown = arena.clear();
    if (arena.pooled) {
      root.notes = null;
    }
    engine.frames.released(this, blocks);
    return thrown;
  }

  void markCancelled() {
    engine.sweeper.expectTrouble();
    cancelled = true;
  }

  @Override
  public void cancel() {
    if (!closed) {
      markCancelled();
      Seat seat = engine.seats.enter();
      try {
        whens.cancel();
        engine.sweeper.sweep(this, seat);
      } finally {
        engine.seats.leave(seat);
      }
    }
  }

  @Override
  public void submit() {
    if (closed) {
      throw Refusals.closed("submit()", this, this);
    }
    if (!root.hasEndedScope()) {
      Seat seat = lane("submit()").seat;
      endPushes(seat);
      engine.seats.leave(seat);
    }
  }

  @Override
  public void await(Dependency dependency) {
    Waits.await(this, dependency, Deadlines.NONE);
  }

  @Override
  public boolean await(Dependency dependency, Duration timeout) {
    return Waits.await(this, dependency, Deadlines.after(timeout));
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    Seat seat = engine.seats.enter();
    try {
      seat.refuseInsideTask(
          "close() of a frame", "Close it on the thread that began it, outside any task.");
      if (!root.hasEndedScope()) {
        lane("close()");
        endPushes(seat);
        engine.seats.leave(seat);
      }
      seat.loop.await(root, this, Deadlines.NONE);
    } finally {
      engine.seats.leave(seat);
    }
    if (engine.frames.markClosed(this)) {
      letGo();
    }
  }

  private void letGo() {
    Failure failure = root.failure();
    TaskFailedException thrown = failure == null ? null : failure.report();
    whens.close();
    TaskFailedException fromReset = lifetime.drop();
    if (thrown != null && fromReset != null) {
      thrown.addSuppressed(fromReset);
    }
    if (thrown != null || fromReset != null) {
      throw thrown != null ? thrown : requireNonNull(fromReset);
    }
  }

  @Override
  public boolean isDone() {
    return closed || root.done();
  }

  @Override
  public String toString() {
    return switch (kind) {
      case BEGUN, LOOPING -> "frame " + number;
      case DETACHED, IN_PLACE -> "detached frame " + number;
      case WHEN -> "when";
    };
  }
}
