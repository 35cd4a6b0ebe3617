package weft.bench;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A million independent items. If it is skewed, the last sixteenth holds most of the work. */
final class Loop implements Workload {
  static final int SIZE = 1_000_000;
  private static final int HEAVY_ROUNDS = 32;

  private final int[] input = new SplittableRandom(1).ints(SIZE).toArray();
  private final int[] output = new int[SIZE];
  private final boolean skewed;
  private int seed;

  Loop(boolean skewed) {
    this.skewed = skewed;
  }

  /** An item's body. */
  void run(int item) {
    int value = mix(input[item] + seed);
    if (skewed && item >= SIZE - SIZE / 16) {
      for (int round = 0; round < HEAVY_ROUNDS; round++) {
        value = mix(value);
      }
    }
    output[item] = value;
  }

  void run(int start, int end) {
    for (int item = start; item < end; item++) {
      run(item);
    }
  }

  /** Runs one of so many equal stretches. */
  void runChunk(int chunk, int chunks) {
    run((int) ((long) SIZE * chunk / chunks), (int) ((long) SIZE * (chunk + 1) / chunks));
  }

  private static int mix(int value) {
    return (value ^ (value >>> 15)) * 0x2C1B3C6D;
  }

  @Override
  public void nextFrame() {
    seed++;
  }

  @Override
  public void runSerially() {
    run(0, SIZE);
  }

  @Override
  public void check() {
    int[] found = output.clone();
    runSerially();
    int wrong = Arrays.mismatch(found, output);
    if (wrong >= 0) {
      throw new IllegalStateException("Item " + wrong + " has a wrong value");
    }
  }
}
