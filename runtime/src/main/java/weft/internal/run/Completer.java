package weft.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.internal.rank.Ranker;
import weft.internal.sync.HolderSlot;
import weft.internal.sync.Inbox;
import weft.internal.sync.RankedSet;
import weft.internal.sync.ReadyDeque;
import weft.internal.sync.RingEntry;
import weft.internal.sync.Sleepers;
import weft.internal.task.Dispatcher;
import weft.internal.task.Edge;
import weft.internal.task.Failure;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.FrameState;
import weft.internal.task.Pausable;
import weft.internal.task.Status;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.Padded;

/**
 * Moves tasks on, for one thread: from pushed to ready, and from finished to their waiters and
 * parents.
 *
 * <p>To spare atomics it holds two things back: the first task that became ready, which this thread
 * runs next, and its {@link ChildCounts}. The work loop comes back for those at once. Every public
 * method ends with {@link #handOver}, so no other caller needs to know.
 */
public final class Completer extends Padded implements Dispatcher {
  private final ReadyDeque deque;
  private final Inbox inbox;
  private final Tracing tracing;
  private final TaskTable tasks;
  private final QueueSet queues;
  private final Sleepers sleepers;
  private final SkipScanner skips;
  private final Ranker ranker;
  private final boolean shuffled;
  private final HolderSlot holderSlot = new HolderSlot();
  private final ChildCounts counts = new ChildCounts();

  /** The task that this thread runs next, or 0; and whether it ranked one and told nobody. */
  private int kept;

  private boolean rankedQuietly;

  /** Tasks left to finish, so that no chain is too long for the stack. */
  private int toFinish;

  boolean finishing;

  public Completer(
      ThreadContext context,
      TaskTable tasks,
      QueueSet queues,
      Sleepers sleepers,
      SkipScanner skips,
      Ranker ranker) {
    deque = context.deque;
    inbox = context.inbox;
    tracing = context.tracing;
    this.tasks = tasks;
    this.queues = queues;
    this.sleepers = sleepers;
    this.skips = skips;
    this.ranker = ranker;
    shuffled = queues.shuffle != null;
  }

  @Override
  public HolderSlot holderSlot() {
    return holderSlot;
  }

  /** Resolves a task, and queues it if it can start. */
  public void advance(Task task) {
    if (resolve(task)) {
      ready(task);
    } else {
      handOver();
    }
  }

  /**
   * Looks at its dependencies, and returns whether the task can start. If not, it waits on a
   * dependency, or it has ended.
   */
  boolean resolve(Task task) {
    boolean clear =
        hasSucceeded(task.edge(0))
            && hasSucceeded(task.edge(1))
            && hasSucceeded(task.edge(2))
            && task.failure == null
            && !task.is(Flags.JOIN);
    return clear || (!waitForDependency(task) && startsOrEnds(task));
  }

  private boolean hasSucceeded(int edge) {
    return edge == Edge.NONE || tasks.get(Edge.task(edge)).status == Status.SUCCEEDED;
  }

  /** Returns whether it now waits. If so, another thread may have it already. */
  private boolean waitForDependency(Task task) {
    // Last first: it tends to end last, so the task waits only once.
    for (int i = Task.DEPENDENCIES - 1; i >= 0; i--) {
      int edge = task.edge(i);
      Task other = edge == Edge.NONE ? null : tasks.get(Edge.task(edge));
      if (other != null && other.isLive()) {
        if (skips.isDue(task)) {
          skips.request(task.frame());
        }
        boolean optional = task.isOutsideWait(edge, other);
        if (!(optional && task.done()) && other.addWaiter(task)) {
          // Load after the CAS: the scanner skips a task, and then takes the waiters.
          if (optional && task.done()) {
            skips.request(task.frame());
          }
          return true;
        }
      }
    }
    return false;
  }

  /** For a task whose dependencies have ended. Returns whether it has a body to run. */
  private boolean startsOrEnds(Task task) {
    inheritFailures(task);
    if (task.failure == null && !task.is(Flags.JOIN)) {
      return true;
    }
    if (task.cancelled()) {
      task.failing();
    }
    complete(task);
    return false;
  }

