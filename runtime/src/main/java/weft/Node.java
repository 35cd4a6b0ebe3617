package weft;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;
import weft.spi.PayloadType;
import weft.spi.TaskType;

/**
 * The record of one task, which is also its handle and its scope. Records are pooled and live long,
 * so they name each other by number: storing a reference would pay the collector's write barrier.
 *
 * <p>Invariant of the successor list: a task waits for one dependency at a time, on that one's
 * {@link #word}. It gets there by a CAS that fails once the word is retired, and retiring swaps the
 * word. So each waiter is either handed to the retiring thread or told that it need not wait.
 */
final class Node extends Form implements TaskHandle {
  static final int LOOP = TaskType.LOOP;
  static final int SCOPE = TaskType.SCOPE;
  static final int FIBER = TaskType.FIBER;

  /** Stands for a frame: its children are the frame's own tasks. */
  static final int ROOT = 1 << 3;

  /** Has no body, and ends when its dependencies have. */
  static final int JOIN = 1 << 4;

  /** Some batches of a parallel for, or the scope of one. */
  static final int PIECE = 1 << 5;

  /** Made by the runtime: a join, a piece or the folding of a merge. */
  static final int HIDDEN = 1 << 6;

  /** Declares resources. */
  static final int HOLDER = 1 << 7;

  /** Is a holder or below one. */
  static final int HELD = 1 << 8;

  /** Is not cancelled with its frame. */
  static final int ALWAYS = 1 << 9;

  static final int FIBER_CHILD = 1 << 10;
  static final int MERGES = 1 << 11;

  /** Belongs to its frame, although a task pushed it. */
  static final int ADOPTED = 1 << 12;

  /** A join that ends only when all its dependencies have, even if one fails. */
  static final int GATE = 1 << 13;

  /** A parallel for that chooses its own batch size. */
  static final int ADAPTIVE = 1 << 14;

  /** Until it is opened: is being pushed the long way, through a {@link Draft}. */
  static final int DRAFTED = 1 << 15;

  /** Once it has started: has taken a scratch object. */
  static final int BORROWS = DRAFTED;

  static final int QUEUE_SHIFT = 16;

  /** The bit of a dependency that orders but does not pass a failure on. */
  static final int SOFT = 1;

  /**
   * Words of a retired task. Any other word is the first waiter's number and the two bits below.
   */
  static final int SUCCEEDED = -1;

  static final int FAILED = -2;

  /** A thread or a fiber wants to be told when this is done. */
  static final int WATCHED = 1;

  /** Skipped, and so done, but still keeping its waiters behind its own dependencies. */
  static final int GHOST = 2;

  static final int WAITER_SHIFT = 2;

  /** The {@link #runner} of a scope before it starts, and once it takes no more pushes. */
  static final short UNSTARTED = -1;

  static final short ENDED = -2;
  static final short PAUSED = -3;

  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
  private static final VarHandle WORD = Handles.field(LOOKUP, Node.class, "word", int.class);
  private static final AtomicIntegerFieldUpdater<Node> WAITERS =
      AtomicIntegerFieldUpdater.newUpdater(Node.class, "word");
  private static final VarHandle PENDING = Handles.field(LOOKUP, Node.class, "pending", int.class);
  private static final VarHandle RUNNER = Handles.field(LOOKUP, Node.class, "runner", short.class);

  final int id;
  volatile int word = SUCCEEDED;
  int flags;
  int parent;

  /** The task that a hidden one was made for, or the scope that pushed an adopted one. */
  int origin;

  /** Its place among the pushes of its scope. */
  int sequence;

  /** Each a task's number, shifted left of {@link #SOFT}, or 0. Further ones go through joins. */
  int dependency0;

  int dependency1;
  int dependency2;

  /** The next in the one list that this task is in: of waiters, or of tasks to finish. */
  int next;

