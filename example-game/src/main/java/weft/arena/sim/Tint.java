package weft.arena.sim;

/**
 * Vertex colours: ABGR, with premultiplied alpha. A colour whose alpha is 0 then adds light, so
 * solid and glowing sprites share one draw call.
 */
final class Tint {
  static final int WHITE = 0xffffff;
  static final int ICE = 0x7fe9ff;
  static final int FIRE = 0xff9a3c;
  static final int ALARM = 0xff4f6e;

  private Tint() {}

  static int solid(int rgb) {
    // The lowest bit of alpha stays clear, or as a float the colour could be a NaN.
    return glow(rgb, 1) | 0xfe000000;
  }

  /** The strength is from 0 to 1. */
  static int glow(int rgb, float strength) {
    return Integer.reverseBytes(mix(0, rgb, strength) << 8);
  }

  /** Blends two RGB colours; a share of 1 gives the second. */
  static int mix(int from, int to, float share) {
    int b = (int) (Maths.clamp(share, 0, 1) * 256);
    int a = 256 - b;
    int redAndBlue = ((from & 0xff00ff) * a + (to & 0xff00ff) * b) >>> 8;
    int green = ((from & 0x00ff00) * a + (to & 0x00ff00) * b) >>> 8;
    return (redAndBlue & 0xff00ff) | (green & 0x00ff00);
  }
}
