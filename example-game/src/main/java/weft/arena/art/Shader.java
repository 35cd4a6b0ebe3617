package weft.arena.art;

/** A picture of any size. */
@FunctionalInterface
interface Shader {
  /** Returns the colour at a point, from {@link #rgba}. X points right and y down. */
  int at(double x, double y);

  /** Packs a colour whose alpha is already multiplied in. Each part is clamped to 0 to 1. */
  static int rgba(double red, double green, double blue, double alpha) {
    return toByte(red) << 24 | toByte(green) << 16 | toByte(blue) << 8 | toByte(alpha);
  }

  /** Rises smoothly from 0 at one edge to 1 at the other, which may be the lower. */
  static double ramp(double from, double to, double value) {
    double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
    return t * t * (3 - 2 * t);
  }

  private static int toByte(double part) {
    return (int) (Math.max(0, Math.min(1, part)) * 255 + 0.5);
  }
}
