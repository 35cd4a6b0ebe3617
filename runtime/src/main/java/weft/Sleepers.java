package weft;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts idle threads to sleep and wakes them. An idle thread is first a <em>searcher</em>.
 *
 * <p>Invariant: while there is work and a sleeper, there is a searcher or one is being woken. A
 * pusher publishes, then reads the counts; a searcher changes the counts, then looks for work. With
 * a fence on both sides, one of them sees the other. A pusher that sees no sleeper skips its fence,
 * so a thread that has just fallen asleep looks again after a short and after a long pause.
 */
final class Sleepers extends Padded {
  static final long FOREVER = Long.MAX_VALUE;

  private static final int ASLEEP = 1;
  private static final long SEARCHER = 1;
  private static final long SLEEPER = 1L << 32;
  private static final long SHORT_PAUSE = 50_000;
  private static final long LONG_PAUSE = 100_000_000;
  private static final AtomicLongFieldUpdater<Sleepers> COUNTS =
      AtomicLongFieldUpdater.newUpdater(Sleepers.class, "counts");

  /** Sleepers in the high half, searchers in the low half. */
  private volatile long counts;

  /** Workers first, so that they are woken first: they can take any task. */
  private volatile Bed[] beds = {};

  /** Where one thread at a time sleeps. */
  static final class Bed {
    private final boolean worker;
    private final AtomicInteger state = new AtomicInteger();
    private volatile @Nullable Thread thread;

    private Bed(boolean worker) {
      this.worker = worker;
    }

    private boolean isAsleep() {
      return state.get() == ASLEEP;
    }

    /** Succeeds for one caller only, which then changes the counts. */
    private boolean wakeUp() {
      return state.compareAndSet(ASLEEP, 0);
    }

    /** Makes its sleeper, if any, test its condition again. */
    void rouse() {
      if (isAsleep()) {
        LockSupport.unpark(thread);
      }
    }
  }

  synchronized Bed newBed(boolean worker) {
    Bed[] grown = Arrays.copyOf(beds, beds.length + 1);
    int at = beds.length;
    for (; worker && at > 0 && !grown[at - 1].worker; at--) {
      grown[at] = grown[at - 1];
    }
    grown[at] = new Bed(worker);
    beds = grown;
    return grown[at];
  }

  /** Says that work which any thread may take has been published. */
  void signal() {
    if (counts >= SLEEPER) {
      // Store, then load: pairs with the change of the counts in sleep() and stopSearching().
      VarHandle.fullFence();
      wakeIfNobodySearches();
    }
  }

  /** Says that there is work which a waiting thread may have to leave to the workers. */
  void signalWorker() {
    for (Bed bed : beds) {
      if (bed.worker && bed.isAsleep()) {
        COUNTS.getAndAdd(this, SEARCHER);
        if (!wakeOne(true)) {
          COUNTS.getAndAdd(this, -SEARCHER);
          wakeIfNobodySearches();
        }
        return;
      }
    }
  }

  /** Makes each sleeper that is no worker test its condition again, after a volatile store. */
  void rouseGuests() {
    Bed[] all = beds;
    for (int i = all.length - 1; i >= 0 && !all[i].worker; i--) {
      all[i].rouse();
    }
  }

  /** How many threads search or sleep. */
  int idle() {
    long seen = counts;
    return (int) seen + (int) (seen >> 32);
  }

  void startSearching() {
    COUNTS.getAndAdd(this, SEARCHER);
  }

  /** Returns whether the caller must now {@link #signal} if it sees more work. */
  boolean stopSearching() {
    return needsWaking(COUNTS.getAndAdd(this, -SEARCHER) - SEARCHER);
  }

  /**
   * Sleeps until woken, the condition holds or the time is up. The caller is a searcher before and
   * after. Returns whether it was interrupted, which it no longer is.
   */
  boolean sleep(Bed bed, BooleanSupplier condition, long nanos) {
    bed.thread = Thread.currentThread();
    bed.state.set(ASLEEP);
    COUNTS.getAndAdd(this, SLEEPER - SEARCHER);
    boolean interrupted = false;
    long start = System.nanoTime();
    for (long slept = 0;
        slept < nanos && bed.isAsleep() && !condition.getAsBoolean();
        slept = System.nanoTime() - start) {
      interrupted |= Thread.interrupted();
      if (slept >= LONG_PAUSE && nanos == FOREVER) {
        LockSupport.park(this);
      } else {
        LockSupport.parkNanos(
            this,
            Math.min(
                nanos - slept,
                slept < SHORT_PAUSE ? SHORT_PAUSE : slept < LONG_PAUSE ? LONG_PAUSE : nanos));
      }
    }
    if (bed.isAsleep()) {
      // Counted first, so that nobody looks for a sleeper that has left.
      COUNTS.getAndAdd(this, SEARCHER);
      COUNTS.getAndAdd(this, bed.wakeUp() ? -SLEEPER : -SEARCHER);
    }
    bed.thread = null;
    return interrupted;
  }

  private static boolean needsWaking(long counts) {
    return counts >= SLEEPER && (int) counts == 0;
  }

  private void wakeIfNobodySearches() {
    for (long seen = counts; needsWaking(seen); seen = counts) {
      // The thread to be woken is counted as a searcher now, so that other pushers wake no more.
      if (COUNTS.compareAndSet(this, seen, seen + SEARCHER)) {
        if (wakeOne(false)) {
          return;
        }
        COUNTS.getAndAdd(this, -SEARCHER);
        Threads.giveWay();
      }
    }
  }

  private boolean wakeOne(boolean onlyWorkers) {
    for (Bed bed : beds) {
      if ((bed.worker || !onlyWorkers) && bed.isAsleep() && bed.wakeUp()) {
        COUNTS.getAndAdd(this, -SLEEPER);
        LockSupport.unpark(bed.thread);
        return true;
      }
    }
    return false;
  }
}
