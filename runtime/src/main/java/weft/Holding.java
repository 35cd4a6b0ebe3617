package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The resources of one task. It takes all of them when it starts, or none, so it never waits while
 * it holds one. Tasks below it take an inner lock of each, and those that conflict with it first
 * wait at its gate until its body has returned or paused.
 */
final class Holding {
  /** A claim is the number of a lock, and these two bits. */
  static final int WRITE = 1;

  static final int CONFLICTS = 2;
  static final int LOCK_SHIFT = 2;
  private static final int NONE = -1;

  /** So many claims are put in order as they come. */
  private static final int FEW = 8;

  private final ResourceTable table;
  int holder;

  /** That of the nearest holder above. */
  @Nullable Holding outer;

  private int[] claims = new int[4];
  private int count;
  private volatile boolean acquired;

  /** The lock in whose line it is, or that it was called from and must pass on. */
  private volatile int waitingFor = NONE;

  /** These three are guarded by this object's monitor. */
  private boolean lent;

  private int conflicting;
  private final IntRing gate = new IntRing(2);
  private final AtomicInteger ranges = new AtomicInteger();

  Holding(ResourceTable table) {
    this.table = table;
  }

  void open(int holder, @Nullable Holding outer) {
    this.holder = holder;
    this.outer = outer;
  }

  /** Done for all of a frame's together, which also brings them back to the pusher's core. */
  void reset() {
    outer = null;
    count = 0;
    lent = false;
  }

  void add(int claim) {
    if (count == claims.length) {
      claims = Arrays.copyOf(claims, count * 2);
    }
    int at = count++;
    for (; at > 0 && count <= FEW && claims[at - 1] > claim; at--) {
      claims[at] = claims[at - 1];
    }
    claims[at] = claim;
  }

  /**
   * Puts the claims in one global order, so that rivals cannot trip each other for ever, and merges
   * repeats.
   */
  void normalise() {
    if (count > FEW) {
      Arrays.sort(claims, 0, count);
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (kept > 0 && claims[kept - 1] >>> LOCK_SHIFT == claims[i] >>> LOCK_SHIFT) {
        claims[kept - 1] |= claims[i];
      } else {
        claims[kept++] = claims[i];
      }
    }
    count = kept;
  }

  int count() {
    return count;
  }

  Resource lock(int claim) {
    return table.get(claims[claim] >>> LOCK_SHIFT);
  }

  boolean writes(int claim) {
    return (claims[claim] & WRITE) != 0;
  }

  /** The holder above that a claim conflicts with, or null. */
  @Nullable Holding rival(int claim) {
    return (claims[claim] & CONFLICTS) == 0 ? null : requireNonNull(lock(claim).lender);
  }

  /** The claim on an object, or -1. */
  int claimOn(Object resource) {
    for (int i = 0; i < count; i++) {
      if (lock(i).object == resource) {
        return i;
      }
    }
    return -1;
  }

  boolean isAcquired() {
    return acquired;
  }

  @Nullable Resource awaitedLock() {
    int index = waitingFor;
    return index == NONE ? null : table.get(index);
  }

  /** Returns false if the task must wait, and will be made ready again. */
  boolean acquire(Node node, Flow flow) {
    for (int i = 0; outer != null && i < count; i++) {
      Holding rival = rival(i);
      if (rival != null && rival.waitAtGate(node)) {
        return false;
      }
    }
    Resource calledFrom = takeAwaitedLock();
    FrameState frame = node.frame();
    boolean success = acquireOrJoinLine(flow);
    if (calledFrom != null) {
      callNext(calledFrom, flow);
    }
    if (!success && frame.cancelled) {
      frame.engine.sweeper.request();
    }
    return success;
  }

  private boolean acquireOrJoinLine(Flow flow) {
    while (true) {
      int taken = 0;
      while (taken < count && lock(taken).tryAcquire(writes(taken))) {
        taken++;
      }
      if (taken == count) {
        acquired = true;
        return true;
      }
      releaseFirst(taken, flow);
      if (outer != null && lock(taken).lender == null) {
        // A local object is in use, so it may not be as private as was declared.
        FrameState frame = table.nodes.get(holder).frame();
        frame.engine.patrol.noteRisk(frame);
      }
      waitingFor = lock(taken).index;
      if (lock(taken).join(table.nodes.get(holder), writes(taken))) {
        return false;
      }
      waitingFor = NONE;
    }
  }

  /** Returns whether the task was in a lock's line. If so, the caller must drop it. */
  boolean leaveLine() {
    Resource lock = awaitedLock();
    IntList left = new IntList(1);
    if (lock != null) {
      lock.extract(id -> id == holder, left::add);
    }
    return left.size() > 0;
  }

  /** Called when the task has finished or was skipped. */
  void release(Flow flow) {
    if (acquired) {
      acquired = false;
      releaseFirst(count, flow);
    }
    Resource calledFrom = takeAwaitedLock();
    if (calledFrom != null) {
      callNext(calledFrom, flow);
    }
  }

  private @Nullable Resource takeAwaitedLock() {
    Resource lock = awaitedLock();
    if (lock != null) {
      waitingFor = NONE;
    }
    return lock;
  }

  private void releaseFirst(int claims, Flow flow) {
    for (int i = 0; i < claims; i++) {
      lock(i).release(writes(i));
      callNext(lock(i), flow);
    }
  }

  /**
   * One task at a time is called, and calls the next; but one that not every free thread would take
   * may not run soon, and must not hold back those of another queue.
   */
  private void callNext(Resource lock, Flow flow) {
    for (int id = lock.next(); id != 0; id = lock.next()) {
      Node node = table.nodes.get(id);
      SharedQueue queue = node.queue();
      flow.ready(node);
      if (queue == lock.lineQueue
          || (queue.kind == SharedQueue.Kind.PARALLEL && queue.priority >= 0)) {
        return;
      }
    }
  }

  private synchronized boolean waitAtGate(Node node) {
    if (!lent) {
      gate.add(node.id);
    }
    return !lent;
  }

  /** Lets the conflicting tasks below start. */
  void lend(Flow flow) {
    for (int id = openGate(); id != 0; id = openGate()) {
      flow.ready(table.nodes.get(id));
    }
  }

  private synchronized int openGate() {
    lent = true;
    return gate.size() == 0 ? 0 : gate.poll();
  }

  synchronized boolean isLent() {
    return lent;
  }

  /** Takes the resources back for a paused body, unless a conflicting task is unfinished. */
  synchronized boolean takeBack() {
    lent &= conflicting != 0;
    return conflicting == 0;
  }

  /** Returns how many conflicting tasks below are unfinished. */
  synchronized int addConflicting(int change) {
    conflicting += change;
    return conflicting;
  }

  /** Called when the task is done. */
  void endConflicts(Seat seat) {
    for (int i = 0; outer != null && i < count; i++) {
      Holding rival = rival(i);
      if (rival != null && rival.addConflicting(-1) == 0) {
        Pausable paused = table.nodes.get(rival.holder).pausable();
        if (paused != null) {
          paused.poke(seat);
        }
      }
    }
  }

  /** Returns how many ranges of a parallel for have yet to be run. */
  int addRanges(int change) {
    return ranges.addAndGet(change);
  }
}