  /**
   * Children pushed, counted with no atomic. When the body returns, this goes to the {@link Tally}
   * of its seat, or to {@link #pending}.
   */
  int pushed;

  /**
   * Children pushed less those finished, as far as no {@link Tally} holds them back. The change
   * that makes it zero again ends the task.
   */
  @SuppressWarnings("UnusedVariable") // Read through its handle.
  private int pending;

  /** The seat that runs the body of a scope. */
  short runner = ENDED;

  /** Where its type is in the block's references. */
  short typeAt;

  /** Volatile: a sweeper that finds no fiber here relies on that fiber seeing the cancel. */
  volatile @Nullable Notes notes;

  Node(Block block, int id) {
    super(block);
    this.id = id;
  }

  /** Makes the record live. Its dependencies and references are set already. */
  void open(int flags, int parent, int sequence) {
    this.flags = flags;
    this.parent = parent;
    pushed = 0;
    pending = 0;
    open(sequence);
  }

  /**
   * Likewise, for a record that has its flags and its parent, and has not been opened since its
   * block was entered. Its {@link #pending} is zero, as a task ends only then.
   */
  void open(int sequence) {
    this.sequence = sequence;
    runner = UNSTARTED;
    // Release: pairs with a census's load of the word, which then reads the other fields.
    WORD.setRelease(this, 0);
  }

  void dependOn(int first, int second, int third) {
    dependency0 = first;
    dependency1 = second;
    dependency2 = third;
  }

  /** Returns false if it has three already. */
  boolean addDependency(int dependency) {
    if (dependency0 == 0) {
      dependency0 = dependency;
    } else if (dependency1 == 0) {
      dependency1 = dependency;
    } else if (dependency2 == 0) {
      dependency2 = dependency;
    } else {
      return false;
    }
    return true;
  }

  /** The dependency at 0, 1 or 2; 0 if there is none. */
  int dependency(int index) {
    return index == 0 ? dependency0 : index == 1 ? dependency1 : dependency2;
  }

  /** Joins this task's waiters, after which the caller must leave the waiter alone. */
  boolean addWaiter(Node waiter) {
    for (int seen = word; seen >= 0; seen = word) {
      waiter.next = seen >>> WAITER_SHIFT;
      if (WAITERS.compareAndSet(
          this, seen, (waiter.id << WAITER_SHIFT) | (seen & (WATCHED | GHOST)))) {
        return true;
      }
    }
    return false;
  }

  /** Empties the list of waiters, and leaves it open. Returns a word with those it had. */
  int takeWaiters() {
    for (int seen = word; seen >= 0; seen = word) {
      if (WAITERS.compareAndSet(this, seen, seen & (WATCHED | GHOST))) {
        return seen;
      }
    }
    return 0;
  }

  /**
   * Whether a dependency is of another frame and orders no resource. A ghost drops it: it may never
   * end, and would hold back every later user of the ghost's resources.
   */
  boolean isOutsideWait(int dependency, Node other) {
    return other.block != block && (dependency & SOFT) == 0 && other.frame() != frame();
  }

  /** Sets {@link #WATCHED} or {@link #GHOST} unless the task is done. Returns the word before. */
  int mark(int bit) {
    int seen = word;
    while (!isDone(seen) && !WAITERS.compareAndSet(this, seen, seen | bit)) {
      seen = word;
    }
    return seen;
  }

  /** Closes the list of waiters. Returns the word before. */
  int retire(boolean failed) {
    return (int) WORD.getAndSet(this, failed ? FAILED : SUCCEEDED);
  }

  /** Returns whether that was the last thing that this task waited for. */
  boolean addPending(int change) {
    return (int) PENDING.getAndAdd(this, change) + change == 0;
  }

  void endScope() {
    // Release: pairs with hasEndedScope(), so that others see the writers of its futures.
    RUNNER.setRelease(this, ENDED);
  }

  boolean hasEndedScope() {
    return (short) RUNNER.getAcquire(this) == ENDED;
  }

