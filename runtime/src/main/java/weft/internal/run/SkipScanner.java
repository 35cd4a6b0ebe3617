package weft.internal.run;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.internal.sync.Sleepers;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.FrameState;
import weft.internal.task.Pausable;
import weft.internal.task.Status;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.HeapReserve;
import weft.internal.util.Platform;

/**
 * After a failure or a cancel, finds the waiting tasks that can never run, and makes them done at
 * once. It scans the frame where that happened, and those that wait for it.
 *
 * <p>It takes only a task that it sees waiting <em>after</em> it has seen why that task is doomed.
 * So whoever ends the task's wait sees the same, and starting a task needs no atomic.
 */
public final class SkipScanner {
  /** Scans may take up one part in so many of a thread's time. */
  private static final int SHARE = 10;

  private final TaskTable tasks;
  private final QueueSet queues;
  private final FrameWaits waits;
  private final Sleepers sleepers;

  /** The frames to scan, linked through themselves. They change under this object's monitor. */
  private volatile @Nullable FrameState first;

  private @Nullable FrameState last;
  private volatile long due = System.nanoTime();

  public SkipScanner(TaskTable tasks, QueueSet queues, FrameWaits waits, Sleepers sleepers) {
    this.tasks = tasks;
    this.queues = queues;
    this.waits = waits;
    this.sleepers = sleepers;
  }

  /** Asks for a scan by the next thread that has time. A needless one does no harm. */
  public void request(FrameState frame) {
    if (!frame.scanWanted) {
      append(frame);
      sleepers.signal();
    }
  }

  private synchronized void append(FrameState frame) {
    if (!frame.scanWanted) {
      frame.scanWanted = true;
      if (last == null) {
        first = frame;
      } else {
        last.nextToScan = frame;
      }
      last = frame;
    }
  }

  private synchronized @Nullable FrameState poll() {
    FrameState frame = first;
    if (frame != null) {
      first = frame.nextToScan;
      last = frame == last ? null : last;
      frame.nextToScan = null;
      frame.scanWanted = false;
    }
    return frame;
  }

  /** The nanoseconds until a scan that was asked for may start; or {@link Sleepers#FOREVER}. */
  long timeUntilDue() {
    if (first == null) {
      return Sleepers.FOREVER;
    }
    // The clock must not decide the order that a seed gives.
    return queues.shuffle != null ? 0 : due - System.nanoTime();
  }

  /** Returns whether it scanned. Each skipped task asks for a scan, so they are rationed. */
  boolean scanIfDue(Completer completer) {
    if (timeUntilDue() > 0) {
      return false;
    }
    long start = System.nanoTime();
    scanRequested(completer);
    long end = System.nanoTime();
    due = end + (end - start) * SHARE;
    return true;
  }

  /** Scans the frames that were asked for until now. */
  private void scanRequested(Completer completer) {
    FrameState newest;
    synchronized (this) {
      newest = last;
    }
    for (FrameState frame = poll(); frame != null; frame = frame == newest ? null : poll()) {
      try {
        scan(frame, completer);
        if (frame.hasWaits) {
          waits.dependentsOf(frame).forEach(dependent -> scan(dependent, completer));
        }
      } catch (OutOfMemoryError | InternalError full) {
        // The tasks are then skipped when their dependencies have ended.
        HeapReserve.releaseIfFull(full);
      }
    }
  }

  /** Does at once what a frame's cancel calls for. */
  public void cancelled(FrameState frame, Completer completer) {
    for (SharedQueue queue : queues.all) {
      queue.purge(frame, completer);
    }
    scan(frame, completer);
  }

  /** Whether a task that waits for a dependency should be done already. */
  public boolean isDue(Task task) {
    if (!task.frame().troubled || task.done()) {
      return false;
    }
    boolean cancelled = task.cancelled();
    boolean failed = task.failure != null;
    boolean waiting = false;
    boolean undecided = false;
    for (int i = 0; i < Task.DEPENDENCIES; i++) {
      int edge = task.edge(i);
      if (edge != Edge.NONE) {
        // Acquire: pairs with the fence before the edges are set, so this is no earlier task's.
        Platform.acquireFence();
        int status = tasks.get(Edge.task(edge)).status;
        waiting |= Status.isLive(status);
        undecided |= !Status.isDone(status);
        failed |= !Edge.isSoft(edge) && Status.hasFailed(status);
      }
    }
    return waiting && (cancelled || (failed && !(undecided && task.is(Flags.WAITS_FOR_ALL))));
  }

  private void scan(FrameState frame, Completer completer) {
    if (frame.lifetime.tryBusy()) {
      try {
        Set<Task> needlesslyAwaited = new LinkedHashSet<>();
        frame.arena.forEachLive(
            task -> {
              scanTask(task, completer);
              addOutsideWaits(task, needlesslyAwaited);
            });
        needlesslyAwaited.forEach(completer::resolveWaitersAgain);
      } finally {
        frame.lifetime.dropBusy();
      }
    }
  }

  private void scanTask(Task task, Completer completer) {
    Pausable fiber = task.pausable();
    if (isDue(task) || servesASkippedTask(task)) {
      completer.skipInLine(task);
    } else if (fiber != null && task.cancelled()) {
      fiber.recheck(completer);
    } else if (task.is(Flags.HOLDER) && task.cancelled() && task.claims().leaveLine(completer)) {
      completer.drop(task);
    }
  }

  /** Whether it is a join that holds further dependencies of a task that was skipped. */
  private boolean servesASkippedTask(Task task) {
    return task.is(Flags.JOIN)
        && task.is(Flags.HIDDEN)
        && !task.is(Flags.WAITS_FOR_ALL)
        && !task.done()
        && tasks.get(task.origin).done();
  }

  /** Adds what a skipped task waits for but need not. */
  private void addOutsideWaits(Task task, Set<Task> to) {
    for (int i = 0; i < Task.DEPENDENCIES && task.done(); i++) {
      int edge = task.edge(i);
      Task other = edge == Edge.NONE ? null : tasks.get(Edge.task(edge));
      if (other != null && task.isOutsideWait(edge, other)) {
        to.add(other);
      }
    }
  }
}
