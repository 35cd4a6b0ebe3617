package weft;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/**
 * Each waiter and each mark of a {@link Node} is either handed to the thread that retires it, or is
 * told that it is done and sees its work.
 */
public final class SuccessorRaces {
  private SuccessorRaces() {}

  abstract static class Waiters extends Race {
    private final Node task = new Node(null, 0);
    private final Node[] waiters = {null, new Node(null, 1), new Node(null, 2), new Node(null, 3)};

    /** Plain memory: what the task wrote, and what each waiter's thread wrote before it joined. */
    private int work;

    private final int[] records = new int[4];

    /** By waiter, how often its own thread and the retiring one went on with it. */
    private final int[] toldDone = new int[4];

    private final int[] handedOver = new int[4];
    private int marksToldDone;
    private int marksHandedOver;

    Waiters() {
      task.open(0, 0, 0);
    }

    final void await(int waiter) {
      records[waiter] = 1;
      toldDone[waiter] = task.addWaiter(waiters[waiter]) ? 0 : work;
    }

    final void mark(int bit) {
      marksToldDone += Node.isDone(task.mark(bit)) ? bit * work : 0;
    }

    final void retire() {
      work = 1;
      int word = task.retire(false);
      marksHandedOver = word & (Node.WATCHED | Node.GHOST);
      handOver(word);
    }

    final void takeWaiters() {
      handOver(task.takeWaiters());
    }

    private void handOver(int word) {
      for (int id = word >>> Node.WAITER_SHIFT; id != 0; id = waiters[id].next) {
        handedOver[id] += records[id];
      }
    }

    final String eachHeardOnce(int marks) {
      for (int id = 1; id < waiters.length; id++) {
        if (toldDone[id] + handedOver[id] != records[id]) {
          return "waiter " + id + " went on " + (toldDone[id] + handedOver[id]) + " times";
        }
      }
      if (task.word != Node.SUCCEEDED) {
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
      mark(Node.WATCHED);
      await(2);
    }

    @Override
    void third() {
      await(3);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachHeardOnce(Node.WATCHED);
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
      mark(Node.WATCHED);
      takeWaiters();
      mark(Node.GHOST);
    }

    @Override
    void third() {
      await(3);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      retire();
      result.r1 = eachHeardOnce(Node.WATCHED | Node.GHOST);
    }
  }
}