  private void inheritFailures(Task task) {
    for (int i = 0; i < Task.DEPENDENCIES; i++) {
      int edge = task.edge(i);
      if (edge != Edge.NONE && !Edge.isSoft(edge) && tasks.get(Edge.task(edge)).hasFailed()) {
        task.failing().addCause(tasks.get(Edge.task(edge)).failure);
      }
    }
  }

  @Override
  public void ready(Task task) {
    if (isForSharedQueue(task)) {
      enqueue(task, queues.of(task));
    } else {
      if (!addRanked(task)) {
        deque.push(RingEntry.ready(task.id));
      }
      sleepers.signal();
    }
  }

  /** Likewise, but for this thread to run next if it has nothing yet. */
  private void readyOrKeep(Task task) {
    if (isForSharedQueue(task) || kept != 0) {
      ready(task);
    } else if (addRanked(task)) {
      rankedQuietly = true;
    } else {
      // With this one to run next, it will not come for a ranked one.
      offerKept();
      kept = task.id;
    }
  }

  private boolean isForSharedQueue(Task task) {
    return task.is(Flags.QUEUE) || shuffled;
  }

  private static boolean addRanked(Task task) {
    RankedSet ranked = task.frame().ranked;
    return ranked != null && ranked.add(task.id, task.rank);
  }

  /** Puts a fiber that can go on behind the other tasks of a queue. */
  public void requeue(Task task, SharedQueue queue) {
    if (queue.index == QueueSet.WORK && !shuffled) {
      inbox.push(RingEntry.ready(task.id));
      sleepers.signal();
    } else {
      enqueue(task, queue);
    }
  }

  void enqueue(Task task, SharedQueue queue) {
    boolean added;
    try {
      added = queue.add(task);
    } catch (OutOfMemoryError full) {
      Failures.record(task, full);
      added = queue.add(task);
    }
    if (!added) {
      drop(task);
    }
  }

  /** Cancels a task that could start, or the action that a fiber was queued for. */
  @Override
  public void drop(Task task) {
    Pausable started = task.pausable();
    if (started != null) {
      started.abandonVisit(this);
    } else {
      task.failing();
      finish(task);
    }
  }

  /** Says that no more children will be pushed to a task. */
  public void endChildren(Task task) {
    if (task.pushed == 0 || task.addPending(task.pushed)) {
      finish(task);
    }
  }

  /** Likewise, for a task whose body this thread has just run. */
  void bodyReturned(Task task) {
    int children = task.pushed;
    if (children == 0 || (!beginCount(task, task.id, children) && task.addPending(children))) {
      complete(task);
    }
  }

  /** Ends a task that has nothing left to wait for, and all that ends with it. */
  public void finish(Task task) {
    complete(task);
    handOver();
  }

  void complete(Task first) {
    if (finishing) {
      first.next = toFinish;
      toFinish = first.id;
      return;
    }
    finishing = true;
    try {
      for (Task task = first; task != null; task = nextToFinish()) {
        retire(task);
      }
    } finally {
      finishing = false;
    }
  }

  private @Nullable Task nextToFinish() {
    if (toFinish == 0) {
      return null;
    }
    Task task = tasks.get(toFinish);
    toFinish = task.next;
    return task;
  }

  private void retire(Task task) {
    Failure failure = task.failure;
    FrameState frame = task.frame();
    if (failure != null) {
      frame.expectTrouble();
      if (task.parent != 0 && !task.done()) {
        tasks.get(task.parent).failing().addCause(failure);
      }
    }
    if (task.is(Flags.ROOT)) {
      retireFrame(task, failure);
      return;
    }
    if (task.is(Flags.HOLDER)) {
      task.claims().release(task, this);
    }
    if (frame.timed && !task.is(Flags.PIECE) && failure == null) {
      ranker.finished(task);
    }
    int before = task.retire(failure != null);
    releaseWaiters(Status.firstWaiter(before));
    if (failure != null) {
      skips.request(frame);
    }
    if (Status.isDone(before)) {
      frame.lifetime.dropBusy();
    } else {
      announceDone(task, before);
    }
  }

