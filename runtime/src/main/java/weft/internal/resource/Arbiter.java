package weft.internal.resource;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import weft.internal.run.FrameWaits;
import weft.internal.run.QueueSet;
import weft.internal.task.Dispatcher;
import weft.internal.task.FrameState;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.HeapReserve;

/**
 * Decides who gets a lock that tasks wait for. Its monitor guards all waiting; a task that finds
 * its locks free never comes here.
 *
 * <p><b>No deadlock.</b> A task takes all its locks or none, so it never waits while it holds one.
 *
 * <p><b>No starvation.</b> A task that has to wait draws a ticket. Once it is first in its line it
 * <em>reserves</em> all its locks, and younger tasks that conflict with it wait. So the oldest
 * waits for holders alone. A task that is called to a queue which may not run it soon gives its
 * reservations up. If it is overtaken for that, it keeps them the next time, unless its queue runs
 * only when the user says so.
 *
 * <p><b>Frames go on.</b> A detached task that waits for a detached holder, however indirectly, is
 * <em>stalled</em>: it may wait for many frames. So it keeps no task of a frame out.
 */
final class Arbiter {
  private final LockTable locks;
  private final TaskTable tasks;
  private final QueueSet queues;
  private final FrameWaits waits;

  /** Locks whose lines may be able to move, linked through {@link Lock#nextToReview}. */
  private @Nullable Lock toReview;

  /** The tasks that were called to MAIN while its thread was waiting. */
  private final List<ResourceClaims> calledToMain = new ArrayList<>(32);

  private volatile boolean anyCalledToMain;
  private @Nullable Line freeLines;
  private long tickets;

  /** The tasks to make ready once the monitor is left, linked through {@link Task#next}. */
  private int called;

  private @Nullable FrameState waitingFrame;

  @SuppressWarnings("UnnecessaryLambda") // A new one for each call would be garbage.
  private final Consumer<ResourceClaims> noteWaitFor =
      holder -> noteWait(requireNonNull(waitingFrame), holder);

  Arbiter(LockTable locks, TaskTable tasks, QueueSet queues, FrameWaits waits) {
    this.locks = locks;
    this.tasks = tasks;
    this.queues = queues;
    this.waits = waits;
    for (int i = 0; i < 32; i++) {
      free(new Line());
    }
  }

  /** Takes all of a task's locks, or puts it in a line. Returns whether it took them. */
  boolean acquireOrWait(ResourceClaims claims, Dispatcher dispatcher) {
    Claim blocked;
    int toCall;
    synchronized (this) {
      if (claims.ticket == 0) {
        claims.ticket = ++tickets;
        for (int i = 0; i < claims.count; i++) {
          locks.addWaiter(claims.claim(i));
        }
      }
      blocked = firstBlocked(claims);
      claims.overtaken = claims.line != null;
      leaveLine(claims);
      if (blocked == null) {
        takeAll(claims);
      } else {
        join(blocked);
      }
      toCall = review();
    }
    call(toCall, dispatcher);
    return blocked == null;
  }

  /** Called after a lock that has waiters was released. */
  void released(Lock lock, Dispatcher dispatcher) {
    int toCall;
    synchronized (this) {
      reviewLater(lock);
      toCall = review();
    }
    call(toCall, dispatcher);
  }

  /**
   * Ends the wait of a task that will not run. Returns whether it did.
   *
   * @param evenIfCalled false where the task may be in a queue, whose taker must then drop it
   */
  boolean abandon(ResourceClaims claims, boolean evenIfCalled, Dispatcher dispatcher) {
    int toCall;
    synchronized (this) {
      Line line = claims.line;
      if (line == null || (line.called == claims && !evenIfCalled)) {
        return false;
      }
      ResourceClaims behind = line.called == claims ? line.head : claims.nextInLine;
      leaveLine(claims);
      stopWaiting(claims);
      if (behind != null && frameOf(behind) != frameOf(claims)) {
        noteWaits(behind, line);
      }
      toCall = review();
    }
    call(toCall, dispatcher);
    return true;
  }

  /** Called when MAIN's thread stops waiting: what it has not run must hold nobody up. */
  void mainWasLeft(Dispatcher dispatcher) {
    if (anyCalledToMain) {
      int toCall;
      synchronized (this) {
        while (!calledToMain.isEmpty()) {
          ResourceClaims claims = calledToMain.remove(calledToMain.size() - 1);
          claims.startsPromptly = false;
          unreserve(claims);
          reviewLater(claims.awaited().lock());
        }
        anyCalledToMain = false;
        toCall = review();
      }
      call(toCall, dispatcher);
    }
  }

