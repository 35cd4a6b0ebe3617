package weft.load;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import weft.Queues;
import weft.Scheduler;
import weft.load.Entry.State;
import weft.load.Step.Stage;

/**
 * Runs the stages of a load on the right threads, and takes them down again.
 *
 * <p>One lock guards all state, and no asset's code runs under it. A step runs on the thread that
 * claims it, so a pushed task that {@code update} or {@code close} has overtaken does nothing.
 */
final class Pipeline {
  /** How long {@code close} waits for running stages before it interrupts or leaves them. */
  private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  /** A scheduler does not say when it loses its workers, so a sleeping update looks this often. */
  private static final long LONGEST_SLEEP_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private final ReentrantLock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();
  private final Load load;
  private final Scheduler scheduler;
  private final List<Entry<?, ?>> entries;
  private final Agenda agenda;
  private final @Nullable History history;
  private final Progress progress;

  /** Steps that have a task on the scheduler and are not yet claimed. */
  private final Set<Step> pushed = new LinkedHashSet<>();

  private final List<Step> running = new ArrayList<>();
  private Scheduler.@Nullable StandIn standIn;
  private boolean schedulerClosed;
  private boolean ended;
  private boolean failureReported;

  private @Nullable Thread updater;

  /** The thread that closed the load, if one has. */
  private @Nullable Thread closer;

  /** Whether {@code close} has stopped waiting, so that a late prepare must release its result. */
  private boolean leftBehind;

  Pipeline(
      Load load,
      Scheduler scheduler,
      List<Entry<?, ?>> entries,
      int maxInFlight,
      @Nullable History history) {
    this.load = load;
    this.scheduler = scheduler;
    this.entries = entries;
    this.history = history;
    agenda = new Agenda(entries, maxInFlight);
    progress =
        new Progress(
            agenda.stagesLeft(), history == null ? null : history.forecast(), System.nanoTime());
  }

  void start() {
    if (entries.isEmpty()) {
      end();
      return;
    }
    lock.lock();
    try {
      standIn = scheduler.standIn();
      feedWorkers();
    } finally {
      lock.unlock();
    }
  }

  boolean update(long budget) {
    long start = System.nanoTime();
    lock.lock();
    try {
      if (closer != null) {
        throw new IllegalStateException("update() was called on a load that is closed.");
      }
      Step own = stepOfThisThread();
      if (own != null) {
        throw new IllegalStateException(
            "update() was called by a stage of "
                + own.entry.name
                + ". List what that asset needs in its dependencies() instead.");
      }
      updater = Thread.currentThread();
      workOrSleep(start, budget);
      progress.advance(lookAtClock());
      if (ended && agenda.hasFailed()) {
        failureReported = true;
        throw Failure.report(agenda.failures());
      }
      return ended;
    } finally {
      lock.unlock();
    }
  }

  private void workOrSleep(long start, long budget) {
    // A sleeper wakes late on a busy machine, so the last part of the budget is not slept.
    long margin = budget / 4;
    long patience = budget / 8;
    long lastWork = start;
    while (!ended && closer == null) {
      feedWorkers();
      Step step = nextForUpdate();
      if (step != null) {
        runHere(step);
        lastWork = System.nanoTime();
      } else {
        // Workers that have a backlog do not need this thread, and the frame can use the time.
        long now = System.nanoTime();
        long sleep = budget - margin - (now - start);
        if (!pushed.isEmpty()) {
          sleep = Math.min(sleep, patience - (now - lastWork));
        }
        if (sleep <= 0 || !sleep(Math.min(sleep, LONGEST_SLEEP_NANOS))) {
          return;
        }
      }
      if (System.nanoTime() - start >= budget) {
        return;
      }
    }
  }

