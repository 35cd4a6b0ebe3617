package weft.bench.graph;

import java.util.Arrays;

/** Arithmetic that takes a chosen time, touches no memory, and cannot be optimised away. */
public final class Work {
  private static final String SPEED_PROPERTY = "weft.bench.roundsPerMillisecond";
  private static final int TRIALS = 1_000;
  private static final int ROUNDS_A_TRIAL = 50_000;

  /** Rounds a millisecond, or 0 until they are known. */
  private static long speed = Long.getLong(SPEED_PROPERTY, 0);

  @SuppressWarnings("UnusedVariable") // Keeps the trials from being optimised away.
  private static long trialResult;

  private Work() {}

  /** {@return the JVM option that gives a fork the same rounds for the same time as this JVM} */
  public static String jvmOption() {
    return "-D" + SPEED_PROPERTY + "=" + speed();
  }

  /** Takes the median of many short trials, most of which no other process interrupts. */
  private static synchronized long speed() {
    if (speed == 0) {
      long[] nanos = new long[TRIALS];
      for (int trial = 0; trial < TRIALS; trial++) {
        long start = System.nanoTime();
        trialResult = on(start, ROUNDS_A_TRIAL);
        nanos[trial] = System.nanoTime() - start;
      }
      Arrays.sort(nanos);
      speed = ROUNDS_A_TRIAL * 1_000_000L / nanos[TRIALS / 2];
    }
    return speed;
  }

  /**
   * {@return the rounds that take about so long}
   *
   * @param nanos the time
   */
  public static int rounds(int nanos) {
    return (int) (nanos * speed() / 1_000_000);
  }

  /**
   * {@return a value that depends on every bit of the given one}
   *
   * @param input where to start
   * @param rounds how long to go on
   */
  public static long on(long input, int rounds) {
    long value = input;
    for (int left = rounds; left > 0; left--) {
      value = (value ^ (value >>> 29)) * 0x9E3779B97F4A7C15L + 1;
    }
    return value;
  }
}
