package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.internal.sync.RingEntry;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.Status;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.Deadlines;
import weft.internal.util.Padded;
import weft.internal.util.Platform;

/**
 * What a worker does all its life, and a thread of the user's while it waits: find the next task,
 * run it, or idle.
 */
public final class WorkLoop extends Padded {
  /** Steps between two looks at the chores that are otherwise done when idle. */
  private static final int CHORE_STEPS = 1024;

  final TaskFinder finder;

  private final ThreadContext context;
  private final Completer completer;
  private final TaskRunner runner;
  private final QueuePicker picker;
  private final Idler idler;
  private final TaskTable tasks;
  private final QueueSet queues;
  private final SharedQueue work;
  private final FrameRegistry frames;
  private final SkipScanner skips;
  private final Chore chore;
  private final boolean worker;

  /** What a thread of the user's waits for, and until when. */
  private @Nullable Task goal;

  private long deadline;
  private volatile boolean dismissed;
  private int stepsToChores = CHORE_STEPS;
  private int trims;

  public WorkLoop(
      ThreadContext context,
      TaskFinder finder,
      QueuePicker picker,
      Idler idler,
      TaskTable tasks,
      QueueSet queues,
      FrameRegistry frames,
      SkipScanner skips,
      Chore chore) {
    this.context = context;
    completer = context.completer;
    runner = context.runner;
    this.finder = finder;
    this.picker = picker;
    this.idler = idler;
    this.tasks = tasks;
    this.queues = queues;
    work = queues.all[QueueSet.WORK];
    this.frames = frames;
    this.skips = skips;
    this.chore = chore;
    worker = context.kind == ThreadKind.WORKER;
    idler.until(this::isOver);
  }

  void reinstate() {
    dismissed = false;
  }

  void dismiss() {
    dismissed = true;
    idler.parker.rouse();
  }

  /**
   * Works, in a frame's name, until a task is done or the time is up. Returns whether it is done.
   */
  public boolean await(Task task, FrameState frame, long until) {
    if (!task.done()) {
      goal = task;
      deadline = until;
      picker.wanted.begin(task.frame(), frame);
      picker.ownsMain = queues.isMainThread();
      if (picker.ownsMain) {
        queues.enterMain();
      }
      context.working = true;
      try {
        work();
      } finally {
        if (picker.ownsMain) {
          queues.leaveMain(completer);
        }
        context.working = false;
        picker.wanted.end();
        goal = null;
      }
    }
    return task.done();
  }

  /** Works until the goal is reached or, on a worker, until it is dismissed. */
  void work() {
    try {
      while (!isOver()) {
        if (--stepsToChores < 0) {
          doChores();
        } else if (!step()) {
          idle();
        }
      }
    } finally {
      completer.handOver();
      idler.stopSearching();
    }
  }

  private boolean isOver() {
    Task task = goal;
    return task == null ? dismissed : task.done() || Deadlines.left(deadline) <= 0;
  }

  /** Returns false if there was nothing to do. */
  private boolean step() {
    if (picker.hasWorkAhead()) {
      completer.handOver();
      if (isOver() || runTurn(picker.takeAhead())) {
        return true;
      }
    }
    int entry = finder.takeOwn();
    if (entry == RingEntry.NONE) {
      if (completer.hasCountsBeyond(0)) {
        completer.flushCounts(0);
        return true;
      }
      entry = finder.steal();
      if (entry == RingEntry.NONE) {
        return runTurn(picker.takeForeground(0)) || waitOutBackoff() || runBackground();
      }
    }
    idler.stopSearching();
    runFrom(entry);
    return true;
  }

  /**
   * Runs a task, and then those that are at hand, until something else needs the thread. This is
   * the hot loop: what is rare stays out of it, so the JIT compiles it soon and only once.
   */
  private void runFrom(int first) {
    int entry = first;
    do {
      run(entry);
      if (--stepsToChores < 0 || isOver() || picker.hasWorkAhead()) {
        return;
      }
      entry = finder.takeOwn();
    } while (entry != RingEntry.NONE);
  }

  private void run(int entry) {
    Task task = tasks.get(RingEntry.task(entry));
    if (!RingEntry.isReady(entry) && !completer.resolve(task)) {
      return;
    }
    if (completer.hasCountsBeyond(task.parent)) {
      completer.flushCounts(task.parent);
      completer.offerKept();
      if (isOver()) {
        completer.ready(task);
        return;
      }
    }
    if (dismissed) {
      // Pushed, perhaps, after the call that dismissed this worker had returned.
      completer.ready(task);
    } else if (picker.mayRun(task.frame())) {
      clearInterrupt();
      runner.run(task, work);
    } else {
      completer.enqueue(task, work);
    }
  }

  private boolean runTurn(@Nullable Task task) {
    if (task != null) {
      idler.stopSearching();
      clearInterrupt();
      runner.runTurn(task, picker.from());
    }
    return task != null;
  }

  private boolean runBackground() {
    // A steal can fail although there is work, which goes first.
    return picker.hasBackgroundWork()
        && finder.countWork() == 0
        && runTurn(picker.takeBackground());
  }

  private void clearInterrupt() {
    if (worker) {
      Thread.interrupted();
    }
  }

  /** Sits out the pause that kept it from stealing, if one did. Returns whether one did. */
  private boolean waitOutBackoff() {
    long until = finder.backoff.takeWait();
    if (until == Deadlines.NONE) {
      return false;
    }
    while (Deadlines.left(until) > 0 && !isOver() && !picker.hasWorkAhead()) {
      Platform.onSpinWait();
    }
    return true;
  }

  private void doChores() {
    completer.handOver();
    if (isOver()) {
      // They stay due, or frames of a steady length could end just here every time.
      stepsToChores = 0;
      return;
    }
    stepsToChores = CHORE_STEPS;
    skips.scanIfDue(completer);
    chore.runIfDue(context);
    int entry = isOver() || picker.hasHigherPriorityWork() ? RingEntry.NONE : finder.takeOldest();
    if (entry != RingEntry.NONE) {
      idler.stopSearching();
      runFrom(entry);
    }
  }

  private void idle() {
    if (skips.scanIfDue(completer) || idler.spin()) {
      return;
    }
    chore.runIfDue(context);
    trimIfAsked();
    long limit = chore.sleepLimit(worker);
    if (goal != null) {
      goal.mark(Status.WATCHED);
      limit = Math.min(limit, Deadlines.left(deadline));
    }
    idler.sleep(limit);
  }

  /** Gives back what its rings grew by, after an oversized arena was dropped. */
  public void trimIfAsked() {
    if (trims != frames.trims()) {
      trims = frames.trims();
      finder.trim();
    }
  }
}
