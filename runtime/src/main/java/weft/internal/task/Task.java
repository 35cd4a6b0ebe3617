package weft.internal.task;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;
import weft.Scope;
import weft.internal.util.Platform;

/**
 * The record of one task. Its one subclass, in {@code push}, makes it the task's handle and scope
 * too. Records are pooled and live long, so they name each other by number: storing a reference
 * would pay the collector's write barrier.
 *
 * <p>Invariant of the list of waiters: a task waits for one dependency at a time, on that one's
 * {@link #status}. It gets there by a CAS that fails once that task is retired, and retiring swaps
 * the status. So each waiter is either handed to the retiring thread or told that it need not wait.
 */
public abstract class Task extends TaskCall implements Awaitable, Scope {
  /** A record has room for so many dependencies. Hidden joins stand for any more. */
  public static final int DEPENDENCIES = 3;

  /** The {@link #threadIndex} of a body before it starts, after it ends, and while it is paused. */
  public static final int UNSTARTED = -1;

  public static final int ENDED = -2;
  public static final int PAUSED = -3;

  private static final AtomicIntegerFieldUpdater<Task> STATUS =
      AtomicIntegerFieldUpdater.newUpdater(Task.class, "status");
  private static final AtomicIntegerFieldUpdater<Task> PENDING =
      AtomicIntegerFieldUpdater.newUpdater(Task.class, "pending");

  public final int id;

  /** See {@link Status}. Any thread changes it, atomically. */
  public volatile int status = Status.SUCCEEDED;

  /** See {@link Flags}. The pusher writes these, down to the dependencies, before it publishes. */
  public int flags;

  public int parent;

  /** The task that a hidden one was made for, or the scope that pushed an adopted one. */
  public int origin;

  /** Its place among the pushes of its scope. */
  public int sequence;

  /** Its frame's, when it was pushed. That tells a handle from one of the record's earlier use. */
  public int generation;

  /** What identifies it from frame to frame, and its rank. Only in a frame that is observed. */
  public int key;

  public short rank;

  /** Where its time is noted, in a frame that is timed. */
  public int sample;

  private int edge0;
  private int edge1;
  private int edge2;

  /** Its neighbours in the one list that it is in, such as the waiters of another task. */
  public int next;

  public int previous;

  /** The children that its body has pushed. Only the body's thread counts them. */
  public int pushed;

  /**
   * Children that were added, less those that have finished. The change that makes it zero again
   * ends the task. {@link #pushed} is added when the body has returned.
   */
  @SuppressWarnings("UnusedVariable") // Read through its updater.
  private volatile int pending;

  /** The index of the thread that runs its body, which alone writes this. */
  public int threadIndex = ENDED;

  /** Set if it did not succeed. */
  public volatile @Nullable Failure failure;

  /**
   * Volatile: whoever finds no fiber here after a cancel relies on that fiber seeing the cancel.
   */
  volatile @Nullable RareState rare;

  protected Task(Block block, int id) {
    super(block);
    this.id = id;
  }

  /** Whether the calling thread is in this task's body, or for a root, owns its frame. */
  public abstract boolean isCurrentScope();

  /** Where it comes from, for a failure's message: its graphs, and the line that pushed it. */
  public abstract List<String> provenance();

  /** Makes the record live. Its {@link #pending} is zero, as a task ends only then. */
  public final void open(int flags, int parent, int sequence) {
    this.flags = flags;
    this.parent = parent;
    this.sequence = sequence;
    generation = block.frame.generation;
    pushed = 0;
    threadIndex = UNSTARTED;
    // Release: pairs with the load of a thread that scans the arena, and then reads the rest.
    STATUS.lazySet(this, Status.OPEN);
  }

  /** Each is an {@link Edge}. Those that are {@link Edge#NONE} come last. */
  public final void dependOn(int first, int second, int third) {
    edge0 = first;
    edge1 = second;
    edge2 = third;
  }

  public final int edge(int index) {
    return index == 0 ? edge0 : index == 1 ? edge1 : edge2;
  }

  /** Joins this task's waiters, after which the caller must leave the waiter alone. */
  public final boolean addWaiter(Task waiter) {
    for (int seen = status; Status.isLive(seen); seen = status) {
      waiter.next = Status.firstWaiter(seen);
      if (STATUS.compareAndSet(this, seen, Status.withFirstWaiter(seen, waiter.id))) {
        return true;
      }
    }
    return false;
  }

