package weft.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import weft.bench.graph.CostGraph;
import weft.bench.graph.GeneratedFrame;
import weft.bench.graph.Precedence;

/**
 * A graph whose tasks sleep for their cost, so that two cores can stand for sixteen. Each cost
 * varies by up to 20% from frame to frame, in the same way on every side.
 */
final class Sleepers implements Workload.Generated {
  private static final double VARIATION = 0.2;
  private static final long NOT_RUN = Long.MIN_VALUE;

  private final CostGraph graph;
  private final GeneratedFrame frame;
  private final double meanCost;
  private final long[] costNanos;
  private final long[] starts;
  private final long[] ends;
  private SplittableRandom random = new SplittableRandom(1);
  private double nanosPerUnit;

  /** Its tasks take no time until {@link #setMeanNanos} is called. */
  Sleepers(CostGraph graph, Path classes) {
    this.graph = graph;
    meanCost = graph.costs().stream().mapToDouble(cost -> cost).average().orElseThrow();
    costNanos = new long[graph.costs().size()];
    starts = new long[costNanos.length];
    ends = new long[costNanos.length];
    frame = GeneratedFrame.load(classes, (IntConsumer) this::sleep);
  }

  /** Scales the costs so that the average task takes so long, and starts their variation over. */
  void setMeanNanos(long nanos) {
    nanosPerUnit = nanos / meanCost;
    random = new SplittableRandom(1);
  }

  private void sleep(int task) {
    long now = System.nanoTime();
    starts[task] = now;
    for (long end = now + costNanos[task]; end - now > 0; now = System.nanoTime()) {
      LockSupport.parkNanos(end - now);
    }
    ends[task] = now;
  }

  /** What each task of the coming frame is to take. */
  long[] costNanos() {
    return costNanos;
  }

  /** The last frame's lower bound, from the time that its tasks really slept. */
  double lowerBoundNanos(int threads) {
    long[] slept = new long[starts.length];
    Arrays.setAll(slept, task -> ends[task] - starts[task]);
    return precedence().lowerBound(slept, threads);
  }

  @Override
  public GeneratedFrame frame() {
    return frame;
  }

  @Override
  public Precedence precedence() {
    return graph.precedence();
  }

  @Override
  public void nextFrame() {
    for (int task = 0; task < costNanos.length; task++) {
      double share = random.nextDouble(1 - VARIATION, 1 + VARIATION);
      costNanos[task] = (long) (graph.costs().get(task) * nanosPerUnit * share);
    }
    Arrays.fill(ends, NOT_RUN);
  }

  @Override
  public void runSerially() {
    for (int task = 0; task < costNanos.length; task++) {
      sleep(task);
    }
  }

  @Override
  public void check() {
    for (int task = 0; task < ends.length; task++) {
      if (ends[task] == NOT_RUN) {
        throw new IllegalStateException("Task " + task + " did not run");
      }
      for (int earlier : precedence().predecessors(task)) {
        if (starts[task] - ends[earlier] < 0) {
          throw new IllegalStateException("Task " + task + " did not wait for task " + earlier);
        }
      }
    }
  }
}