  /** The tasks that hold the lock that a task is in line for. */
  synchronized List<Task> holdersAwaitedBy(ResourceClaims claims) {
    List<Task> holders = new ArrayList<>();
    if (claims.line != null && claims.line.called != claims) {
      locks.forEachHolder(claims.awaited().lock(), holder -> holders.add(tasks.get(holder.holder)));
    }
    return holders;
  }

  private @Nullable Claim firstBlocked(ResourceClaims claims) {
    for (int i = 0; i < claims.count; i++) {
      if (isBlocked(claims.claim(i))) {
        return claims.claim(i);
      }
    }
    return null;
  }

  private boolean isBlocked(Claim claim) {
    // An older task may be waiting for the holder that a local claim is below.
    return !locks.admits(claim) || (!claim.isLocal() && olderRival(claim) != null);
  }

  /** A waiting task that must have the lock first. */
  private static @Nullable ResourceClaims olderRival(Claim claim) {
    Claim ofFrame = claim.lock().reservation(false);
    Claim ofDetached = claim.lock().reservation(true);
    if (ofDetached != null && goesBefore(ofDetached, claim)) {
      return ofDetached.owner;
    } else if (ofFrame != null && goesBefore(ofFrame, claim)) {
      return ofFrame.owner;
    }
    for (Line line = claim.lock().firstLine; line != null; line = line.next) {
      ResourceClaims first = line.first();
      boolean comesSoon =
          line.called == null || first.startsPromptly || first.queue == claim.owner.queue;
      if (comesSoon && goesBefore(first.awaited(), claim)) {
        return first;
      }
    }
    return null;
  }

  private static boolean goesBefore(Claim one, Claim other) {
    return one.owner.ticket < other.owner.ticket
        && one.conflictsWith(other)
        && (other.owner.detached || !one.owner.stalled);
  }

  private void takeAll(ResourceClaims claims) {
    for (int i = 0; i < claims.count; i++) {
      Claim claim = claims.claim(i);
      locks.take(claim);
      if (claims.detached) {
        // Those that wait here may be stalled now.
        reviewLater(claim.lock());
      }
      for (Line line = claim.lock().firstLine; line != null; line = line.next) {
        noteWait(frameOf(line.first()), claims);
      }
    }
    stopWaiting(claims);
  }

  private void stopWaiting(ResourceClaims claims) {
    unreserve(claims);
    claims.ticket = 0;
    for (int i = 0; i < claims.count; i++) {
      locks.removeWaiter(claims.claim(i));
    }
  }

  private void join(Claim claim) {
    ResourceClaims claims = claim.owner;
    Line line = lineOf(claim);
    ResourceClaims head = line.head;
    claims.awaited = claim;
    claims.line = line;
    unreserve(claims);
    if (head != null && claims.ticket < head.ticket) {
      unreserve(head);
      line.addFirst(claims);
      noteWait(frameOf(head), claims);
    } else {
      line.addLast(claims);
    }
    noteWaits(claims, line);
    if (line.head == claims) {
      reviewLater(claim.lock());
    }
  }

  /** A task waits for the one ahead of it, and the head of a line for the holders too. */
  private void noteWaits(ResourceClaims claims, Line line) {
    ResourceClaims ahead = line.head == claims ? line.called : claims.previousInLine;
    if (ahead != null) {
      noteWait(frameOf(claims), ahead);
    }
    if (line.head == claims) {
      waitingFrame = frameOf(claims);
      locks.forEachHolder(claims.awaited().lock(), noteWaitFor);
      waitingFrame = null;
    }
  }

  private Line lineOf(Claim claim) {
    Lock lock = claim.lock();
    Line line = lock.firstLine;
    while (line != null && !line.isFor(claim)) {
      line = line.next;
    }
    if (line == null) {
      line = freeLines != null ? freeLines : newLine();
      freeLines = line.next;
      line.assignTo(claim);
      line.next = lock.firstLine;
      lock.firstLine = line;
    }
    return line;
  }

  private static Line newLine() {
    try {
      return new Line();
    } catch (OutOfMemoryError full) {
      HeapReserve.releaseIfFull(full);
      return new Line();
    }
  }

