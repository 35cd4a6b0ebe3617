package weft.arena.art;

import static weft.arena.art.Shader.ramp;
import static weft.arena.art.Shader.rgba;

/** A dim nebula with stars and a planet. It stays dark, so that the flock stands out. */
final class Sky {
  static final int WIDTH = 1536;
  static final int HEIGHT = 896;
  static final int STRIPS = 28;

  private static final int STAR_SPACING = 22;
  private static final double PLANET_X = 1230;
  private static final double PLANET_Y = 690;
  private static final double PLANET_RADIUS = 250;

  private Sky() {}

  static Patch strip(int index) {
    int rows = HEIGHT / STRIPS;
    return new Patch("sky " + index, 0, index * rows, WIDTH, rows, Sky::at);
  }

  private static int at(double x, double y) {
    double dx = (x - PLANET_X) / PLANET_RADIUS;
    double dy = (y - PLANET_Y) / PLANET_RADIUS;
    double distance = Math.sqrt(dx * dx + dy * dy);
    double sunward = ramp(-0.3, 1, (-0.7 * dx - 0.7 * dy) / (distance + 1e-9));
    double air = 0.3 * sunward * Math.exp(-Math.abs(distance - 1) * 22);
    if (distance < 1) {
      double bulge = Math.sqrt(1 - distance * distance);
      double light = ramp(0, 1.1, -0.68 * dx - 0.68 * dy - 0.1 * bulge);
      double bands = Noise.cloudy(1.5 * dx, 7 * (dy + 0.35 * dx + 0.3 * bulge), 50, 4);
      double lit = light * (0.05 + 0.3 * bands);
      return rgba(0.012 + 0.45 * (lit + air), 0.014 + 0.6 * (lit + air), 0.04 + lit + air, 1);
    }
    double u = x / 420 + 1.3 * Noise.cloudy(x / 300, y / 300, 10, 4);
    double v = y / 420 + 1.3 * Noise.cloudy(x / 300, y / 300, 20, 4);
    double violet = ramp(0.36, 0.8, Noise.cloudy(u, v, 30, 6));
    double teal = ramp(0.4, 0.85, Noise.cloudy(u, v, 40, 6));
    double star = star(x, y);
    return rgba(
        0.016 + 0.20 * violet + 0.01 * teal + 0.45 * air + 0.85 * star,
        0.018 + 0.04 * violet + 0.13 * teal + 0.6 * air + 0.9 * star,
        0.055 + 0.22 * violet + 0.18 * teal + air + star,
        1);
  }

  /** One star to a square, and most of them too faint to see. */
  private static double star(double x, double y) {
    int column = (int) x / STAR_SPACING;
    int row = (int) y / STAR_SPACING;
    double dx = x - (column + 0.2 + 0.6 * Noise.white(column, row, 1)) * STAR_SPACING;
    double dy = y - (row + 0.2 + 0.6 * Noise.white(column, row, 2)) * STAR_SPACING;
    return 0.8 * Math.pow(Noise.white(column, row, 3), 9) * ramp(3, 0, dx * dx + dy * dy);
  }
}
