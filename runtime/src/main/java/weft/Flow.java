package weft;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves tasks on, for one seat: from pushed to ready, and from finished to their waiters and
 * parents.
 */
final class Flow extends Tally {
  /** Everything takes effect at once. The mode outside the work loop. */
  static final int DIRECT = 0;

  /** Finished siblings are counted here, and subtracted from their parent together. */
  static final int COUNTING = 1;

  /** Also, the first task that becomes ready is kept for this seat to run next. */
  static final int KEEPING = 2;

  private final Seat seat;
  private final Engine engine;
  private final NodeTable nodes;

  /** Back to {@link #DIRECT} before any body runs. */
  int mode;

  /** The entry of the task that this seat runs next, or {@link Ring#EMPTY}. */
  private int kept;

  /** Tasks left to finish, so that no chain is too long for the stack. */
  private int toFinish;

  boolean finishing;

  Flow(Seat seat) {
    this.seat = seat;
    engine = seat.engine;
    nodes = engine.nodes;
  }

  /** Returns whether the task can start. If not, it waits on a dependency or has been skipped. */
  boolean link(Node node) {
    return isClear(node) || linkSlowly(node);
  }

  /** Whether the task can start, as far as that shows with no change to anything. */
  private boolean isClear(Node node) {
    return hasSucceeded(node.dependency0)
        && hasSucceeded(node.dependency1)
        && hasSucceeded(node.dependency2)
        && node.notes == null
        && !node.is(Node.JOIN);
  }

  private boolean hasSucceeded(int dependency) {
    return dependency == 0 || nodes.get(dependency >>> 1).word == Node.SUCCEEDED;
  }

  private boolean linkSlowly(Node node) {
    boolean sound = true;
    // Last first: it tends to end last, so the task waits only once.
    for (int i = 2; i >= 0; i--) {
      int dependency = node.dependency(i);
      if (dependency != 0) {
        Node other = nodes.get(dependency >>> 1);
        if (other.word != Node.SUCCEEDED) {
          if (engine.sweeper.isDue(node)) {
            engine.sweeper.request();
          }
          boolean optional = node.isOutsideWait(dependency, other);
          if (!(optional && node.done()) && other.addWaiter(node)) {
            // Load after the CAS: a sweeper makes a ghost and then takes the waiters.
            if (optional && node.done()) {
              engine.sweeper.request();
            }
            return false;
          }
          sound &= other.word == Node.SUCCEEDED;
        }
      }
    }
    if (sound && node.notes == null && !node.is(Node.JOIN)) {
      return true;
    }
    inheritFailures(node);
    if (node.failure() == null && !node.is(Node.JOIN)) {
      return true;
    }
    if (node.cancelled()) {
      node.failing();
    }
    finish(node);
    return false;
  }

  private void inheritFailures(Node node) {
    for (int i = 0; i < 3; i++) {
      int dependency = node.dependency(i);
      if (dependency != 0 && (dependency & Node.SOFT) == 0) {
        Node other = nodes.get(dependency >>> 1);
        if (other.hasFailed()) {
          node.failing().addCause(other.failure());
        }
      }
    }
  }

  /** Links a task, and queues it if it can start. */
  void advance(Node node) {
    if (link(node)) {
      ready(node);
    }
  }

  /** Queues a task that can start, or a fiber that can go on. */
  void ready(Node node) {
    if (node.queueIndex() != QueueSet.WORK || engine.shuffled) {
      enqueue(node, node.queue());
    } else if (mode == KEEPING && kept == Ring.EMPTY) {
      kept = node.id << 1 | Ring.READY;
    } else {
      offer(node.id);
    }
  }

  /** Puts a task that can start behind the others of a queue. */
  void enqueue(Node node, SharedQueue queue) {
    if (queue.index == QueueSet.WORK && !engine.shuffled) {
      seat.inbox.push(node.id << 1 | Ring.READY);
      engine.sleepers.signal();
    } else if (!queue.add(node)) {
      drop(node);
    }
  }

  /** Lets any thread take a task of the WORK queue that can start. */
  void offer(int id) {
    seat.deque.push(id << 1 | Ring.READY);
    engine.sleepers.signal();
  }

  int takeKept() {
    int entry = kept;
    if (entry != Ring.EMPTY) {
      kept = Ring.EMPTY;
    }
    return entry;
  }

  /** Cancels a task that could start, or the action that a fiber was queued for. */
  void drop(Node node) {
    Pausable started = node.pausable();
    if (started != null) {
      started.abandonVisit(seat);
    } else {
      node.failing();
      finish(node);
    }
  }

  /** Says that no more children will be pushed to a task. */
  void returned(Node node) {
    if (node.pushed == 0 || node.addPending(node.pushed)) {
      finish(node);
    }
  }

  /**
   * Does what {@link #returned} does when {@link #KEEPING}, for a child of the tally's parent that
   * holds no resource and that neither a fiber nor the profiler is told of. Returns false if that
   * has made no other task ready.
   */
  boolean ended(Node task) {
    if (task.pushed == 0) {
      return retireWithAncestors(task);
    }
    if (!descend(task.id, task.pushed)) {
      mode = KEEPING;
      returned(task);
      mode = DIRECT;
    }
    return true;
  }

