package weft.internal.task;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;
import weft.internal.push.Workbench;

/**
 * Each waiter and each mark of a {@link Task} is either handed to the thread that retires it, or is
 * told that it is done and sees its work.
 */
public final class WaiterRaces {
  private WaiterRaces() {}

  abstract static class Waiters extends Race {
    private final Task task = Workbench.looseRecord(0);
    private final Task[] waiters = {
      null, Workbench.looseRecord(1), Workbench.looseRecord(2), Workbench.looseRecord(3)
    };

    /** Plain memory: what the task wrote, and what each waiter's thread wrote before it joined. */
    private int work;

    private final int[] records = new int[4];

    /** By waiter, how often its own thread and the retiring one went on with it. */
    private final int[] toldDone = new int[4];

    private final int[] handedOver = new int[4];
    private int marksToldDone;
    private int marksHandedOver;

    Waiters() {
      task.status = Status.OPEN;
    }

    final void await(int waiter) {
      records[waiter] = 1;
      toldDone[waiter] = task.addWaiter(waiters[waiter]) ? 0 : work;
    }

    final void mark(int bit) {
      marksToldDone += Status.isDone(task.mark(bit)) ? bit * work : 0;
    }

    final void retire() {
      work = 1;
      int before = task.retire(false);
      marksHandedOver = before & (Status.WATCHED | Status.SKIPPED_IN_LINE);
      handOver(Status.firstWaiter(before));
    }

    final void takeWaiters() {
      handOver(task.takeWaiters());
    }

    private void handOver(int first) {
      for (int id = first; id != 0; id = waiters[id].next) {
        handedOver[id] += records[id];
      }
    }

    final String eachHeardOnce(int marks) {
      for (int id = 1; id < waiters.length; id++) {
        if (toldDone[id] + handedOver[id] != records[id]) {
          return "waiter " + id + " went on " + (toldDone[id] + handedOver[id]) + " times";
        }
      }
      if (task.status != Status.SUCCEEDED) {
        return "the task is live again";
      }
      return marksToldDone + marksHandedOver == marks ? OK : "a mark was lost";
    }
  }

  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class WaitAgainstRetire extends Waiters {
    @Actor
    @Override
    public void first() {
      retire();
    }

    @Actor
    @Override
    public void second() {
      await(1);
      mark(Status.WATCHED);
      await(2);
    }

    @Override
    protected void third() {
      await(3);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachHeardOnce(Status.WATCHED);
    }
  }

  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class WaitAgainstMark extends Waiters {
    @Actor
    @Override
    public void first() {
      await(1);
      await(2);
    }

    @Actor
    @Override
    public void second() {
      mark(Status.WATCHED);
      takeWaiters();
      mark(Status.SKIPPED_IN_LINE);
    }

    @Override
    protected void third() {
      await(3);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      retire();
      result.r1 = eachHeardOnce(Status.WATCHED | Status.SKIPPED_IN_LINE);
    }
  }
}
