package org.teavm.classlib.java.util;

/** The whole numbers of a seeded {@code SplittableRandom}: SplitMix64, with the JDK's results. */
public final class TSplittableRandom {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  private long state;

  public TSplittableRandom(long seed) {
    state = seed;
  }

  public long nextLong() {
    long bits = advance();
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  public int nextInt() {
    long bits = advance();
    bits = (bits ^ (bits >>> 33)) * 0x62a9d9ed799705f5L;
    return (int) (((bits ^ (bits >>> 28)) * 0xcb24d0a5c88c35b3L) >>> 32);
  }

  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    if (Integer.bitCount(bound) == 1) {
      return nextInt() & (bound - 1);
    }
    while (true) {
      int drawn = nextInt() >>> 1;
      // The last run of values is cut short, and would favour the small results.
      if (drawn - drawn % bound <= Integer.MAX_VALUE - (bound - 1)) {
        return drawn % bound;
      }
    }
  }

  private long advance() {
    state += GOLDEN_GAMMA;
    return state;
  }
}
