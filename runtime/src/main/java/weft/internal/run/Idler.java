package weft.internal.run;

import java.util.function.BooleanSupplier;
import weft.internal.sync.Parker;
import weft.internal.sync.Sleepers;
import weft.internal.task.FrameRegistry;
import weft.internal.util.Platform;
import weft.internal.util.Threads;

/** What one thread does when it finds no task: it spins for a while, and then it sleeps. */
public final class Idler {
  /** Nanoseconds to spin, with and without a frame under way. A wake takes about 85 µs. */
  private static final long SPIN_IN_FRAME = 300_000;

  private static final long SPIN = 30_000;
  private static final int PROBES_A_ROUND = 16;
  private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

  final Parker parker;

  private final TaskFinder finder;
  private final QueuePicker picker;
  private final ThreadContexts contexts;
  private final FrameRegistry frames;
  private final Sleepers sleepers;
  private final SkipScanner skips;
  private final boolean worker;
  private final BooleanSupplier wakeCondition = this::hasReasonToWake;
  private BooleanSupplier isOver = () -> true;
  private boolean searching;

  /** Whether the sleep's time limit allows for a scan that was asked for. */
  private boolean knowsOfScan;

  /** The last frame in which it found work. It wakes ahead of a frame only if that was lately. */
  private int lastNeeded;

  public Idler(
      ThreadKind kind,
      TaskFinder finder,
      QueuePicker picker,
      ThreadContexts contexts,
      FrameRegistry frames,
      Sleepers sleepers,
      SkipScanner skips) {
    this.finder = finder;
    this.picker = picker;
    this.contexts = contexts;
    this.frames = frames;
    this.sleepers = sleepers;
    this.skips = skips;
    worker = kind == ThreadKind.WORKER;
    parker = sleepers.newParker(worker);
  }

  /** Sets what else ends its idling. */
  void until(BooleanSupplier condition) {
    isOver = condition;
  }

  /** Called before a task runs, and when the thread leaves its loop. */
  void stopSearching() {
    if (searching) {
      searching = false;
      lastNeeded = frames.begun();
      // Pushers counted on this thread to find their work, so it must pass that on.
      if (sleepers.stopSearching()) {
        boolean other = picker.hasWorkForWorkers() || skips.timeUntilDue() != Sleepers.FOREVER;
        sleepers.signal(Math.max(finder.countWork(), other ? 1 : 0));
      }
    }
  }

  /** Returns whether there may be something to do. If not, the thread should sleep. */
  boolean spin() {
    if (!searching) {
      searching = true;
      sleepers.startSearching();
    }
    // More spinners than half the cores would find no more, and slow down those that work.
    int most = Math.max(1, Math.min(contexts.threads(), PROCESSORS) / 2);
    long start = System.nanoTime();
    long now = start;
    while (now - start < (frames.areUnderWay() ? SPIN_IN_FRAME : SPIN)) {
      for (int i = 0; i < PROBES_A_ROUND; i++) {
        if (finder.probe() || hasOtherReasonToWake()) {
          return true;
        }
        Platform.onSpinWait();
      }
      now = System.nanoTime();
      if (wasNeededLately() && frames.predictor.isFrameImminent(now)) {
        start = now;
      } else if (worker && now - start > SPIN && sleepers.searchers() > most) {
        return false;
      }
      if (contexts.threads() > PROCESSORS || (now - start > SPIN && frames.areUnderWay())) {
        // Not sooner: a worker that yields between frames starts late in the next one.
        Threads.giveWay();
      }
    }
    return false;
  }

  /** Sleeps until there is something to do, or for at most so many nanoseconds. */
  void sleep(long limit) {
    long untilScan = skips.timeUntilDue();
    knowsOfScan = untilScan != Sleepers.FOREVER;
    long nanos = Math.min(limit, untilScan);
    if (wasNeededLately()) {
      nanos = Math.min(nanos, frames.predictor.sleepLimit(System.nanoTime()));
    } else if (!picker.takesAnything() && picker.hasWorkForWorkers()) {
      // A worker may have left it to this thread to wake the next one.
      sleepers.signalWorker();
    }
    boolean interrupted = sleepers.sleep(parker, wakeCondition, nanos);
    knowsOfScan = false;
    Threads.restoreInterrupt(interrupted && !worker);
  }

  private boolean wasNeededLately() {
    return worker && frames.begun() - lastNeeded <= 1;
  }

  private boolean hasReasonToWake() {
    return finder.countWork() > 0
        || hasOtherReasonToWake()
        || (!knowsOfScan && skips.timeUntilDue() != Sleepers.FOREVER);
  }

  private boolean hasOtherReasonToWake() {
    return isOver.getAsBoolean() || picker.hasWork() || skips.timeUntilDue() <= 0;
  }
}