  private void retireFrame(Task root, @Nullable Failure failure) {
    FrameState frame = root.frame();
    try {
      frame.finish(failure);
    } finally {
      int before = root.retire(failure != null);
      tellWatchers(root, before);
      releaseWaiters(Status.firstWaiter(before));
      if (failure != null && frame.hasWaits) {
        skips.request(frame);
      }
    }
  }

  private void releaseWaiters(int newest) {
    // Reversed, so that they become ready in the order in which they began to wait.
    int first = 0;
    for (int id = newest; id != 0; ) {
      Task waiter = tasks.get(id);
      id = waiter.next;
      waiter.next = first;
      first = waiter.id;
    }
    while (first != 0) {
      Task waiter = tasks.get(first);
      first = waiter.next;
      if (resolve(waiter)) {
        readyOrKeep(waiter);
      }
    }
  }

  /** Tells the parent last: until then the frame cannot end, so the record is safe to read. */
  private void announceDone(Task task, int statusBefore) {
    tellWatchers(task, statusBefore);
    tracing.finished(task);
    int parent = task.parent;
    if (task.is(Flags.HOLDER)) {
      task.claims().done(this);
    }
    if (task.is(Flags.FIBER_CHILD)) {
      requireNonNull(tasks.get(parent).pausable()).childDone(this, task);
    }
    if (counts.parent == parent) {
      if (--counts.count == 0) {
        counts.pop();
        complete(tasks.get(parent));
      }
    } else if (counts.parent != 0 || !beginCount(task, parent, -1)) {
      addPending(parent, -1);
    }
  }

  /** A ranked frame holds no count back: its parent may release the task that must start next. */
  private boolean beginCount(Task ofFrame, int parent, int count) {
    return ofFrame.frame().ranked == null && counts.push(parent, count);
  }

  private void addPending(int id, int change) {
    Task task = tasks.get(id);
    if (task.addPending(change)) {
      complete(task);
    }
  }

  private void tellWatchers(Task task, int statusBefore) {
    if (Status.isWatched(statusBefore)) {
      sleepers.rouseExternalThreads();
      List<Pausable> watchers = task.takeWatchers();
      for (int i = 0; i < watchers.size(); i++) {
        watchers.get(i).recheck(this);
      }
    }
  }

  /** Makes a doomed task done, although it keeps its place behind those ahead of it. */
  public void skipInLine(Task task) {
    FrameState frame = task.frame();
    inheritFailures(task);
    tasks.get(task.parent).failing().addCause(task.failing());
    frame.lifetime.tryBusy();
    int before = task.mark(Status.SKIPPED_IN_LINE);
    if (Status.isDone(before)) {
      frame.lifetime.dropBusy();
    } else {
      skips.request(frame);
      announceDone(task, before);
      handOver();
    }
  }

  /** Resolves the waiters of an unfinished task again, so that the skipped ones leave it. */
  void resolveWaitersAgain(Task task) {
    releaseWaiters(task.takeWaiters());
    handOver();
  }

  /** The task that this thread runs next, or 0. */
  int takeKept() {
    int task = kept;
    kept = 0;
    return task;
  }

  /** Whether a task that is not a child of that one may be waiting for this thread's counts. */
  boolean hasCountsBeyond(int parent) {
    return counts.parent != parent && counts.parent != 0;
  }

  /** Adds the counts to their parents, up to one that cannot finish yet anyway. */
  void flushCounts(int upTo) {
    while (hasCountsBeyond(upTo)) {
      int parent = counts.parent;
      int change = counts.count;
      counts.pop();
      addPending(parent, change);
    }
  }

  /** Lets any thread take the task that this one would have run next. */
  void offerKept() {
    if (kept != 0) {
      deque.push(RingEntry.ready(takeKept()));
      sleepers.signal();
    }
    if (rankedQuietly) {
      rankedQuietly = false;
      sleepers.signal();
    }
  }

  /** Says that the caller has woken threads for the ranked tasks. */
  void rankedAnnounced() {
    rankedQuietly = false;
  }

  /** Leaves nothing with this thread that another might need; or if it is finishing, will not. */
  public void handOver() {
    if (!finishing) {
      flushCounts(0);
      offerKept();
    }
  }
}
