package weft.internal.push;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import weft.Dependency;
import weft.Frame;
import weft.TaskFailedException;
import weft.internal.rank.Ranker;
import weft.internal.run.ThreadContext;
import weft.internal.task.Block;
import weft.internal.task.Config;
import weft.internal.task.Failure;
import weft.internal.task.FrameKind;
import weft.internal.task.FramePool;
import weft.internal.task.FrameState;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.Deadlines;
import weft.internal.util.StackGuard;
import weft.internal.util.WeakPools;
import weft.spi.Elements;
import weft.spi.PayloadType;

/** A frame as the user sees it, and what it keeps for the pushes that go into it. */
public final class FrameScope extends FrameState implements Frame, ScopeMethods {
  private static final @Nullable Pusher[] NO_PUSHERS = {};

  private static final PayloadType<Elements> ELEMENTS =
      new PayloadType<>(Elements::new, Elements::clear);

  final Frames frames;
  final FrameResources resources;
  final When.Pending whens = new When.Pending();

  /** The pusher of the thread that began it; null once it is submitted. */
  @Nullable Pusher owner;

  long beganAt;

  /** Set by the one call of {@link #cancel} that does the work. */
  final AtomicBoolean cancelling = new AtomicBoolean();

  /**
   * How many of its own tasks had each name, by a hash. Only its owner counts, if it is observed.
   */
  final int[] namesakes;

  /** By the index of a thread, which reads its own with no ordering. */
  private @Nullable Pusher[] pushers = NO_PUSHERS;

  private volatile @Nullable FrameScope successor;

  FrameScope(
      Config config,
      TaskTable tasks,
      @Nullable WeakPools<FramePool> pools,
      Frames frames,
      FrameResources resources) {
    super(config, tasks, pools);
    this.frames = frames;
    this.resources = resources;
    namesakes = new int[pools == null ? 0 : Ranker.NAME_COUNTERS];
  }

  @Override
  protected Task newRecord(Block block, int id) {
    return new TaskScope(block, id);
  }

  /** Whether this very object serves later frames too. */
  boolean isReused() {
    return arena.isPooled() && !config.checks();
  }

  @Override
  public TaskScope task() {
    return (TaskScope) root;
  }

  @Override
  public @Nullable Pusher pusherIfCurrent() {
    Pusher pusher = owner;
    return pusher != null && pusher.context.runs(0) ? pusher : null;
  }

  /** A thread's pusher, if that is the calling thread and it runs a scope; else null. */
  @Nullable Pusher pusherIfRuns(int thread, int scope) {
    @Nullable Pusher[] known = pushers;
    Pusher pusher = thread < known.length ? known[thread] : null;
    ThreadContext context = pusher != null ? pusher.context : frames.context(thread);
    if (!context.runs(scope)) {
      return null;
    }
    return pusher != null ? pusher : pusher(context);
  }

  Pusher pusher(ThreadContext context) {
    @Nullable Pusher[] known = pushers;
    Pusher pusher = context.index < known.length ? known[context.index] : null;
    return pusher != null ? pusher : addPusher(context);
  }

  private synchronized Pusher addPusher(ThreadContext context) {
    @Nullable Pusher[] grown = Arrays.copyOf(pushers, Math.max(pushers.length, context.index + 1));
    Pusher pusher = grown[context.index];
    if (pusher == null) {
      pusher = frames.newPusher(context, this);
      grown[context.index] = pusher;
      pushers = grown;
    }
    return pusher;
  }

  /** The list is pooled only for a caller that keeps this frame from being released. */
  Elements takeElements(boolean pooled) {
    return pooled && !closed ? arena.take(ELEMENTS) : new Elements();
  }

  /** The frame that {@code nextFrame()} pushes into, which its first use begins. */
  synchronized FrameScope successor() {
    FrameScope next = successor;
    if (next == null) {
      next = frames.beginPooled(FrameKind.CHAINED);
      next.lifetime.borrow(this);
      successor = next;
    }
    return next;
  }

  @Nullable FrameScope successorIfAny() {
    return successor;
  }

  /** Lets the frame finish once its tasks have. */
  void endPushes(ThreadContext context) {
    owner = null;
    if (endPushes()) {
      context.completer.finish(root);
    }
  }

  @Override
  public void finish(@Nullable Failure failure) {
    frames.finish(this, failure);
  }

  @Override
  protected @Nullable TaskFailedException release() {
    whens.release();
    successor = null;
    resources.release(this);
    for (Pusher pusher : pushers) {
      if (pusher != null) {
        pusher.reset();
      }
    }
    TaskFailedException thrown = arena.clear();
    frames.recycle(this);
    return thrown;
  }

  @Override
  protected void discard() {
    pushers = NO_PUSHERS;
    resources.discard();
  }

  @Override
  public void cancel() {
    frames.cancel(this);
  }

  @Override
  public void submit() {
    if (closed) {
      throw Refusals.closed("submit()", this, this);
    }
    endOwnership("submit()");
  }

  /** Ends the owner's pushes, unless they have ended. */
  void endOwnership(String action) {
    if (!root.hasEndedScope()) {
      ThreadContext context = pusher(action).context;
      StackGuard.ensureRoom();
      endPushes(context);
      frames.leave(context);
    }
  }

  @Override
  public void await(Dependency dependency) {
    frames.waiter.await(this, dependency, Deadlines.NONE);
  }

  @Override
  public boolean await(Dependency dependency, Duration timeout) {
    return frames.waiter.await(this, dependency, Deadlines.after(timeout));
  }

  @Override
  public void close() {
    if (!closed) {
      frames.waiter.close(this);
    }
  }

  @Override
  public boolean isDone() {
    return closed || root.done();
  }
}
