package weft.internal.sync;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import weft.internal.util.Padded;
import weft.internal.util.Platform;
import weft.internal.util.Threads;

/**
 * Puts idle threads to sleep and wakes them. An idle thread that is awake is a <em>searcher</em>.
 *
 * <p>Invariant: while there is work and a sleeper, there is a searcher or one is being woken. A
 * pusher publishes, then reads the counts; a searcher changes the counts, then looks for work. With
 * a fence on both sides, one of them sees the other. A pusher that sees no sleeper skips its fence,
 * so a thread that has just fallen asleep looks again after a short and after a long pause.
 */
public final class Sleepers extends Padded {
  public static final long FOREVER = Long.MAX_VALUE;

  private static final long SEARCHER = 1;
  private static final long SLEEPER = 1L << 32;
  private static final long SHORT_PAUSE = 50_000;
  private static final long LONG_PAUSE = 100_000_000;
  private static final AtomicLongFieldUpdater<Sleepers> COUNTS =
      AtomicLongFieldUpdater.newUpdater(Sleepers.class, "counts");

  /** Sleepers in the high half, searchers in the low half. */
  private volatile long counts;

  /** Workers first, so that they are woken first: they can take any task. */
  private volatile Parker[] parkers = {};

  public synchronized Parker newParker(boolean worker) {
    Parker[] grown = Arrays.copyOf(parkers, parkers.length + 1);
    int at = parkers.length;
    for (; worker && at > 0 && !grown[at - 1].worker; at--) {
      grown[at] = grown[at - 1];
    }
    grown[at] = new Parker(worker);
    parkers = grown;
    return grown[at];
  }

  /** Says that work which any thread may take has been published. */
  public void signal() {
    signal(1);
  }

  /**
   * Wakes sleepers until so many threads search, for as many tasks that have been published. The
   * caller needs room on its stack, or a thread could be counted as woken that never is.
   */
  public void signal(int tasks) {
    if (counts >= SLEEPER) {
      // Store, then load: pairs with the change of the counts in sleep() and stopSearching().
      Platform.fullFence();
      wakeUntilSearching(tasks);
    }
  }

  /** Says that there is work which a thread of the user's may have to leave to the workers. */
  public void signalWorker() {
    for (Parker parker : parkers) {
      if (parker.worker && parker.isAsleep()) {
        COUNTS.getAndAdd(this, SEARCHER);
        if (!wakeOne(true)) {
          COUNTS.getAndAdd(this, -SEARCHER);
          wakeUntilSearching(1);
        }
        return;
      }
    }
  }

  /** Makes each sleeper that is no worker test its condition again, after a volatile store. */
  public void rouseExternalThreads() {
    Parker[] all = parkers;
    for (int i = all.length - 1; i >= 0 && !all[i].worker; i--) {
      all[i].rouse();
    }
  }

  /** How many threads search or sleep. */
  public int idle() {
    long seen = counts;
    return searchers(seen) + (int) (seen / SLEEPER);
  }

  public int searchers() {
    return searchers(counts);
  }

  public boolean hasSleepers() {
    return counts >= SLEEPER;
  }

  public void startSearching() {
    COUNTS.getAndAdd(this, SEARCHER);
  }

  /** Returns whether the caller must now {@link #signal} if it sees more work. */
  public boolean stopSearching() {
    return needsWaking(COUNTS.getAndAdd(this, -SEARCHER) - SEARCHER, 1);
  }

  /**
   * Sleeps until woken, the condition holds or the time is up. The caller is a searcher before and
   * after. Returns whether it was interrupted, which it no longer is.
   */
  public boolean sleep(Parker parker, BooleanSupplier condition, long nanos) {
    parker.fallAsleep();
    COUNTS.getAndAdd(this, SLEEPER - SEARCHER);
    try {
      return park(parker, condition, nanos);
    } finally {
      if (parker.isAsleep()) {
        // Counted first, so that nobody looks for a sleeper that has left.
        COUNTS.getAndAdd(this, SEARCHER);
        COUNTS.getAndAdd(this, parker.wakeUp() ? -SLEEPER : -SEARCHER);
      }
      parker.forgetThread();
    }
  }

  private boolean park(Parker parker, BooleanSupplier condition, long nanos) {
    boolean interrupted = false;
    long start = System.nanoTime();
    for (long slept = 0;
        slept < nanos && parker.isAsleep() && !condition.getAsBoolean();
        slept = System.nanoTime() - start) {
      interrupted |= Thread.interrupted();
      if (slept >= LONG_PAUSE && nanos == FOREVER) {
        LockSupport.park(this);
      } else {
        long pause = slept < SHORT_PAUSE ? SHORT_PAUSE : slept < LONG_PAUSE ? LONG_PAUSE : nanos;
        LockSupport.parkNanos(this, Math.min(nanos - slept, pause));
      }
    }
    return interrupted;
  }

  private static int searchers(long counts) {
    return (int) counts;
  }

  private static boolean needsWaking(long counts, int wanted) {
    return counts >= SLEEPER && searchers(counts) < wanted;
  }

  private void wakeUntilSearching(int wanted) {
    int woken = 0;
    for (long seen = counts; woken < wanted && needsWaking(seen, wanted); seen = counts) {
      // The thread to be woken is counted as a searcher now, so that other pushers wake no more.
      if (COUNTS.compareAndSet(this, seen, seen + SEARCHER)) {
        if (wakeOne(false)) {
          woken++;
        } else {
          COUNTS.getAndAdd(this, -SEARCHER);
          Threads.giveWay();
        }
      }
    }
  }

  private boolean wakeOne(boolean onlyWorkers) {
    for (Parker parker : parkers) {
      if ((parker.worker || !onlyWorkers) && parker.isAsleep() && parker.wakeUp()) {
        COUNTS.getAndAdd(this, -SLEEPER);
        parker.unpark();
        return true;
      }
    }
    return false;
  }
}
