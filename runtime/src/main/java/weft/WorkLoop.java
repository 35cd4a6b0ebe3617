package weft;

import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a worker does all its life, and a guest while it waits: find the next task, run it, or idle.
 */
final class WorkLoop extends Padded {
  /** Steps between two looks at the chores that are otherwise done when idle. */
  private static final int CHORE_STEPS = 1024;

  /** How long to spin before sleeping, with and without a frame under way. A wake costs 85 µs. */
  private static final long SPIN_IN_FRAME = 300_000;

  private static final long SPIN = 30_000;

  private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

  private final Seat seat;
  private final Engine engine;
  private final QueueSet queues;
  private final Flow flow;
  private final Sprint sprint;
  private final Sleepers.Bed bed;
  private final BooleanSupplier wakeCondition = this::hasReasonToWake;
  private final boolean worker;

  /** What a guest waits for, until when, and in which frame's name. */
  private @Nullable Node goal;

  private @Nullable FrameState waitingFrame;
  private long deadline;
  private boolean ownsMain;
  private volatile boolean dismissed;
  private boolean searching;
  private int choresDue = CHORE_STEPS;
  private int turns;
  private int trims;

  WorkLoop(Seat seat) {
    this.seat = seat;
    engine = seat.engine;
    queues = engine.queues;
    flow = seat.flow;
    sprint = new Sprint(seat, this);
    worker = seat.kind == Seat.Kind.WORKER;
    bed = engine.sleepers.newBed(worker);
  }

  /** Only while its seat is working. */
  boolean ownsMain() {
    return ownsMain;
  }

  /** Any thread. A hint of its progress, so it needs no ordering. */
  int steps() {
    return sprint.steps;
  }

  void hire() {
    dismissed = false;
  }

  void dismiss() {
    dismissed = true;
    bed.rouse();
  }

  /** Works until a task is done or the time is up. Returns whether it is done. */
  boolean await(Node task, FrameState frame, long until) {
    if (!task.done()) {
      goal = task;
      waitingFrame = frame;
      deadline = until;
      ownsMain = queues.isMain(Thread.currentThread());
      seat.working = true;
      try {
        work();
      } finally {
        seat.working = false;
        goal = null;
        waitingFrame = null;
      }
    }
    return task.done();
  }

  /** Works until the goal is reached or, on a worker, until it is dismissed. */
  void work() {
    try {
      while (!isOver()) {
        if (++sprint.steps - choresDue >= 0) {
          choresDue = sprint.steps + CHORE_STEPS;
          doChores();
        } else if (!step()) {
          idle();
        }
      }
    } finally {
      flow.handOver();
      stopSearching();
    }
  }

  boolean isDismissed() {
    return dismissed;
  }

  /** Whether the thread has something more urgent to do than tasks of the WORK queue. */
  boolean isNeeded() {
    return isOver() || hasWorkAhead();
  }

  boolean isOver() {
    Node task = goal;
    return task == null ? dismissed : task.done() || Deadlines.left(deadline) <= 0;
  }

  /** Returns false if there was nothing to do. */
  private boolean step() {
    if (hasWorkAhead() && runAhead()) {
      return true;
    }
    int entry = flow.takeKept();
    if (entry == Ring.EMPTY) {
      entry = sprint.takeOwn();
    }
    if (entry == Ring.EMPTY) {
      if (flow.hasCountFor(0)) {
        flow.mode = Flow.KEEPING;
        flow.flush(0);
        flow.mode = Flow.DIRECT;
        return true;
      }
      entry = sprint.steal();
      if (entry == Ring.EMPTY) {
        return runFirstOf(queues.foreground, Integer.MIN_VALUE)
            || sprint.waitIfHoldingBack()
            || runBackground();
      }
      runStolen(entry);
    } else {
      run(entry);
    }
    return true;
  }

  private boolean hasWorkAhead() {
    return hasMainWork() || QueueSet.haveWork(queues.foreground);
  }

  private boolean hasMainWork() {
    return ownsMain && queues.main.available() > 0;
  }

  private void runStolen(int entry) {
    if (dismissed) {
      // Pushed, perhaps, after the call that dismissed this worker had returned.
      seat.inbox.push(entry);
      engine.sleepers.signal();
    } else {
      run(entry);
    }
  }

  /** Takes an entry of the WORK queue for a drain. */
  int takeAny() {
    int entry = sprint.takeOwn();
    return entry != Ring.EMPTY ? entry : sprint.takeOldest();
  }

  private void run(int entry) {
    stopSearching();
    int most =
        goal != null && deadline != Deadlines.NONE ? 1 : Math.max(1, choresDue - sprint.steps);
    sprint.run(entry, most, goal, ownsMain ? queues.main : null);
  }

  /**
   * Runs a task that goes before those of WORK, with which other queues of priority 0 take turns.
   */
  private boolean runAhead() {
    Random shuffle = queues.shuffle;
    if (shuffle != null) {
      int choice = shuffle.nextInt(queues.foreground.length + 1);
      if (choice < queues.foreground.length || ownsMain) {
        runFrom(choice < queues.foreground.length ? queues.foreground[choice] : queues.main);
      }
      // If that queue was empty, the next step chooses again.
      return true;
    }
    return (ownsMain && runFrom(queues.main)) || runFirstOf(queues.foreground, ++turns & 1);
  }

