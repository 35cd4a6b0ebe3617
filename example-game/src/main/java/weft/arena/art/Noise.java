package weft.arena.art;

/** Repeatable randomness over the plane. Every value is from 0 to 1. */
final class Noise {
  private Noise() {}

  static double white(int x, int y, int seed) {
    int hash = x * 0x27d4eb2d + y * 0x165667b1 + seed * 0x9e3779b9;
    hash = (hash ^ (hash >>> 15)) * 0x85ebca6b;
    hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
    return (hash >>> 8) * 0x1p-24;
  }

  /** Has features about 1 across. */
  static double smooth(double x, double y, int seed) {
    int left = (int) Math.floor(x);
    int top = (int) Math.floor(y);
    double across = ease(x - left);
    double upper = blend(white(left, top, seed), white(left + 1, top, seed), across);
    double lower = blend(white(left, top + 1, seed), white(left + 1, top + 1, seed), across);
    return blend(upper, lower, ease(y - top));
  }

  /** Adds ever finer and fainter layers, each turned against the last. */
  static double cloudy(double x, double y, int seed, int layers) {
    double here = smooth(x, y, seed);
    if (layers == 1) {
      return here;
    }
    return blend(here, cloudy(1.6 * x + 1.2 * y, 1.6 * y - 1.2 * x, seed + 1, layers - 1), 0.52);
  }

  private static double ease(double t) {
    return t * t * (3 - 2 * t);
  }

  private static double blend(double from, double to, double share) {
    return from + (to - from) * share;
  }
}
