package weft.internal.sync;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;

/**
 * Each entry of a {@link ReadyDeque} or an {@link Inbox} is taken exactly once, and its task is
 * visible by then.
 */
public final class RingRaces {
  /** The indices overflow in mid-race. */
  private static final int FIRST = Integer.MAX_VALUE - 1;

  private RingRaces() {}

  abstract static class OwnerAndThieves<R extends Ring> extends Race {
    final R ring;

    /** Plain memory, as a task's record is: a digit of its own for each task that was pushed. */
    private final long[] records = new long[8];

    private int pushes;

    /** The sum of the records that each thread took. */
    private final long[] taken = new long[3];

    OwnerAndThieves(R ring, int entries) {
      this.ring = ring;
      push(entries);
    }

    final void push(int entries) {
      for (int i = 0; i < entries; i++) {
        records[pushes] = 1L << (4 * pushes);
        ring.push(RingEntry.ready(++pushes));
      }
    }

    final void pop(ReadyDeque deque, int times) {
      for (int i = 0; i < times; i++) {
        take(0, deque.pop());
      }
    }

    final void stealHalf(int thief) {
      ReadyDeque own = new ReadyDeque(2, 0);
      for (int entry = ring.steal(own); entry != RingEntry.NONE; entry = own.pop()) {
        take(thief, entry);
      }
    }

    final void stealOne(int thief) {
      take(thief, ring.steal(null));
    }

    final void take(int thread, int entry) {
      taken[thread] += entry == RingEntry.NONE ? 0 : records[RingEntry.task(entry) - 1];
    }

    final String eachTakenOnce() {
      for (int i = 0; i < pushes; i++) {
        stealOne(0);
      }
      String times = Long.toHexString(taken[0] + taken[1] + taken[2]);
      return times.equals("1".repeat(pushes)) ? OK : "times taken: " + times;
    }
  }

  /** The owner pops into the half that a thief is claiming, and refills the slots. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class PopAgainstSteal extends OwnerAndThieves<ReadyDeque> {
    public PopAgainstSteal() {
      super(new ReadyDeque(8, FIRST), 5);
    }

    @Actor
    @Override
    public void first() {
      pop(ring, 3);
      push(1);
      pop(ring, 2);
    }

    @Actor
    @Override
    public void second() {
      stealHalf(1);
    }

    @Override
    protected void third() {
      stealOne(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachTakenOnce();
    }
  }

  /** The ring wraps and grows under the thieves. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class PushAgainstSteal extends OwnerAndThieves<ReadyDeque> {
    public PushAgainstSteal() {
      super(new ReadyDeque(2, FIRST), 1);
    }

    @Actor
    @Override
    public void first() {
      push(4);
      pop(ring, 1);
    }

    @Actor
    @Override
    public void second() {
      stealOne(1);
      stealHalf(1);
    }

    @Override
    protected void third() {
      stealHalf(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachTakenOnce();
    }
  }

  /** All want the last entry, and then the ring is replaced by a smaller one. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class TrimAgainstSteal extends OwnerAndThieves<ReadyDeque> {
    public TrimAgainstSteal() {
      super(new ReadyDeque(2048, FIRST), 1);
    }

    @Actor
    @Override
    public void first() {
      pop(ring, 1);
      push(1);
      ring.trim();
      push(1);
    }

    @Actor
    @Override
    public void second() {
      stealOne(1);
      stealOne(1);
    }

    @Override
    protected void third() {
      stealOne(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachTakenOnce();
    }
  }

  /**
   * The owner takes one by one while thieves, who share what they saw of the tail, take in bulk.
   */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class InboxTakeAgainstSteal extends OwnerAndThieves<Inbox> {
    public InboxTakeAgainstSteal() {
      super(new Inbox(2, FIRST), 2);
    }

    @Actor
    @Override
    public void first() {
      stealOne(0);
      stealOne(0);
      push(3);
      stealOne(0);
      stealOne(0);
    }

    @Actor
    @Override
    public void second() {
      stealOne(1);
      stealHalf(1);
    }

    @Override
    protected void third() {
      stealOne(2);
      stealHalf(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachTakenOnce();
    }
  }
}