  private boolean runFirstOf(SharedQueue[] choice, int lowestPriority) {
    for (SharedQueue queue : choice) {
      if (queue.priority >= lowestPriority && runFrom(queue)) {
        return true;
      }
    }
    return false;
  }

  private boolean runFrom(SharedQueue queue) {
    if (queue.available() == 0) {
      return false;
    }
    flow.handOver();
    return isOver() || runTaken(queue.poll(), queue);
  }

  private boolean runTaken(@Nullable Node node, SharedQueue queue) {
    if (node == null) {
      return false;
    }
    beforeTask();
    try {
      seat.runner.run(node, queue, Flow.DIRECT);
    } finally {
      queue.endTurn();
    }
    return true;
  }

  private boolean runBackground() {
    // A thief that spares its victim finds nothing although there is work.
    if (!QueueSet.haveWork(queues.background) || engine.seats.haveWork()) {
      return false;
    }
    if (goal != null && waitingFrame != null && hasOwnBackgroundWork()) {
      for (SharedQueue queue : queues.background) {
        if (runTaken(queue.pollOf(goal.frame(), waitingFrame), queue)) {
          return true;
        }
      }
    }
    return takesAnyBackgroundWork() && runFirstOf(queues.background, Integer.MIN_VALUE);
  }

  private boolean takesAnyBackgroundWork() {
    return worker || engine.threads == 1 || engine.closed;
  }

  private boolean hasOwnBackgroundWork() {
    return goal != null
        && waitingFrame != null
        && goal.frame().readyInBackground.get() + waitingFrame.readyInBackground.get() > 0;
  }

  private void beforeTask() {
    stopSearching();
    if (worker) {
      Thread.interrupted();
    }
  }

  private void stopSearching() {
    if (searching) {
      searching = false;
      // Pushers counted on this thread to find their work, so it must pass that on.
      if (engine.sleepers.stopSearching()
          && (hasSharedWork() || QueueSet.haveWork(queues.background))) {
        engine.sleepers.signal();
      }
    }
  }

  private boolean hasSharedWork() {
    return engine.seats.haveWork()
        || QueueSet.haveWork(queues.foreground)
        || engine.sweeper.isWanted();
  }

  private boolean hasReasonToWake() {
    return isOver()
        || hasSharedWork()
        || hasMainWork()
        || (takesAnyBackgroundWork()
            ? QueueSet.haveWork(queues.background)
            : hasOwnBackgroundWork());
  }

  private void doChores() {
    flow.handOver();
    if (engine.shuffled) {
      // The clock must not decide the order that a seed gives.
      engine.sweeper.sweepIfWanted(seat);
    } else {
      engine.sweeper.sweepIfDue(seat);
    }
    engine.patrol.searchIfDue(seat);
    int entry = isNeeded() ? Ring.EMPTY : sprint.takeOldest();
    if (entry != Ring.EMPTY) {
      runStolen(entry);
    }
  }

  private void idle() {
    if (engine.sweeper.sweepIfWanted(seat)) {
      return;
    }
    if (!searching) {
      searching = true;
      engine.sleepers.startSearching();
    }
    if (!spin()) {
      sleep();
    }
  }

  private boolean spin() {
    long start = System.nanoTime();
    long now;
    do {
      for (int i = 0; i < 16; i++) {
        if (hasReasonToWake()) {
          return true;
        }
        Thread.onSpinWait();
      }
      now = System.nanoTime();
      if (worker && engine.frames.cadence.isFrameImminent(now)) {
        start = now;
      }
      if (engine.threads > PROCESSORS || (now - start > SPIN && engine.frames.areUnderWay())) {
        // Not sooner: a worker that yields between frames starts late in the next one.
        Threads.giveWay();
      }
    } while (now - start < (engine.frames.areUnderWay() ? SPIN_IN_FRAME : SPIN));
    return false;
  }

  private void sleep() {
    engine.patrol.searchIfDue(seat);
    trimIfAsked();
    sprint.tact.forgetVictim();
    long nanos = engine.patrol.sleepLimit(worker);
    if (goal != null) {
      goal.mark(Node.WATCHED);
      nanos = Math.min(nanos, Deadlines.left(deadline));
      if (!takesAnyBackgroundWork() && QueueSet.haveWork(queues.background)) {
        // A worker may have left it to this thread to wake the next one.
        engine.sleepers.signalWorker();
      }
    } else {
      nanos = Math.min(nanos, engine.frames.cadence.sleepLimit(System.nanoTime()));
    }
    boolean interrupted = engine.sleepers.sleep(bed, wakeCondition, nanos);
    Threads.restoreInterrupt(interrupted && !worker);
  }

  /** Gives back what the deques grew by, after an oversized arena was dropped. */
  void trimIfAsked() {
    if (trims != engine.frames.trims) {
      trims = engine.frames.trims;
      seat.deque.trim();
      seat.inbox.trim();
      sprint.forgetSource();
    }
  }
}
