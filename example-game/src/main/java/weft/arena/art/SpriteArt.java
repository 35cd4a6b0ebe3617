package weft.arena.art;

import static weft.arena.art.Shader.ramp;
import static weft.arena.art.Shader.rgba;

import java.util.Locale;
import weft.arena.sim.Sprite;

/** Each sprite, in a square from -1 to 1. Its edge stays clear, or neighbours would bleed in. */
final class SpriteArt {
  private static final int CRATERS = 9;

  private SpriteArt() {}

  static Patch patch(Sprite sprite) {
    Shader shader =
        switch (sprite) {
          case ROCK_A -> (x, y) -> rock(x, y, 100);
          case ROCK_B -> (x, y) -> rock(x, y, 200);
          case ROCK_C -> (x, y) -> rock(x, y, 300);
          case ROCK_D -> (x, y) -> rock(x, y, 400);
          case RING -> SpriteArt::ring;
          case SHIP -> SpriteArt::ship;
          case GLOW -> SpriteArt::glow;
          case DART -> SpriteArt::dart;
        };
    double half = sprite.side() / 2.0;
    return new Patch(
        sprite.name().toLowerCase(Locale.ROOT),
        sprite.left(),
        sprite.top(),
        sprite.side(),
        sprite.side(),
        (x, y) -> shader.at((x - sprite.left()) / half - 1, (y - sprite.top()) / half - 1));
  }

  /** A lumpy, cratered ball. Its rim glows, so that it reads as a danger against any backdrop. */
  private static int rock(double x, double y, int seed) {
    double radius = Math.hypot(x, y) + 1e-9;
    double edge = 0.66 + 0.28 * Noise.cloudy(1.4 * x / radius, 1.4 * y / radius, seed, 3);
    double inside = ramp(edge + 0.01, edge - 0.01, radius);
    double slope = (relief(x + 0.01, y + 0.01, seed) - relief(x, y, seed)) / 0.01;
    double roundness = Math.sqrt(Math.max(0, 1 - Math.pow(radius / edge, 2)));
    double light = Math.max(0.04, 0.1 + 0.26 * roundness - 0.13 * (x + y) + 0.16 * slope);
    double rim = Math.exp(-Math.abs(radius - edge) * 26) * ramp(0.99, 0.9, radius);
    return rgba(
        inside * light * 1.12 + 0.85 * rim,
        inside * light * 0.95 + 0.33 * rim,
        inside * light * 1.05 + 0.22 * rim,
        inside);
  }

  private static double relief(double x, double y, int seed) {
    double height = 0.2 * Noise.cloudy(2.5 * x, 2.5 * y, seed + 10, 4);
    for (int crater = 0; crater < CRATERS; crater++) {
      double size = 0.07 + 0.17 * Noise.white(crater, 0, seed);
      double dx = x - 1.3 * (Noise.white(crater, 1, seed) - 0.5);
      double dy = y - 1.3 * (Noise.white(crater, 2, seed) - 0.5);
      double out = Math.sqrt(dx * dx + dy * dy) / size;
      height += size * (0.42 * ramp(0.35, 1, out) - 0.1 * ramp(1, 1.5, out));
    }
    return height;
  }

  private static int ship(double x, double y) {
    double side = Math.abs(y);
    double wings =
        Math.max(0.46 * (x - 0.55) + 0.84 * side - 0.03, -0.93 * (x + 0.38) - 0.42 * side);
    double hull = Math.max(0.2 * (x - 0.92) + side, -x - 0.6);
    double inWings = ramp(0.015, -0.015, Math.max(wings, side - 0.7));
    double inHull = ramp(0.015, -0.015, hull);
    double trim = ramp(-0.1, -0.06, wings);
    double cockpit = ramp(1.1, 0.8, Math.hypot((x - 0.08) / 0.27, y / 0.1));
    double shade = y < 0 ? 1 : 0.78;
    double wing = inWings * (1 - inHull) * shade;
    double body = inHull * (1 - cockpit) * shade;
    return rgba(
        body + wing * (0.25 + 0.75 * trim) + 0.05 * cockpit,
        body + wing * (0.34 + 0.5 * trim) + 0.5 * cockpit,
        body + wing * (0.55 - 0.2 * trim) + 0.9 * cockpit,
        Math.max(inWings, inHull));
  }

  private static int dart(double x, double y) {
    double side = Math.abs(y);
    double outside = Math.max(0.34 * (x - 0.85) + 0.94 * side, -0.8 * (x + 0.35) - 0.6 * side);
    return white(ramp(0.04, -0.04, outside));
  }

  private static int glow(double x, double y) {
    double radius = Math.hypot(x, y);
    return white(Math.min(1, 1.5 * Math.exp(-9 * radius * radius)) * ramp(0.95, 0.5, radius));
  }

  private static int ring(double x, double y) {
    double radius = Math.hypot(x, y);
    return white(
        ramp(0.93, 0.9, radius) * (0.3 * ramp(0.55, 0.95, radius) + 0.7 * ramp(0.85, 0.9, radius)));
  }

  private static int white(double alpha) {
    return rgba(alpha, alpha, alpha, alpha);
  }
}
