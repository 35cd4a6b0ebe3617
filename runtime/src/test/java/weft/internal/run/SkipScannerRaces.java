package weft.internal.run;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;
import weft.internal.push.TaskScope;
import weft.internal.push.Workbench;
import weft.internal.sync.Sleepers;
import weft.internal.task.Edge;
import weft.internal.task.Status;
import weft.internal.task.Task;

/**
 * A task that can never run is made done exactly once, by the {@link SkipScanner} or by the thread
 * that ends its wait, and it never starts.
 */
public final class SkipScannerRaces {
  private SkipScannerRaces() {}

  /** The doomed task depends on one that fails, and waits for one that is slow. */
  abstract static class DoomedTask extends Race {
    final Workbench bench = new Workbench(3);
    private final Workbench.CountingFrame frame = bench.beginFrame();
    private final Task failing = frame.newTask(0);
    final Task slow = frame.newTask(0);
    final TaskScope doomed = frame.takeRecord();

    /** Ends last. If the doomed task is counted twice, the frame finishes before it. */
    private final Task last = frame.newTask(0);

    DoomedTask() {
      frame.endPushes();
    }

    final void pushDoomed(int thread) {
      doomed.dependOn(Edge.hard(failing.id), Edge.hard(slow.id), Edge.NONE);
      bench.completer(thread).advance(frame.open(doomed, 0));
    }

    final void fail(int thread) {
      failing.failing();
      bench.completer(thread).finish(failing);
    }

    final void scan(int thread) {
      bench.skips.scanIfDue(bench.completer(thread));
    }

    final String skippedOnce() {
      for (int thread = 0; thread < 3; thread++) {
        if (bench.takeReady(thread) != null) {
          return "it was made ready";
        }
      }
      if (doomed.status != Status.FAILED || frame.finishes.get() != 0) {
        return "status " + doomed.status + ", early finishes of the frame: " + frame.finishes;
      }
      bench.completer(0).finish(last);
      return frame.finishes.get() == 1 && frame.releases.get() == 1
          ? OK
          : "finishes: " + frame.finishes + ", releases: " + frame.releases;
    }
  }

  /** Scans find the task just as its wait ends. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class SkipAgainstFinish extends DoomedTask {
    public SkipAgainstFinish() {
      pushDoomed(0);
      fail(0);
    }

    @Actor
    @Override
    public void first() {
      scan(0);
    }

    @Actor
    @Override
    public void second() {
      bench.completer(1).finish(slow);
    }

    @Override
    protected void third() {
      bench.skips.cancelled(doomed.frame(), bench.completer(2));
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = skippedOnce();
    }
  }

  /** The task is pushed as its dependency fails. It is done without waiting for the slow one. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class PushAgainstFailure extends DoomedTask {
    @Actor
    @Override
    public void first() {
      pushDoomed(0);
    }

    @Actor
    @Override
    public void second() {
      fail(1);
      scan(1);
    }

    @Override
    protected void third() {
      scan(2);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      while (bench.skips.timeUntilDue() != Sleepers.FOREVER) {
        scan(0);
      }
      boolean doneAtOnce = doomed.done();
      bench.completer(0).finish(slow);
      result.r1 = doneAtOnce ? skippedOnce() : "no scan found it";
    }
  }
}
