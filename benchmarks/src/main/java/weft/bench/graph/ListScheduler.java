package weft.bench.graph;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/**
 * The yardstick for the order of tasks. It is told what each task of the coming frame will cost,
 * and a free thread always starts the ready task with the longest chain of work behind it.
 */
public final class ListScheduler implements AutoCloseable {
  private final Precedence graph;
  private final IntConsumer body;

  /** Guards the fields below. */
  private final ReentrantLock lock = new ReentrantLock();

  private final Condition changed = lock.newCondition();
  private final int[] pending;
  private long[] chains = {};
  private final Queue<Integer> ready =
      new PriorityQueue<>(Comparator.comparingLong(task -> -chains[task]));
  private int unfinished;
  private boolean closed;

  /**
   * Starts the workers.
   *
   * @param graph the tasks
   * @param body runs a task
   * @param threads how many run tasks, the caller of {@link #runFrame} included
   */
  public ListScheduler(Precedence graph, IntConsumer body, int threads) {
    this.graph = graph;
    this.body = body;
    pending = new int[graph.size()];
    for (int i = 1; i < threads; i++) {
      var worker = new Thread(() -> workUntil(() -> closed), "list-scheduler-" + i);
      worker.setDaemon(true);
      worker.start();
    }
  }

  /**
   * Runs every task once.
   *
   * @param costs what each will take
   */
  public void runFrame(long[] costs) {
    lock.lock();
    try {
      chains = graph.chains(costs);
      unfinished = graph.size();
      Arrays.setAll(pending, task -> graph.predecessors(task).length);
      for (int task = 0; task < pending.length; task++) {
        if (pending[task] == 0) {
          ready.add(task);
        }
      }
    } finally {
      lock.unlock();
    }
    workUntil(() -> unfinished == 0);
  }

  private void workUntil(BooleanSupplier done) {
    lock.lock();
    try {
      while (!done.getAsBoolean()) {
        if (ready.isEmpty()) {
          changed.awaitUninterruptibly();
        } else {
          run(ready.remove());
        }
      }
    } finally {
      lock.unlock();
    }
  }

  /** Called with the lock, which it lets go of while the body runs. */
  private void run(int task) {
    for (int others = ready.size(); others > 0 && lock.hasWaiters(changed); others--) {
      changed.signal();
    }
    lock.unlock();
    try {
      body.accept(task);
    } finally {
      lock.lock();
    }
    for (int later : graph.successors(task)) {
      if (--pending[later] == 0) {
        ready.add(later);
      }
    }
    if (--unfinished == 0) {
      changed.signalAll();
    }
  }

  /** Ends the workers. */
  @Override
  public void close() {
    lock.lock();
    try {
      closed = true;
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }
}
