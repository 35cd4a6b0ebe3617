package weft.internal.sync;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;

/**
 * Each task of a {@link RankedSet} is taken exactly once, the highest first, and is visible by
 * then.
 */
public final class RankedSetRaces {
  private RankedSetRaces() {}

  abstract static class AddersAndTakers extends Race {
    final RankedSet set = new RankedSet(128);

    /** Plain memory, as a task's record is: a digit of its own for each task that was added. */
    private final long[] records = new long[6];

    /** The sum of the records that each thread took. */
    private final long[] taken = new long[3];

    final void add(int thread, int task, int rank) {
      records[task] = 1L << (4 * task);
      if (!set.add(task, rank)) {
        // Counted twice, as there is always room.
        taken[thread] += 2 * records[task];
      }
    }

    final int take(int thread, int task) {
      taken[thread] += records[task];
      return task;
    }

    final String eachTakenOnce() {
      long added = 0;
      for (long record : records) {
        added += record;
        take(0, set.takeHighest());
      }
      long times = taken[0] + taken[1] + taken[2];
      return times == added && set.size() == 0 ? OK : "times taken: " + Long.toHexString(times);
    }
  }

  /** All want the slot of one rank while it is emptied, and spill into the next word of bits. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class AddAgainstTake extends AddersAndTakers {
    public AddAgainstTake() {
      add(0, 1, 64);
    }

    @Actor
    @Override
    public void first() {
      add(0, 2, 64);
      take(0, set.takeHighest());
    }

    @Actor
    @Override
    public void second() {
      take(1, set.takeHighest());
      add(1, 3, 64);
    }

    @Override
    protected void third() {
      add(2, 4, 64);
      take(2, set.takeLowest());
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachTakenOnce();
    }
  }

  /** A taker that loses a task to another gets the next highest, and not one of a lower word. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class TakeAgainstTake extends AddersAndTakers {
    private int firstGot;
    private int secondGot;

    public TakeAgainstTake() {
      add(0, 1, 10);
      add(0, 2, 70);
      add(0, 3, 100);
    }

    @Actor
    @Override
    public void first() {
      firstGot = take(0, set.takeHighest());
    }

    @Actor
    @Override
    public void second() {
      secondGot = take(1, set.takeHighest());
    }

    @Override
    protected void third() {
      add(2, 4, 65);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 =
          firstGot * secondGot == 2 * 3
              ? eachTakenOnce()
              : "took " + firstGot + " and " + secondGot;
    }
  }
}
