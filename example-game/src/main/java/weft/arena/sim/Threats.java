package weft.arena.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The circles that boids flee. Each cell of the grid knows its worst, so a boid looks at one. */
final class Threats extends Slots<Threats.Threat> {
  /** The ship and its nova are the other two. */
  private static final int CAPACITY = Asteroids.CAPACITY + Bullets.CAPACITY + Bursts.CAPACITY + 2;

  static final class Threat {
    float x;
    float y;
    float radius;

    /** Whether it frightens boids, or they merely fly around it. */
    boolean scary;

    /** How deep inside a point is: 1 in the middle, 0 on the edge, and negative outside. */
    float depthAt(float pointX, float pointY) {
      return 1 - Maths.length(pointX - x, pointY - y) / radius;
    }
  }

  /** By cell: the threat's index plus one, or 0. */
  private final short[] worst = new short[Grid.CELLS];

  Threats() {
    super(CAPACITY, Threat::new);
  }

  void add(float x, float y, float radius, boolean scary) {
    Threat threat = claim();
    threat.x = x;
    threat.y = y;
    threat.radius = Math.max(radius, 1);
    threat.scary = scary;
    for (int row = Grid.row(y - radius); row <= Grid.row(y + radius); row++) {
      for (int column = Grid.column(x - radius); column <= Grid.column(x + radius); column++) {
        int cell = Grid.cell(column, row);
        float midX = (column + 0.5f) * Grid.CELL;
        float midY = (row + 0.5f) * Grid.CELL;
        Threat rival = worstIn(cell);
        if (rival == null || threat.depthAt(midX, midY) > rival.depthAt(midX, midY)) {
          worst[cell] = (short) size();
        }
      }
    }
  }

  @Nullable Threat worstIn(int cell) {
    return worst[cell] == 0 ? null : get(worst[cell] - 1);
  }

  void reset() {
    clear();
    Arrays.fill(worst, (short) 0);
  }
}
