package weft.internal.resource;

import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import weft.internal.run.FrameWaits;
import weft.internal.run.QueueSet;
import weft.internal.run.SkipScanner;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadContexts;
import weft.internal.sync.HolderSlot;
import weft.internal.task.Dispatcher;
import weft.internal.task.FrameState;
import weft.internal.task.RiskyFrames;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.IdentityTable;

/**
 * Gives tasks their resources as they start.
 *
 * <p>The frames' own tasks are ordered among themselves by push order, so they need locks only
 * against <em>outsiders</em>: detached tasks, and the children of tasks. One that ends with its
 * body therefore takes none unless an outsider is about. It shows itself in its thread's {@link
 * HolderSlot}, and then looks for outsiders; an outsider counts itself in, and then takes the locks
 * of every task that it finds in a slot. One of the two sees the other.
 */
public final class ResourceLocks {
  /** Outsiders are counted by a hash of their resources. A power of two. */
  private static final int COUNTERS = 1024;

  final LockTable table = new LockTable();
  final TaskTable tasks;

  private final Arbiter arbiter;
  private final ThreadContexts contexts;
  private final SkipScanner skips;
  private final RiskyFrames risky;
  private final AtomicIntegerArray outsiders = new AtomicIntegerArray(COUNTERS);

  /** Spares a game that never has an outsider the look at the counters. */
  private volatile boolean hadOutsider;

  public ResourceLocks(
      TaskTable tasks,
      ThreadContexts contexts,
      QueueSet queues,
      FrameWaits waits,
      SkipScanner skips,
      RiskyFrames risky) {
    this.tasks = tasks;
    this.contexts = contexts;
    this.skips = skips;
    this.risky = risky;
    arbiter = new Arbiter(table, tasks, queues, waits);
    queues.whenMainIsLeft(arbiter::mainWasLeft);
  }

  /** Returns whether an ordered task that ends with its body may run with no locks. */
  boolean tryEnterSlot(ResourceClaims claims, Task task, Dispatcher dispatcher) {
    HolderSlot slot = dispatcher.holderSlot();
    if (!slot.isEmpty() || hasOutsider(claims)) {
      return false;
    }
    slot.enter(task.id);
    if (hasOutsider(claims)) {
      leaveSlot(claims, dispatcher);
      return false;
    }
    return true;
  }

  void leaveSlot(ResourceClaims claims, Dispatcher dispatcher) {
    if (dispatcher.holderSlot().leave()) {
      // The outsider that inflated the slot has taken all the locks once it leaves this monitor.
      int taken;
      synchronized (arbiter) {
        taken = claims.count;
      }
      releaseFirst(taken, claims, dispatcher);
      claims.unbind();
    }
  }

  private boolean hasOutsider(ResourceClaims claims) {
    for (int i = 0; hadOutsider && i < claims.count; i++) {
      if (outsiders.get(counterOf(claims.resource(i))) != 0) {
        return true;
      }
    }
    return false;
  }

  private static int counterOf(Object resource) {
    return IdentityTable.hash(resource, 0) & (COUNTERS - 1);
  }

  /**
   * Counts an outsider in or out. Returns whether it has any claim that is not on an inner lock.
   */
  boolean countOutsider(ResourceClaims claims, int change) {
    boolean any = false;
    for (int i = 0; i < claims.count; i++) {
      if (claims.claim(i).holderAbove == null) {
        any = true;
        if (!hadOutsider) {
          hadOutsider = true;
        }
        outsiders.getAndAdd(counterOf(claims.resource(i)), change);
      }
    }
    return any;
  }

  /** Takes the locks of each task that runs without them. */
  void inflateSlots() {
    for (ThreadContext context : contexts.all()) {
      HolderSlot slot = context.completer.holderSlot();
      if (!slot.isEmpty()) {
        synchronized (arbiter) {
          int holder = slot.inflate();
          if (holder != 0) {
            takeFor(tasks.get(holder));
          }
        }
      }
    }
  }

  private void takeFor(Task holder) {
    ResourceClaims claims = (ResourceClaims) holder.claims();
    claims.bind(holder);
    for (int i = 0; i < claims.count; i++) {
      table.take(claims.claim(i));
    }
  }

  /** Takes all of a task's locks. Returns false if it waits in a line instead. */
  boolean acquire(ResourceClaims claims, Task task, Dispatcher dispatcher) {
    if (claims.ticket == 0) {
      int taken = 0;
      while (taken < claims.count && table.tryTake(claims.claim(taken))) {
        taken++;
      }
      if (taken == claims.count) {
        return true;
      }
      releaseFirst(taken, claims, dispatcher);
    }
    FrameState frame = task.frame();
    for (int i = 0; i < claims.count; i++) {
      if (claims.claim(i).isLocal()) {
        // A local object may be in use, and so not be as private as was declared.
        risky.add(frame);
      }
    }
    if (arbiter.acquireOrWait(claims, dispatcher)) {
      return true;
    }
    if (frame.cancelled) {
      skips.request(frame);
    }
    return false;
  }

  void releaseFirst(int count, ResourceClaims claims, Dispatcher dispatcher) {
    for (int i = 0; i < count; i++) {
      Lock awaited = table.release(claims.claim(i));
      if (awaited != null) {
        arbiter.released(awaited, dispatcher);
      }
    }
  }

  boolean abandon(ResourceClaims claims, boolean evenIfCalled, Dispatcher dispatcher) {
    return arbiter.abandon(claims, evenIfCalled, dispatcher);
  }

  List<Task> holdersAwaitedBy(ResourceClaims claims) {
    return arbiter.holdersAwaitedBy(claims);
  }

  /** Gives back the memory of a table that is not in use. */
  public void trim() {
    table.trim();
  }
}