  static boolean isDone(int word) {
    // Both words of a retired task have that bit too.
    return (word & GHOST) != 0;
  }

  boolean done() {
    return isDone(word);
  }

  @Override
  public boolean isDone() {
    Access.poll(this);
    return done();
  }

  /** Whether it is done, and did not succeed. */
  boolean hasFailed() {
    int seen = word;
    return isDone(seen) && seen != SUCCEEDED;
  }

  boolean is(int anyOf) {
    return (flags & anyOf) != 0;
  }

  /** Whether its frame's cancellation applies to it. */
  boolean cancelled() {
    return block.frame.cancelled && !is(ALWAYS);
  }

  FrameState frame() {
    return block.frame;
  }

  int queueIndex() {
    return flags >>> QUEUE_SHIFT;
  }

  void moveTo(SharedQueue queue) {
    flags = (flags & ((1 << QUEUE_SHIFT) - 1)) | (queue.index << QUEUE_SHIFT);
  }

  /** The one above it in push order; null for a root. */
  @Nullable Node pusher() {
    return is(ROOT) ? null : block.frame.engine.nodes.get(is(HIDDEN | ADOPTED) ? origin : parent);
  }

  @Nullable Merge firstMerge() {
    return is(MERGES) ? (Merge) extra(MERGE) : null;
  }

  SharedQueue queue() {
    return block.frame.engine.queues.get(queueIndex());
  }

  TaskType type() {
    return (TaskType) requireNonNull(block.references[typeAt]);
  }

  /** Its own resources, or those of its nearest holder. Only if {@link #HELD}. */
  Holding holding() {
    return (Holding) extra(HOLDING);
  }

  @Nullable Failure failure() {
    Notes seen = notes;
    return seen == null ? null : seen.failure;
  }

  /** Marks it as not succeeding. Returns where to say why. */
  synchronized Failure failing() {
    Notes own = notes();
    if (own.failure == null) {
      own.failure = new Failure();
    }
    return own.failure;
  }

  synchronized Notes notes() {
    if (notes == null) {
      block.frame.arena.hasNotes = true;
      notes = new Notes();
    }
    return notes;
  }

  /** Keeps the first position that it is given, and returns it. */
  synchronized Position place(Position position) {
    Notes own = notes();
    if (own.position == null) {
      own.position = position;
    }
    return requireNonNull(own.position);
  }

  /** Asks for a poke when it is done. The caller must then see for itself whether it is. */
  synchronized void watch(Pausable fiber) {
    if (!done()) {
      Notes own = notes();
      if (own.watchers == null) {
        own.watchers = new ArrayList<>(1);
      }
      own.watchers.add(fiber);
      mark(WATCHED);
    }
  }

  synchronized List<Pausable> takeWatchers() {
    Notes own = notes;
    List<Pausable> watchers = own == null ? null : own.watchers;
    // A root may be in use for a later frame already.
    if (own == null || watchers == null || !done()) {
      return List.of();
    }
    own.watchers = null;
    return watchers;
  }

  /** The state of a body that has started and can pause, or null. */
  @Nullable Pausable pausable() {
    Notes seen = notes;
    return seen == null ? null : seen.pausable;
  }

  /** Only with checks on. */
  Lineage lineage() {
    return requireNonNull(requireNonNull(notes).lineage);
  }

  @Override
  @Nullable Lane laneIfCurrent() {
    int index = runner;
    if (index < 0) {
      return null;
    }
    return block.arena.laneIfRuns(index, is(ROOT) ? 0 : id);
  }

  @Override
  public Node scope() {
    return this;
  }

  @Override
  public <T> T scratch(PayloadType<T> type) {
    flags |= BORROWS;
    return block.frame.engine.seats.all()[runner].runner.call.scratch(type);
  }

  @Override
  public String toString() {
    return Names.of(this);
  }
}
