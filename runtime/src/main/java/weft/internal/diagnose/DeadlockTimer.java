package weft.internal.diagnose;

import java.util.concurrent.atomic.AtomicLong;
import weft.internal.run.Chore;
import weft.internal.run.SkipScanner;
import weft.internal.run.ThreadContext;
import weft.internal.sync.Sleepers;
import weft.internal.task.FrameRegistry;
import weft.internal.task.RiskyFrames;
import weft.internal.util.Platform;

/** Decides when to search for a cycle of waits: only once a frame has been risky for a while. */
public final class DeadlockTimer implements Chore {
  private static final long PATIENCE = 100_000_000;
  private static final long INTERVAL = 50_000_000;
  private static final long WORKERS_INTERVAL = 1_000_000_000;

  /** A search may take up one part in so many of a thread's time. */
  private static final int SHARE = 10;

  private final FrameRegistry frames;
  private final RiskyFrames risky;
  private final SkipScanner skips;
  private final AtomicLong due = new AtomicLong(System.nanoTime());

  /** Whether the last call of {@link #runIfDue} searched. Kept only on a platform of one thread. */
  private boolean justSearched;

  public DeadlockTimer(FrameRegistry frames, RiskyFrames risky, SkipScanner skips) {
    this.frames = frames;
    this.risky = risky;
    this.skips = skips;
  }

  @Override
  public long sleepLimit(boolean worker) {
    if (!worker) {
      // Where no other thread can exist, only a search can end a wait. Sleeping for ever is
      // refused.
      boolean hopeless = Platform.maxThreads() == 1 && (justSearched || !risky.any());
      return hopeless ? Sleepers.FOREVER : INTERVAL;
    }
    return risky.any() ? WORKERS_INTERVAL : Sleepers.FOREVER;
  }

  @Override
  public void runIfDue(ThreadContext context) {
    if (!risky.any()) {
      return;
    }
    long start = System.nanoTime();
    long seen = due.get();
    boolean searched = false;
    if (start - seen >= 0 && due.compareAndSet(seen, start + Long.MAX_VALUE / 2)) {
      try {
        if (frames.hasRiskyFrameFromBefore(start - PATIENCE)) {
          new CycleSearch(context.completer, skips).run(frames);
          searched = true;
        }
      } catch (OutOfMemoryError ignored) {
        // The search is not worth the reserve. It comes again.
      } finally {
        long end = System.nanoTime();
        due.set(end + Math.max(INTERVAL, (end - start) * SHARE));
      }
    }
    if (Platform.maxThreads() == 1) {
      justSearched = searched;
    }
  }
}
