package weft.internal.task;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import weft.Frame;
import weft.TaskFailedException;
import weft.internal.sync.RankedSet;
import weft.internal.util.WeakPools;

/**
 * The record of one frame. Its one subclass, in {@code push}, makes it the user's {@link Frame}. A
 * pooled one is used again, with its arena, once it has been released.
 */
public abstract class FrameState extends ScopeTarget {
  /** Keeps the root's count above zero until the last of its own tasks has been pushed. */
  private static final int UNSUBMITTED = 1 << 30;

  private static final Backlog[] NO_BACKLOGS = {};

  public final Config config;
  public final TaskTable tasks;
  public final Arena arena;
  public final Task root;
  public final Lifetime lifetime = new Lifetime(this);

  /** Numbers the tasks that other frames push into it. */
  public final AtomicInteger pushedFromOutside = new AtomicInteger();

  /** With checks on, orders the seals of its futures and the pushes of its tasks. */
  public final AtomicLong clock = new AtomicLong();

  /** These three are set as it opens. The generation is the low half of the number. */
  public FrameKind kind = FrameKind.BEGUN;

  public long number;
  public int generation;

  /** Set as it opens: where its ready tasks wait by rank, and whether its tasks are timed. */
  public @Nullable RankedSet ranked;

  public boolean timed;

  /** Whether its tasks need keys, as it is ranked or timed. */
  public boolean observed;

  public volatile boolean cancelled;
  public volatile boolean closed;

  /** Whether a failure or a cancel may concern its tasks. Until then none needs a second look. */
  public volatile boolean troubled;

  /** Whether it is a frame of the game, or one that such a frame or a thread waits for. */
  public volatile boolean urgent;

  /** When a task first waited for something that might be waiting for it; or 0. */
  public volatile long riskySince;

  /** The frame that made a {@link FrameKind#WHEN}. */
  public @Nullable FrameState maker;

  /** The frames that it waits for, and that wait for it. Guarded by {@code FrameWaits}. */
  public @Nullable IdentityHashMap<FrameState, FrameState> prerequisites;

  public @Nullable IdentityHashMap<FrameState, FrameState> dependents;
  public volatile boolean hasWaits;

  /** The tasks of those frames that it waits for, some of which may be done. Guarded likewise. */
  public @Nullable List<Task> awaitedTasks;

  /** Its place in the list of frames to be scanned. Guarded by {@code SkipScanner}. */
  public volatile boolean scanWanted;

  public @Nullable FrameState nextToScan;

  /** Its generation while the frames' {@code PushOrder} may name its tasks. Guarded by that. */
  public int orderedAs;

  /** These three are guarded by {@link FrameRegistry}. */
  @Nullable FrameState older;

  @Nullable FrameState newer;
  long closedAfter;

  private volatile Backlog[] backlogs = NO_BACKLOGS;

  /** The pools are null for a frame that is used once. */
  protected FrameState(Config config, TaskTable tasks, @Nullable WeakPools<FramePool> pools) {
    this.config = config;
    this.tasks = tasks;
    arena = new Arena(this, config.maxTasks(), pools);
    root = new Block(this, 1, 0).records[0];
  }

  protected abstract Task newRecord(Block block, int id);

  /** Called when its last task has ended, just before the root is retired. */
  public abstract void finish(@Nullable Failure failure);

  /** Called once nothing needs its memory. Returns what a payload's reset threw, or null. */
  protected abstract @Nullable TaskFailedException release();

  /** Called when it will not be used again, although its user may keep it. */
  protected abstract void discard();

  final void open(FrameKind kind, long number, boolean cancelled) {
    this.kind = kind;
    this.number = number;
    generation = (int) number;
    troubled = cancelled;
    this.cancelled = cancelled;
    closed = false;
    urgent = kind.isPooled();
    pushedFromOutside.lazySet(0);
    root.open(Flags.ROOT, 0, 0);
    root.addPending(UNSUBMITTED);
    lifetime.begin(kind.isPooled());
  }

  /** Ends the pushes to its root. Returns whether the caller must now finish that. */
  public final boolean endPushes() {
    root.endScope();
    return root.addPending(root.pushed - UNSUBMITTED);
  }

  public final void expectTrouble() {
    if (!troubled) {
      troubled = true;
    }
  }

  public final void markCancelled() {
    expectTrouble();
    cancelled = true;
  }

  /** One for each queue that has held a task of it. */
  public final Backlog[] backlogs() {
    return backlogs;
  }

  public final @Nullable Backlog findBacklog(int queue) {
    for (Backlog backlog : backlogs) {
      if (backlog.queue == queue) {
        return backlog;
      }
    }
    return null;
  }

  /** Called under the monitor of that queue. */
  public final Backlog backlog(int queue) {
    Backlog backlog = findBacklog(queue);
    return backlog != null ? backlog : addBacklog(queue);
  }

  private Backlog addBacklog(int queue) {
    Backlog backlog = new Backlog(queue, arena.isPooled() && !config.checks());
    synchronized (this) {
      Backlog[] grown = Arrays.copyOf(backlogs, backlogs.length + 1);
      grown[grown.length - 1] = backlog;
      backlogs = grown;
    }
    return backlog;
  }

  @Override
  public final String toString() {
    return switch (kind) {
      case BEGUN, CHAINED -> "frame " + number;
      case DETACHED, INLINE -> "detached frame " + number;
      case WHEN -> "when";
    };
  }
}
