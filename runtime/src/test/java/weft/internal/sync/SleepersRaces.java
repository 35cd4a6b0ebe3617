package weft.internal.sync;

import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;

/** {@link Sleepers} loses no wake-up, and its counts come out right. */
public final class SleepersRaces {
  /** Not {@code idle()}, in which a sleeper too few hides a searcher too many. */
  private static final VarHandle COUNTS = Race.field(Sleepers.class, "counts", long.class);

  private SleepersRaces() {}

  abstract static class OneSleeper extends Race {
    final Sleepers sleepers = new Sleepers();
    final Parker parker = sleepers.newParker(true);

    /** Ends the search of a thread that has woken. Returns what is wrong with the counts. */
    final String countsAreZero() {
      sleepers.stopSearching();
      long counts = (long) COUNTS.getVolatile(sleepers);
      return counts == 0 ? OK : "counts: " + Long.toHexString(counts);
    }
  }

  /**
   * A thread that falls asleep sees the work or is woken, even if the pusher counted on a searcher
   * that has left. Its later looks would hide a lost wake-up, so here they count as one.
   */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class SleepAgainstSignal extends OneSleeper {
    private volatile boolean work;
    private final AtomicInteger others = new AtomicInteger(1);
    private boolean looked;
    private boolean lost;

    public SleepAgainstSignal() {
      sleepers.startSearching();
    }

    @Override
    protected void expectThird() {
      others.incrementAndGet();
      sleepers.startSearching();
    }

    @Actor
    @Override
    public void first() {
      sleepers.sleep(parker, this::look, Sleepers.FOREVER);
    }

    private boolean look() {
      lost = looked;
      looked = true;
      if (lost || work) {
        return true;
      }
      awaitOthers();
      return false;
    }

    /** Spins: a latch would use up the sleeper's permit, and Lincheck on JDK 25 hangs in wait(). */
    private void awaitOthers() {
      while (others.get() > 0) {
        Thread.onSpinWait();
      }
    }

    private void leave() {
      others.decrementAndGet();
    }

    @Actor
    @Override
    public void second() {
      work = true;
      sleepers.signal();
      leave();
    }

    @Override
    protected void third() {
      if (sleepers.stopSearching() && work) {
        sleepers.signal();
      }
      leave();
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = lost ? "a wake-up was lost" : countsAreZero();
    }
  }

  /** A sleeper wakes up by itself while others are waking it. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class WakeUpAgainstSignal extends OneSleeper {
    public WakeUpAgainstSignal() {
      sleepers.startSearching();
    }

    @Actor
    @Override
    public void first() {
      sleepers.sleep(parker, () -> true, Sleepers.FOREVER);
    }

    @Actor
    @Override
    public void second() {
      sleepers.signal();
    }

    @Override
    protected void third() {
      sleepers.signalWorker();
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = countsAreZero();
    }
  }

  /**
   * Pushers that signal at once wake as many threads as the largest of them asks for, and no more.
   */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class SignalAgainstSignal extends Race {
    private static final long SLEEPER = 1L << 32;

    private final Sleepers sleepers = new Sleepers();
    private final Parker[] parkers = new Parker[4];

    public SignalAgainstSignal() {
      for (int i = 0; i < parkers.length; i++) {
        parkers[i] = sleepers.newParker(true);
        parkers[i].fallAsleep();
      }
      COUNTS.setVolatile(sleepers, parkers.length * SLEEPER);
    }

    @Actor
    @Override
    public void first() {
      sleepers.signal(3);
    }

    @Actor
    @Override
    public void second() {
      sleepers.signal(2);
    }

    @Override
    protected void third() {
      sleepers.signal();
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      int woken = 0;
      for (Parker parker : parkers) {
        woken += parker.isAsleep() ? 0 : 1;
      }
      long counts = (long) COUNTS.getVolatile(sleepers);
      result.r1 =
          woken == 3 && counts == SLEEPER + 3
              ? OK
              : woken + " woken, counts: " + Long.toHexString(counts);
    }
  }
}