  /** Returns false, and keeps the flag, if this thread is interrupted. */
  @SuppressWarnings("WaitNotInLoop") // Each caller loops.
  private boolean sleep(long nanos) {
    try {
      long unused = changed.awaitNanos(nanos);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private @Nullable Step nextForUpdate() {
    Step create = agenda.nextCreate();
    if (create != null) {
      return create;
    }
    Step oldest = pushed.isEmpty() ? null : pushed.iterator().next();
    if (oldest != null && oldest.task != null && oldest.task.isDone()) {
      schedulerClosed = true; // Nothing else ends a task that has not claimed its step.
    }
    if (hasWorkers()) {
      return null;
    }
    return pushed.remove(oldest) ? oldest : agenda.nextInBackground();
  }

  private boolean hasWorkers() {
    return !schedulerClosed && scheduler.threads() > 1;
  }

  /**
   * Keeps a task waiting for each worker and no more, so that the agenda decides the order. With no
   * workers it pushes none: a frame that waits would take it.
   */
  private void feedWorkers() {
    while (closer == null && hasWorkers() && pushed.size() < scheduler.threads()) {
      Step step = agenda.nextInBackground();
      if (step == null) {
        return;
      }
      pushed.add(step);
      try {
        step.task =
            scheduler
                .detached()
                .on(Queues.BACKGROUND)
                .push(step.entry.name, scope -> runOnWorker(step));
      } catch (IllegalStateException closed) {
        schedulerClosed = true;
        changed.signalAll();
      }
    }
  }

  private void runOnWorker(Step step) {
    lock.lock();
    try {
      if (closer != null || !pushed.remove(step)) {
        return;
      }
      claim(step);
      feedWorkers();
    } finally {
      lock.unlock();
    }
    complete(step, step.run(load));
  }

  /** Called with the lock, which it gives up meanwhile. */
  private void runHere(Step step) {
    claim(step);
    lock.unlock();
    try {
      Throwable[] thrown = new Throwable[1];
      try {
        scheduler.runHere(step.entry.name, () -> thrown[0] = step.run(load));
      } catch (RuntimeException refusal) {
        thrown[0] = step.abandon(refusal);
      }
      complete(step, thrown[0]);
    } finally {
      lock.lock();
    }
  }

  private void claim(Step step) {
    step.thread = Thread.currentThread();
    step.claimedAt = System.nanoTime();
    step.entry.state = step.stage.running;
    running.add(step);
  }

  private void complete(Step step, @Nullable Throwable thrown) {
    boolean late;
    boolean last;
    lock.lock();
    try {
      if (step.interruptedByClose) {
        Thread.interrupted();
      }
      step.usesValues = false;
      late = leftBehind;
      if (closer == null) {
        if (thrown == null) {
          agenda.succeeded(step);
        } else {
          agenda.failed(step, thrown);
        }
        progress.stagesLeft(agenda.stagesLeft(), System.nanoTime());
        feedWorkers();
      }
      last = closer == null && agenda.stagesLeft() == 0;
      if (!last) {
        running.remove(step);
      }
      if (step.stage == Stage.PREPARE || closer != null || !hasWorkers()) {
        changed.signalAll();
      }
    } finally {
      lock.unlock();
    }
    if (last) {
      end();
    } else if (late) {
      step.entry.release();
    } else if (step.closes) {
      takeDown();
    }
  }

  /**
   * Runs on the thread of the last stage, so that no update waits for the disk if it can help it.
   */
  private void end() {
    try {
      if (history != null && !agenda.hasFailed()) {
        history.record(progress.measured());
      }
    } finally {
      lock.lock();
      try {
        running.clear();
        ended = true;
        dismissStandIn();
        changed.signalAll();
      } finally {
        lock.unlock();
      }
    }
  }

  float progress() {
    lock.lock();
    try {
      if (ended) {
        return 1;
      }
      return closer == null ? progress.advance(lookAtClock()) : progress.shown();
    } finally {
      lock.unlock();
    }
  }

  long remainingNanos() {
    lock.lock();
    try {
      return ended || closer != null ? 0 : progress.remaining(lookAtClock());
    } finally {
      lock.unlock();
    }
  }

  /** Returns the time, and tells the progress how long the oldest running stage has taken. */
  private long lookAtClock() {
    long now = System.nanoTime();
    progress.longestRunning(running.isEmpty() ? 0 : now - running.get(0).claimedAt);
    return now;
  }

  <T extends @Nullable Object> T valueOf(Entry<?, T> entry) {
    lock.lock();
    try {
      // A dispose may still get what its asset depends on.
      if (closer != null
          && !(closer.equals(Thread.currentThread()) && entry.state == State.LOADED)) {
        throw new IllegalStateException(
            "Asset " + entry.name + " is not loaded: its load is closed.");
      }
      if (entry.failure != null) {
        throw entry.failure.explain(entry);
      }
      Step own = stepOfThisThread();
      if (entry.state != State.LOADED) {
        throw new IllegalStateException(
            String.format(
                "Asset %s is not loaded yet: it %s. %s",
                entry.name,
                entry.state.description,
                own == null
                    ? "Call update() until it returns true."
                    : "List it in the dependencies() of " + own.entry.name + "."));
      }
      if (own != null) {
        own.usesValues = true;
      } else if (!Thread.currentThread().equals(updater)) {
        // This may be a thread that some prepare has handed work to.
        for (int i = 0; i < running.size(); i++) {
          running.get(i).usesValues = true;
        }
      }
      return entry.value();
    } finally {
      lock.unlock();
    }
  }

  private @Nullable Step stepOfThisThread() {
    for (int i = running.size() - 1; i >= 0; i--) {
      if (running.get(i).isOnThisThread()) {
        return running.get(i);
      }
    }
    return null;
  }

  void close() {
    lock.lock();
    try {
      if (closer != null) {
        return;
      }
      closer = Thread.currentThread();
      dismissStandIn();
      changed.signalAll();
      Step own = stepOfThisThread();
      if (own != null) {
        own.closes = true;
        return;
      }
    } finally {
      lock.unlock();
    }
    takeDown();
  }

  private void dismissStandIn() {
    if (standIn != null) {
      standIn.close();
      standIn = null;
    }
  }

  private void takeDown() {
    List<Entry<?, ?>> idle = new ArrayList<>(entries);
    lock.lock();
    try {
      awaitRunningStages();
      leftBehind = true;
      for (Step step : running) {
        if (step.stage == Stage.PREPARE) {
          idle.remove(step.entry);
        }
      }
    } finally {
      lock.unlock();
    }
    if (!failureReported && agenda.hasFailed()) {
      Log.warn(
          "A load was closed before update() reported this", Failure.report(agenda.failures()));
    }
    List<Failure> failures = new ArrayList<>();
    for (int i = idle.size() - 1; i >= 0; i--) {
      Entry<?, ?> entry = idle.get(i);
      entry.state = State.DISPOSED; // Without the lock: after close only this thread reads it.
      attempt(entry, entry::release, failures);
      attempt(entry, entry::dispose, failures);
    }
    if (!failures.isEmpty()) {
      throw Failure.report(failures);
    }
  }

  private void awaitRunningStages() {
    boolean interrupted = false;
    long deadline = System.nanoTime() + GRACE_NANOS;
    while (!running.isEmpty() && deadline - System.nanoTime() > 0) {
      if (!sleep(deadline - System.nanoTime())) {
        interrupted = Thread.interrupted();
      }
    }
    for (Step step : running) {
      if (step.usesValues && step.stage != Stage.CREATE && step.thread != null) {
        step.interruptedByClose = true;
        step.thread.interrupt();
      }
    }
    while (running.stream().anyMatch(step -> step.usesValues)) {
      changed.awaitUninterruptibly();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static void attempt(Entry<?, ?> entry, Runnable cleanUp, List<Failure> failures) {
    try {
      cleanUp.run();
    } catch (Throwable thrown) {
      failures.add(new Failure(entry, thrown));
    }
  }
}