  private void leaveLine(ResourceClaims claims) {
    Line line = claims.line;
    if (line == null) {
      return;
    }
    Lock lock = claims.awaited().lock();
    if (line.called == claims && claims.startsPromptly && claims.queue == queues.main.index) {
      calledToMain.remove(claims);
    }
    line.remove(claims);
    claims.line = null;
    claims.awaited = null;
    claims.stalled = false;
    reviewLater(lock);
    if (line.isEmpty()) {
      if (lock.firstLine == line) {
        lock.firstLine = line.next;
      }
      for (Line before = lock.firstLine; before != null; before = before.next) {
        before.next = before.next == line ? line.next : before.next;
      }
      free(line);
    }
  }

  private void free(Line line) {
    line.next = freeLines;
    freeLines = line;
  }

  private static void reserve(ResourceClaims claims) {
    for (int i = 0; i < claims.count; i++) {
      Claim claim = claims.claim(i);
      Claim present = claim.lock().reservation(claims.detached);
      if (present == null || claims.ticket < present.owner.ticket) {
        claim.lock().setReservation(claims.detached, claim);
      }
    }
  }

  private void unreserve(ResourceClaims claims) {
    for (int i = 0; i < claims.count; i++) {
      Claim claim = claims.claim(i);
      if (claim.lock().reservation(claims.detached) == claim) {
        claim.lock().setReservation(claims.detached, null);
        reviewLater(claim.lock());
      }
    }
  }

  private void reviewLater(Lock lock) {
    if (!lock.toReview && lock.firstLine != null) {
      lock.toReview = true;
      lock.nextToReview = toReview;
      toReview = lock;
    }
  }

  /** Calls the head of each line that could now have its lock. Returns the first to be called. */
  private int review() {
    while (toReview != null) {
      Lock lock = toReview;
      toReview = lock.nextToReview;
      lock.nextToReview = null;
      lock.toReview = false;
      for (Line line = lock.firstLine; line != null; line = line.next) {
        if (line.called == null) {
          reviewHead(line, line.first());
        }
      }
    }
    int first = called;
    called = 0;
    return first;
  }

  private void reviewHead(Line line, ResourceClaims head) {
    Claim claim = head.awaited();
    if (head.detached) {
      updateStalled(head);
    }
    if (isBlocked(claim)) {
      ResourceClaims rival = olderRival(claim);
      if (rival != null) {
        noteWait(frameOf(head), rival);
      }
      reserve(head);
      return;
    }
    line.remove(head);
    line.called = head;
    boolean onMain = head.queue == queues.main.index;
    // Store, then load: MAIN's thread says that it has left, and then reads this.
    anyCalledToMain = anyCalledToMain || onMain;
    Task task = tasks.get(head.holder);
    head.startsPromptly =
        queues.startsPromptly(task) || (head.overtaken && queues.of(task).kind.runsByItself());
    if (!head.startsPromptly) {
      unreserve(head);
      reviewLater(claim.lock());
    } else {
      reserve(head);
      if (onMain) {
        calledToMain.add(head);
      }
    }
    task.next = called;
    called = head.holder;
  }

  /** A change matters to all that wait at any of its locks. */
  private void updateStalled(ResourceClaims head) {
    Claim claim = head.awaited();
    ResourceClaims rival = claim.isLocal() ? null : olderRival(claim);
    boolean stalled = (rival != null && rival.stalled) || locks.hasDetachedHolderAgainst(claim);
    if (head.stalled != stalled) {
      head.stalled = stalled;
      for (int i = 0; i < head.count; i++) {
        reviewLater(head.claim(i).lock());
      }
    }
  }

  /** Outside the monitor, as a queue may call the user's code. */
  private void call(int first, Dispatcher dispatcher) {
    for (int id = first; id != 0; ) {
      Task task = tasks.get(id);
      id = task.next;
      dispatcher.ready(task);
    }
  }

  private void noteWait(FrameState frame, ResourceClaims awaited) {
    try {
      waits.add(frame, tasks.get(awaited.holder));
    } catch (OutOfMemoryError full) {
      // The note only makes the awaited task run sooner. To lose the waiter would hang its frame.
      HeapReserve.releaseIfFull(full);
    }
  }

  private FrameState frameOf(ResourceClaims claims) {
    return tasks.get(claims.holder).frame();
  }
}
