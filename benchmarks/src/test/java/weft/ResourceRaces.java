package weft;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/**
 * Each {@link Holding} gets all its {@link ResourceLock}s or none, conflicting tasks never overlap,
 * and no task is left in the line of a free lock.
 */
public final class ResourceRaces {
  private static final int READ_A = 0;
  private static final int WRITE_A = READ_A | Holding.WRITE;
  private static final int WRITE_B = 1 << Holding.LOCK_SHIFT | Holding.WRITE;

  /** Too large to build for each race. Only the seats' deques change, and they end empty. */
  private static final Engine ENGINE = engine();

  private static final Node[] TASKS = new Block(new FrameState(ENGINE, false), 4, 0).nodes;
  private static final Seat[] SEATS = {seat(), seat(), seat(), seat()};
  private static final VarHandle LOCKS = Race.field(ResourceTable.class, "all", Resource[].class);

  private ResourceRaces() {}

  private static Engine engine() {
    Engine engine = new Engine(new Settings(), null);
    // Lincheck saves and restores each element of an array, so this and the rings are cut down.
    engine.reserve = null;
    return engine;
  }

  private static Seat seat() {
    Seat seat = ENGINE.seats.reserve(Seat.Kind.GUEST, "race", 0);
    for (Ring ring : new Ring[] {seat.deque, seat.inbox}) {
      ring.ownSlots = new int[4];
      ring.slots = ring.ownSlots;
    }
    return seat;
  }

  abstract static class Rivals extends Race {
    private final Holding[] holdings;
    private final int[][] claims;
    final int[] starts = new int[4];
    final int[] runs = new int[4];

    /** Plain memory that the locks guard: odd while it is being written. */
    private final int[] guarded = new int[2];

    private boolean overlapped;

    Rivals(int[]... claims) {
      this.claims = claims;
      ResourceTable table = new ResourceTable(ENGINE.nodes);
      LOCKS.setVolatile(table, new Resource[] {new Resource(0), new Resource(1)});
      holdings = new Holding[claims.length];
      for (int task = 0; task < claims.length; task++) {
        holdings[task] = new Holding(table);
        holdings[task].open(TASKS[task].id, null);
        for (int claim : claims[task]) {
          holdings[task].add(claim);
        }
        holdings[task].normalise();
      }
    }

    /** Tries to start a task, and then each that this makes ready, as a worker would. */
    final void start(int task) {
      starts[task]++;
      if (acquire(task, SEATS[task])) {
        finish(task, SEATS[task]);
      }
      work(SEATS[task]);
    }

    final boolean acquire(int task, Seat seat) {
      return holdings[task].acquire(TASKS[task], seat.flow);
    }

    final void work(Seat seat) {
      for (int entry = seat.deque.pop(); entry != ReadyDeque.EMPTY; entry = seat.deque.pop()) {
        int task = (entry >>> 1) - TASKS[0].id;
        if (acquire(task, seat)) {
          finish(task, seat);
        }
      }
    }

    final void finish(int task, Seat seat) {
      for (int claim : claims[task]) {
        int lock = claim >>> Holding.LOCK_SHIFT;
        if (guarded[lock] % 2 != 0) {
          overlapped = true;
        }
        guarded[lock] += claim & Holding.WRITE;
      }
      runs[task]++;
      for (int claim : claims[task]) {
        guarded[claim >>> Holding.LOCK_SHIFT] += claim & Holding.WRITE;
      }
      holdings[task].release(seat.flow);
    }

    final String eachRanOnce() {
      if (overlapped) {
        return "conflicting tasks overlapped";
      }
      return Arrays.equals(starts, runs) ? OK : "runs: " + Arrays.toString(runs);
    }
  }

  /** Two tasks name the same locks in opposite orders. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class CrossedClaims extends Rivals {
    public CrossedClaims() {
      super(new int[] {WRITE_A, WRITE_B}, new int[] {WRITE_B, READ_A}, new int[] {READ_A});
    }

    @Actor
    @Override
    public void first() {
      start(0);
    }

    @Actor
    @Override
    public void second() {
      start(1);
    }

    @Override
    void third() {
      start(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachRanOnce();
    }
  }

  /** A task that cannot have B neither keeps A nor holds up A's line. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class BlockedClaim extends Rivals {
    private static final int BLOCKER = 3;

    public BlockedClaim() {
      super(
          new int[] {WRITE_A, WRITE_B},
          new int[] {WRITE_A},
          new int[] {READ_A},
          new int[] {WRITE_B});
      starts[BLOCKER]++;
      acquire(BLOCKER, SEATS[BLOCKER]);
    }

    @Actor
    @Override
    public void first() {
      start(0);
    }

    @Actor
    @Override
    public void second() {
      start(1);
    }

    @Override
    void third() {
      start(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      boolean othersRan = runs[0] == 0 && runs[1] == 1 && runs[2] == starts[2];
      // jcstress judges several races at once.
      synchronized (SEATS) {
        finish(BLOCKER, SEATS[BLOCKER]);
        work(SEATS[BLOCKER]);
      }
      result.r1 = othersRan ? eachRanOnce() : "a waiting task held up others";
    }
  }
}
