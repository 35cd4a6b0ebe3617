package weft.arena.sim;

import java.util.SplittableRandom;

/**
 * Seeded random numbers. Each resource that needs some owns its dice, so the order of the throws
 * does not depend on which task runs first.
 */
final class Dice {
  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  /** Returns new dice that are independent of these. */
  Dice split() {
    return new Dice(random.nextLong());
  }

  float between(float min, float max) {
    return min + (max - min) * (random.nextInt() >>> 8) * 0x1p-24f;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }
}
