package weft.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import weft.internal.sync.Sleepers;
import weft.internal.task.Backlog;
import weft.internal.task.Dispatcher;
import weft.internal.task.FrameState;
import weft.internal.task.Pausable;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.Threads;

/**
 * The ready tasks of a named queue. Those of WORK are with the threads instead, unless they are
 * shuffled or have been left to the workers.
 */
public final class SharedQueue {
  public final int index;
  public final String name;
  public final QueueKind kind;
  public final int priority;

  private final Sleepers sleepers;
  private final @Nullable Runnable onReady;

  /** This and the plain fields below change under this object's monitor. */
  private final ReadyList ready;

  /** Whether a task of a queue that runs one at a time is running. */
  private boolean turnTaken;

  /** The number of the task that was last taken. */
  private int lastTaken;

  /** Whether the scheduler has closed, so that no thread will come for a bound queue. */
  private boolean abandoned;

  /** How many tasks could start now. Written last, so that its readers see the two below. */
  private volatile int available;

  private boolean hasFrameWork;
  private boolean hasUrgentWork;

  SharedQueue(
      int index,
      QueueSpec spec,
      TaskTable tasks,
      Sleepers sleepers,
      @Nullable Runnable onReady,
      @Nullable Random shuffle) {
    this.index = index;
    name = spec.name();
    kind = spec.kind();
    priority = spec.priority();
    this.sleepers = sleepers;
    this.onReady = onReady;
    ready = new ReadyList(index, tasks, kind == QueueKind.PARALLEL ? shuffle : null);
  }

  int available() {
    return available;
  }

  /** Whether a task can start, and one is of a frame of the game. */
  boolean hasFrameWork() {
    return available > 0 && hasFrameWork;
  }

  boolean hasUrgentWork() {
    return available > 0 && hasUrgentWork;
  }

  /**
   * Whether it has no other task than one that waits for a resource. That one may still have the
   * turn in which it found the resource taken, but only for a moment.
   */
  synchronized boolean isIdleFor(Task waiter) {
    return ready.size() == 0 && (!turnTaken || lastTaken == waiter.id);
  }

  /** Returns false, and leaves the task to the caller, if it is never to run. */
  boolean add(Task task) {
    synchronized (this) {
      // Under the monitor, so that a cancel's purge cannot pass the task by.
      if (isDropped(task, abandoned)) {
        return false;
      }
      ready.add(task);
      publish();
      if (kind == QueueKind.DEDICATED) {
        notifyAll();
      }
    }
    announce();
    return true;
  }

  /** Takes the oldest task, and the turn of a serial queue. Returns null if none can start. */
  synchronized @Nullable Task poll() {
    return available == 0 ? null : take(ready.oldest());
  }

  /** Likewise, if there is a task of a frame, or else of an urgent frame that passes a test. */
  synchronized @Nullable Task poll(@Nullable FrameState frame, Predicate<FrameState> test) {
    Backlog backlog = find(frame, test);
    // In a serial queue, what is ahead of that task must run first.
    return backlog == null ? null : take(kind == QueueKind.PARALLEL ? backlog : ready.oldest());
  }

  synchronized @Nullable Backlog find(@Nullable FrameState frame, Predicate<FrameState> test) {
    if (available == 0) {
      return null;
    }
    Backlog own = frame == null ? null : ready.of(frame);
    return own != null ? own : ready.findUrgent(test);
  }

  /** Called after each task that was taken. */
  void endTurn() {
    if (kind != QueueKind.PARALLEL) {
      synchronized (this) {
        turnTaken = false;
        publish();
      }
      if (kind == QueueKind.SERIAL && available > 0) {
        announce();
      }
    }
  }

  synchronized void promote(Backlog backlog) {
    ready.promote(backlog);
    publish();
  }

  /** Waits on a dedicated queue's thread. Returns false once the scheduler has closed. */
  synchronized boolean awaitTask() {
    while (available == 0 && !abandoned) {
      try {
        wait();
      } catch (InterruptedException ignored) {
        // Only closing the scheduler ends this thread.
      }
    }
    return available > 0;
  }

  /** Skips the tasks of one frame that are cancelled. */
  void purge(FrameState frame, Dispatcher dispatcher) {
    List<Task> dropped = new ArrayList<>(0);
    synchronized (this) {
      Backlog backlog = ready.of(frame);
      if (backlog != null) {
        ready.extract(backlog, task -> isDropped(task, false), dropped);
        publish();
      }
    }
    dropped.forEach(dispatcher::drop);
  }

  /** Skips the tasks that are cancelled; and all, if it is bound and no thread comes for it. */
  public void purge(Dispatcher dispatcher, boolean unserved) {
    List<Task> dropped = new ArrayList<>(0);
    synchronized (this) {
      for (Backlog backlog : ready.backlogs()) {
        ready.extract(backlog, task -> isDropped(task, unserved), dropped);
      }
      publish();
    }
    dropped.forEach(dispatcher::drop);
  }

  /** From here on a bound queue takes no task, and a dedicated one's thread ends. */
  public synchronized void abandon() {
    abandoned = true;
    notifyAll();
  }

  private boolean isDropped(Task task, boolean unserved) {
    if (!task.cancelled() && !(unserved && kind.isBound())) {
      return false;
    }
    Pausable started = task.pausable();
    return started == null || started.isVisiting();
  }

  private Task take(Backlog backlog) {
    Task task = ready.take(backlog);
    turnTaken = kind != QueueKind.PARALLEL;
    lastTaken = task.id;
    publish();
    return task;
  }

  private void publish() {
    hasFrameWork = ready.hasTasksOfPooledFrames();
    hasUrgentWork = ready.hasUrgentTasks();
    available = turnTaken ? 0 : ready.size();
  }

  private void announce() {
    if (kind == QueueKind.MAIN) {
      sleepers.rouseExternalThreads();
    } else if (!kind.isBound() && priority >= 0 && hasFrameWork) {
      sleepers.signal();
    } else if (!kind.isBound()) {
      sleepers.signalWorker();
      sleepers.rouseExternalThreads();
    }
    if (onReady != null) {
      try {
        onReady.run();
      } catch (Throwable thrown) {
        Threads.uncaught(thrown);
      }
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
