package weft.internal.rank;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import weft.internal.sync.RankedSet;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;

/**
 * Times the tasks of one frame at a time, and then works out their ranks. A task's <em>chain</em>
 * is its cost plus the longest chain among its children and all that waits for it or its ancestors.
 *
 * <p>It logs when each task starts and finishes. Read backwards, that log reaches a task only after
 * everything that its chain depends on.
 */
final class FrameTimer {
  /** A frame with more tasks has enough to keep every thread busy in any order. */
  static final int CAPACITY = 8192;

  /** Ranks begin here, so that many tasks of the lowest rank still find slots below it. */
  private static final int LOWEST_RANK = RankedSet.RANKS / 8;

  private final AtomicInteger samples = new AtomicInteger();
  private final AtomicInteger events = new AtomicInteger();

  /** A task's number where it started, and the negative where it finished. */
  private final int[] log = new int[2 * CAPACITY];

  /** By {@link Task#sample}. The ranges of a loop add to one sample from several threads. */
  private final AtomicLongArray nanos = new AtomicLongArray(CAPACITY);

  /** The longest chain that follows a task, and then the task's own. */
  private final float[] after = new float[CAPACITY];

  private final float[] chain = new float[CAPACITY];
  private final int[] places = new int[CAPACITY];

  void begin(Task root) {
    for (int i = Math.min(samples.get(), CAPACITY) - 1; i >= 0; i--) {
      nanos.lazySet(i, 0);
    }
    samples.set(0);
    events.set(0);
    add(root);
  }

  /** Called before a task is published. */
  void add(Task task) {
    task.sample = samples.getAndIncrement();
  }

  int taskCount() {
    return samples.get();
  }

  boolean isFull() {
    return samples.get() > CAPACITY;
  }

  void started(Task task) {
    log(task, task.id);
  }

  void ran(Task task, long time) {
    if (task.sample < CAPACITY) {
      nanos.getAndAdd(task.sample, time);
    }
  }

  void finished(Task task) {
    if (task.threadIndex == Task.UNSTARTED) {
      started(task);
    }
    log(task, -task.id);
  }

  private void log(Task task, int event) {
    int index = task.sample < CAPACITY ? events.getAndIncrement() : log.length;
    if (index < log.length) {
      log[index] = event;
    }
  }

  /**
   * Gives the history each task's time and rank, once the frame has succeeded and unless this is
   * full. Returns the sum of the times.
   */
  long learn(TaskTable tasks, CostHistory history, int threads) {
    int count = samples.get();
    Arrays.fill(after, 0, count, 0);
    Arrays.fill(chain, 0, count, 0);
    Arrays.fill(places, 0, count, -1);
    history.nextFrame();
    long work = 0;
    for (int i = Math.min(events.get(), log.length) - 1; i >= 0; i--) {
      Task task = tasks.get(Math.abs(log[i]));
      if (log[i] < 0) {
        raise(after, task, after[tasks.get(task.parent).sample]);
      } else {
        work += nanos.get(task.sample);
        completeChain(task, costOf(task, history, threads), tasks);
      }
    }
    float longest = 1;
    for (int i = 0; i < count; i++) {
      longest = Math.max(longest, chain[i]);
    }
    for (int i = 0; i < count; i++) {
      if (places[i] >= 0) {
        history.setRank(
            places[i],
            LOWEST_RANK + (int) (chain[i] / longest * (RankedSet.RANKS - 1 - LOWEST_RANK)));
      }
    }
    return work;
  }

  /** How long it holds up its chain: a parallel for is shared among the threads. */
  private float costOf(Task task, CostHistory history, int threads) {
    long time = nanos.get(task.sample);
    if (time == 0) {
      return 0;
    }
    int batches = task.is(Flags.LOOP) ? task.loopCount() / Math.max(1, task.loopBatch()) : 1;
    places[task.sample] =
        history.add(task.key, (float) time / Math.max(1, Math.min(threads, batches)));
    return history.cost(places[task.sample]);
  }

  /** Until this is called for a task, its chain is the longest of its children's. */
  private void completeChain(Task task, float cost, TaskTable tasks) {
    float length = cost + Math.max(after[task.sample], chain[task.sample]);
    chain[task.sample] = length;
    raise(chain, tasks.get(task.parent), length);
    for (int i = 0; i < Task.DEPENDENCIES && task.edge(i) != Edge.NONE; i++) {
      Task earlier = tasks.get(Edge.task(task.edge(i)));
      if (earlier.frame() == task.frame()) {
        raise(after, earlier, length);
      }
    }
  }

  private static void raise(float[] lengths, Task task, float length) {
    lengths[task.sample] = Math.max(lengths[task.sample], length);
  }
}