  /** Empties the list of waiters, and leaves it open. Returns the first that it had, or 0. */
  public final int takeWaiters() {
    for (int seen = status; Status.isLive(seen); seen = status) {
      if (STATUS.compareAndSet(this, seen, Status.withFirstWaiter(seen, 0))) {
        return Status.firstWaiter(seen);
      }
    }
    return 0;
  }

  /**
   * Whether a dependency is of another frame and orders no resource. A skipped task drops such a
   * one: it may never end, and would hold back every later user of the skipped task's resources.
   */
  public final boolean isOutsideWait(int edge, Task other) {
    return other.block != block && !Edge.isSoft(edge) && other.frame() != frame();
  }

  /** Sets a bit of the status unless the task is done. Returns the status before. */
  public final int mark(int bit) {
    int seen = status;
    while (!Status.isDone(seen) && !STATUS.compareAndSet(this, seen, seen | bit)) {
      seen = status;
    }
    return seen;
  }

  /** Closes the list of waiters. Returns the status before. */
  public final int retire(boolean failed) {
    return STATUS.getAndSet(this, failed ? Status.FAILED : Status.SUCCEEDED);
  }

  /** Returns whether that was the last thing that this task waited for. */
  public final boolean addPending(int change) {
    return PENDING.getAndAdd(this, change) + change == 0;
  }

  public final void endScope() {
    // Release: pairs with hasEndedScope(), so that others see the writers of its futures.
    Platform.releaseFence();
    threadIndex = ENDED;
  }

  public final boolean hasEndedScope() {
    boolean ended = threadIndex == ENDED;
    Platform.acquireFence();
    return ended;
  }

  public final boolean isLive() {
    return Status.isLive(status);
  }

  public final boolean done() {
    return Status.isDone(status);
  }

  /** Whether it is done, and did not succeed. */
  public final boolean hasFailed() {
    return Status.hasFailed(status);
  }

  public final boolean is(int anyOfFlags) {
    return (flags & anyOfFlags) != 0;
  }

  /** Whether its frame's cancellation applies to it. */
  public final boolean cancelled() {
    return block.frame.cancelled && !is(Flags.ALWAYS);
  }

  @Override
  public final FrameState frame() {
    return block.frame;
  }

  @Override
  public final Task firstTask() {
    return this;
  }

  @Override
  public final @Nullable Task secondTask() {
    return null;
  }

  @Override
  public final Task scope() {
    return this;
  }

  public final int queueIndex() {
    return Flags.queueOf(flags);
  }

  public final void moveTo(int queue) {
    flags = (flags & ~Flags.QUEUE) | Flags.onQueue(queue);
  }

  /** The one above it in push order; null for a root. */
  public final @Nullable Task pusher() {
    return is(Flags.ROOT)
        ? null
        : frame().tasks.get(is(Flags.HIDDEN | Flags.ADOPTED) ? origin : parent);
  }

  public final @Nullable Merge firstMerge() {
    return is(Flags.MERGES) ? (Merge) extra(MERGE) : null;
  }

  /** Marks it as not succeeding, even if the heap is full. Returns where to say why. */
  public final synchronized Failure failing() {
    Failure known = failure;
    if (known == null) {
      block.frame.arena.hasRareState = true;
      known = Failure.create();
      failure = known;
    }
    return known;
  }

  public final synchronized RareState rare() {
    RareState known = rare;
    if (known == null) {
      block.frame.arena.hasRareState = true;
      known = new RareState();
      rare = known;
    }
    return known;
  }

  /** Asks to have a fiber rechecked when this is done. The caller must then see whether it is. */
  public final synchronized void watch(Pausable fiber) {
    if (!done()) {
      rare().addWatcher(fiber);
      mark(Status.WATCHED);
    }
  }

  public final synchronized List<Pausable> takeWatchers() {
    RareState known = rare;
    // A root may be in use for a later frame already.
    return known == null || !done() ? Collections.emptyList() : known.takeWatchers();
  }

  /** The state of a body that has started and can pause, or null. */
  public final @Nullable Pausable pausable() {
    RareState known = rare;
    return known == null ? null : known.pausable;
  }

  /** Lets go of what few tasks have. A handle that may be kept still tells how it ended. */
  protected void clearRareState(boolean handleMayBeKept) {
    RareState known = rare;
    if (handleMayBeKept && known != null) {
      known.forgetFibers();
    } else if (!handleMayBeKept && (known != null || failure != null)) {
      rare = null;
      failure = null;
    }
  }
}