  private boolean retireWithAncestors(Node task) {
    Node node = task;
    int word = 0;
    while (node.notes == null && (word = node.retire(false)) == 0) {
      if (--count != 0) {
        return false;
      }
      node = nodes.get(parent);
      ascend();
    }
    mode = KEEPING;
    if (word == 0) {
      finish(node);
    } else {
      releaseWaiters(word, null);
      done(node, word);
    }
    mode = DIRECT;
    return true;
  }

  /** Ends a task that has nothing left to wait for, and all that ends with it. */
  void finish(Node node) {
    if (finishing) {
      node.next = toFinish;
      toFinish = node.id;
      return;
    }
    finishing = true;
    try {
      retire(node);
      while (toFinish != 0) {
        Node other = nodes.get(toFinish);
        toFinish = other.next;
        retire(other);
      }
    } finally {
      finishing = false;
    }
  }

  /** Whether a task that is not a child of that one may be waiting for this seat's count. */
  boolean hasCountFor(int otherThan) {
    return !isEmpty() && parent != otherThan;
  }

  /** Hands on what was counted, unless it is for that parent, which cannot finish yet anyway. */
  void flush(int exceptFor) {
    while (hasCountFor(exceptFor)) {
      int innermost = parent;
      int change = count;
      ascend();
      if (change != 0) {
        addPending(innermost, change);
      }
    }
  }

  /** Leaves nothing with this seat that another thread might need. */
  void handOver() {
    mode = DIRECT;
    flush(0);
    if (kept != Ring.EMPTY) {
      offer(takeKept() >>> 1);
    }
  }

  /** Makes a doomed task done, although it keeps its place behind those ahead of it. */
  void skipEarly(Node node) {
    Lifetime lifetime = node.frame().lifetime;
    inheritFailures(node);
    nodes.get(node.parent).failing().addCause(node.failing());
    lifetime.tryBusy();
    int before = node.mark(Node.GHOST);
    if (Node.isDone(before)) {
      lifetime.dropBusy();
    } else {
      engine.sweeper.request();
      done(node, before);
    }
  }

  /** Links the waiters of an unfinished task again, so that the ghosts among them leave it. */
  void relinkWaiters(Node node) {
    releaseWaiters(node.takeWaiters(), null);
  }

  private void retire(Node node) {
    Failure failure = node.failure();
    if (failure != null) {
      engine.sweeper.expectTrouble();
      if (node.parent != 0 && !node.done()) {
        nodes.get(node.parent).failing().addCause(failure);
      }
    }
    if (node.is(Node.ROOT)) {
      retireFrame(node, failure);
      return;
    }
    if (node.is(Node.HOLDER)) {
      node.holding().release(this);
    }
    int word = node.retire(failure != null);
    releaseWaiters(word, failure);
    if ((word & Node.GHOST) == 0) {
      done(node, word);
    } else {
      node.frame().lifetime.dropBusy();
    }
  }

  private void retireFrame(Node root, @Nullable Failure failure) {
    root.frame().finish(failure);
    int word = root.retire(failure != null);
    tellWatchers(root, word);
    releaseWaiters(word, failure);
  }

  private void releaseWaiters(int word, @Nullable Failure failure) {
    // Reversed, so that they become ready in the order in which they began to wait.
    int first = 0;
    for (int id = word >>> Node.WAITER_SHIFT; id != 0; ) {
      Node waiter = nodes.get(id);
      id = waiter.next;
      waiter.next = first;
      first = waiter.id;
    }
    while (first != 0) {
      Node waiter = nodes.get(first);
      first = waiter.next;
      advance(waiter);
    }
    if (failure != null) {
      engine.sweeper.request();
    }
  }

  /** Tells the parent last: until then the frame cannot end, so the record is safe to read. */
  private void done(Node node, int word) {
    tellWatchers(node, word);
    seat.tracing.finished(node);
    if (node.is(Node.HOLDER)) {
      node.holding().endConflicts(seat);
    }
    int above = node.parent;
    if (node.is(Node.FIBER_CHILD)) {
      requireNonNull(nodes.get(above).pausable()).childDone(seat, node);
    }
    if (mode == DIRECT || hasCountFor(above)) {
      addPending(above, -1);
    } else {
      parent = above;
      if (--count == 0) {
        ascend();
        finish(nodes.get(above));
      }
    }
  }

  private void addPending(int task, int change) {
    Node node = nodes.get(task);
    if (node.addPending(change)) {
      finish(node);
    }
  }

  private void tellWatchers(Node node, int word) {
    if ((word & Node.WATCHED) != 0) {
      engine.sleepers.rouseGuests();
      List<Pausable> watchers = node.takeWatchers();
      for (int i = 0; i < watchers.size(); i++) {
        watchers.get(i).poke(seat);
      }
    }
  }
}
