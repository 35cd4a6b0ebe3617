package weft.bench;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import weft.bench.graph.Work;

/**
 * Tasks with up to two dependencies each, numbered so that dependencies come first. A task's value
 * is made of theirs, so a task that is lost or runs early shows in the result.
 */
final class Dag implements Workload {
  static final int NONE = -1;

  /** The game frame is so many zones, each a square of so many layers of so many tasks. */
  static final int ZONES = 8;

  static final int ZONE_SIDE = 5;

  final int size;
  final int[] first;
  final int[] second;
  private final int[] rounds;
  private final long[] values;
  private long @Nullable [] bodyNanos;
  private long seed;

  private Dag(int size, IntUnaryOperator first, IntUnaryOperator second, IntSupplier nanos) {
    this.size = size;
    this.first = new int[size];
    this.second = new int[size];
    rounds = new int[size];
    values = new long[size];
    Arrays.setAll(this.first, first);
    Arrays.setAll(this.second, second);
    Arrays.setAll(rounds, task -> Work.rounds(nanos.getAsInt()));
  }

  static Dag game() {
    var random = new SplittableRandom(1);
    return lattices(ZONES, ZONE_SIDE, () -> random.nextInt(1_000, 20_001));
  }

  /** Each task waits for the one above it, and for a random other task of that layer. */
  static Dag mesh(int taskNanos) {
    var random = new SplittableRandom(1);
    int side = 100;
    return new Dag(
        side * side,
        task -> task < side ? NONE : task - side,
        task -> task < side ? NONE : above(task, side, random.nextInt(1, side)),
        () -> taskNanos);
  }

  /** A mesh so regular that two threads can each keep to their own part of it. */
  static Dag lattice() {
    return lattices(1, 100, () -> 0);
  }

  /** Each task waits for the one above it, and for that one's right-hand neighbour. */
  private static Dag lattices(int count, int side, IntSupplier nanos) {
    int area = side * side;
    return new Dag(
        count * area,
        task -> task % area < side ? NONE : task - side,
        task -> task % area < side ? NONE : above(task, side, 1),
        nanos);
  }

  private static int above(int task, int side, int toTheRight) {
    return task - task % side - side + (task + toTheRight) % side;
  }

  static Dag independent() {
    return new Dag(10_000, task -> NONE, task -> NONE, () -> 0);
  }

  static Dag chain() {
    return new Dag(10_000, task -> task - 1, task -> NONE, () -> 0);
  }

  /** The children of task n are 2n + 1 and 2n + 2. */
  static Dag tree(int depth) {
    return new Dag((2 << depth) - 1, task -> (task - 1) >> 1, task -> NONE, () -> 0);
  }

  /** A task's body. */
  void run(int task) {
    int a = first[task];
    int b = second[task];
    run(task, a == NONE ? 0 : values[a], b == NONE ? 0 : values[b]);
  }

  /** A task's body, for a side that passes the values of its dependencies itself. */
  long run(int task, long a, long b) {
    long[] timed = bodyNanos;
    long start = timed == null ? 0 : System.nanoTime();
    long value = Work.on(seed + task + a + 2 * b, rounds[task]);
    values[task] = value;
    if (timed != null) {
      timed[task] = System.nanoTime() - start;
    }
    return value;
  }

  /** Has each body time itself from now on, into the array returned. */
  long[] timeBodies() {
    bodyNanos = new long[size];
    return bodyNanos;
  }

  /** The tasks by depth: those of one layer depend only on earlier layers. */
  int[][] layers() {
    int[] depth = new int[size];
    int[] widths = new int[size];
    int deepest = 0;
    for (int task = 0; task < size; task++) {
      depth[task] = first[task] == NONE ? 0 : depth[first[task]] + 1;
      widths[depth[task]]++;
      deepest = Math.max(deepest, depth[task]);
    }
    int[][] layers = new int[deepest + 1][];
    Arrays.setAll(layers, layer -> new int[widths[layer]]);
    for (int task = size - 1; task >= 0; task--) {
      layers[depth[task]][--widths[depth[task]]] = task;
    }
    return layers;
  }

  @Override
  public void nextFrame() {
    seed++;
  }

  @Override
  public void runSerially() {
    for (int task = 0; task < size; task++) {
      run(task);
    }
  }

  @Override
  public void check() {
    long[] found = values.clone();
    runSerially();
    int wrong = Arrays.mismatch(found, values);
    if (wrong >= 0) {
      throw new IllegalStateException("Task " + wrong + " left a wrong value");
    }
  }
}
