package weft.bench.graph;

/** Arithmetic that takes a chosen time, touches no memory, and cannot be optimised away. */
public final class Work {
  /** A round is six cycles that each wait for the last: about 2 ns at 3 GHz. */
  private static final int ROUNDS_PER_MICROSECOND = 500;

  private Work() {}

  /**
   * {@return the rounds that take about so long}
   *
   * @param nanos the time
   */
  public static int rounds(int nanos) {
    return nanos * ROUNDS_PER_MICROSECOND / 1000;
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
