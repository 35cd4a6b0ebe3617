package weft.internal.resource;

import static weft.internal.resource.ResourceRaces.Use.READ_A;
import static weft.internal.resource.ResourceRaces.Use.WRITE_A;
import static weft.internal.resource.ResourceRaces.Use.WRITE_B;

import java.util.Arrays;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;
import weft.internal.push.Workbench;
import weft.internal.sync.HolderSlot;
import weft.internal.task.Flags;
import weft.internal.task.Task;

/**
 * A task gets all its resources or none, conflicting tasks never overlap, and no task is left in
 * the line of a free lock.
 */
public final class ResourceRaces {
  private ResourceRaces() {}

  enum Use {
    READ_A(0, false),
    WRITE_A(0, true),
    WRITE_B(1, true);

    final int resource;
    final boolean write;

    Use(int resource, boolean write) {
      this.resource = resource;
      this.write = write;
    }
  }

  /** Each task has a thread's context of its own, with the same index. */
  abstract static class Rivals extends Race {
    private final Workbench bench;
    private final Use[][] uses;
    private final Task[] tasks;
    final ResourceClaims[] claims;
    final int[] starts;
    final int[] runs;

    /** The resources. Plain memory: each count is odd while it is being written. */
    private final int[][] resources = new int[2][1];

    private boolean overlapped;

    Rivals(Use[]... uses) {
      this.uses = uses;
      bench = new Workbench(uses.length);
      tasks = new Task[uses.length];
      claims = new ResourceClaims[uses.length];
      starts = new int[uses.length];
      runs = new int[uses.length];
      ResourceLocks locks =
          new ResourceLocks(
              bench.tasks, bench.contexts, bench.queues, bench.waits, bench.skips, bench.risky);
      Workbench.CountingFrame frame = bench.beginFrame();
      for (int i = 0; i < uses.length; i++) {
        claims[i] = new ResourceClaims(locks, uses[i].length, null);
        for (Use use : uses[i]) {
          claims[i].add(resources[use.resource], use.write);
        }
        tasks[i] = frame.newTask(Flags.HOLDER | Flags.HELD);
        tasks[i].sequence = i;
        tasks[i].setExtra(Task.CLAIMS, claims[i]);
      }
    }

    /** Tries to start a task, and then each that this makes ready, as a worker would. */
    final void run(int task) {
      if (start(task)) {
        finish(task, task);
      }
      work(task);
    }

    /** Returns whether the task has its resources. */
    final boolean start(int task) {
      starts[task]++;
      return claims[task].tryAcquire(tasks[task], bench.completer(task));
    }

    final void work(int thread) {
      for (Task task = bench.takeReady(thread); task != null; task = bench.takeReady(thread)) {
        if (task.claims().tryAcquire(task, bench.completer(thread))) {
          finish(task.sequence, thread);
        }
      }
    }

    final void finish(int task, int thread) {
      for (Use use : uses[task]) {
        if (resources[use.resource][0] % 2 != 0) {
          overlapped = true;
        }
        countWrite(use);
      }
      runs[task]++;
      for (Use use : uses[task]) {
        countWrite(use);
      }
      claims[task].release(tasks[task], bench.completer(thread));
    }

    private void countWrite(Use use) {
      if (use.write) {
        resources[use.resource][0]++;
      }
    }

    /** Takes a task out of its line, if it is still in one, as a scan after a cancel does. */
    final void cancel(int task) {
      if (claims[task].leaveLine(bench.completer(task))) {
        starts[task]--;
        claims[task].release(tasks[task], bench.completer(task));
      }
      work(task);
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
      super(new Use[] {WRITE_A, WRITE_B}, new Use[] {WRITE_B, READ_A}, new Use[] {READ_A});
    }

    @Actor
    @Override
    public void first() {
      run(0);
    }

    @Actor
    @Override
    public void second() {
      run(1);
    }

    @Override
    protected void third() {
      run(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachRanOnce();
    }
  }

  /** A task that has to wait for B does not keep A, for which an older task waits too. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class BlockedClaim extends Rivals {
    public BlockedClaim() {
      super(
          new Use[] {WRITE_A, WRITE_B},
          new Use[] {WRITE_B},
          new Use[] {READ_A},
          new Use[] {WRITE_B, WRITE_A});
      start(1);
      start(3);
    }

    @Actor
    @Override
    public void first() {
      run(0);
    }

    @Actor
    @Override
    public void second() {
      finish(1, 1);
      work(1);
    }

    @Override
    protected void third() {
      run(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachRanOnce();
    }
  }

  /** The holder releases a lock while others are on their way into its line. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class ReleaseAgainstWait extends Rivals {
    public ReleaseAgainstWait() {
      super(new Use[] {WRITE_A}, new Use[] {WRITE_A}, new Use[] {READ_A});
      start(0);
    }

    @Actor
    @Override
    public void first() {
      finish(0, 0);
      work(0);
    }

    @Actor
    @Override
    public void second() {
      run(1);
    }

    @Override
    protected void third() {
      run(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachRanOnce();
    }
  }

  /** The first in a line is cancelled as it is handed the lock. The next one still gets it. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class CancelAgainstHandOff extends Rivals {
    public CancelAgainstHandOff() {
      super(new Use[] {WRITE_A}, new Use[] {WRITE_A}, new Use[] {WRITE_A}, new Use[] {READ_A});
      start(0);
      start(1);
      start(2);
    }

    @Actor
    @Override
    public void first() {
      finish(0, 0);
      work(0);
    }

    @Actor
    @Override
    public void second() {
      cancel(1);
    }

    @Override
    protected void third() {
      run(3);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachRanOnce();
    }
  }

  /**
   * Outsiders come while a frame's own task enters its {@link HolderSlot}, to run with no locks.
   */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class OutsiderAgainstEnter extends Rivals {
    public OutsiderAgainstEnter() {
      super(new Use[] {WRITE_A}, new Use[] {WRITE_A}, new Use[] {WRITE_B});
      claims[0].place(true, null);
    }

    @Actor
    @Override
    public void first() {
      run(0);
    }

    @Actor
    @Override
    public void second() {
      run(1);
    }

    @Override
    protected void third() {
      run(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachRanOnce();
    }
  }

  /** Outsiders take the locks of a task in a {@link HolderSlot}, just as that task ends. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class OutsiderAgainstLeave extends Rivals {
    public OutsiderAgainstLeave() {
      super(new Use[] {WRITE_A, WRITE_B}, new Use[] {WRITE_B}, new Use[] {READ_A});
      claims[0].place(true, null);
      start(0);
    }

    @Actor
    @Override
    public void first() {
      finish(0, 0);
      work(0);
    }

    @Actor
    @Override
    public void second() {
      run(1);
    }

    @Override
    protected void third() {
      run(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachRanOnce();
    }
  }
}
