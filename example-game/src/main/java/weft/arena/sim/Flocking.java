package weft.arena.sim;

import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** The systems that fly the flock. Steering is most of a frame's work. */
final class Flocking {
  private static final float SIGHT = Grid.CELL;

  /** In a crowd a boid looks at a sample of each row of cells, which bounds its cost. */
  private static final int SAMPLE_SHIFT = 4;

  private static final float ALIGNMENT = 5;
  private static final float COHESION = 12;
  private static final float SEPARATION = 300;
  private static final float SOFTNESS = 12;
  private static final float WIND = 46;
  private static final float FLIGHT = 4200;
  private static final float FENCE = 8;
  private static final float FENCE_MARGIN = 130;
  private static final float CALM_SPEED = 125;
  private static final float PANIC_SPEED = 360;
  private static final float CONTAGION = 0.96f;
  private static final float CALMING = 0.7f;
  private static final float CALM_BELOW = 0.3f;

  private Flocking() {}

  /** All steering waits for the grid, so two of its three stages are parallel fors. */
  @Task
  static void findCells(@Index int i, @Writes Grid grid, @Count @Reads Flock flock) {
    grid.cellOf[i] = Grid.cell(Grid.column(flock.x[i]), Grid.row(flock.y[i]));
  }

  @Task
  static void sortCells(@Writes Grid grid) {
    grid.sort();
  }

  @Task
  static void fillGrid(@Index int i, @Writes Grid grid, @Count @Reads Flock flock) {
    grid.boids.copy(i, flock, grid.source[i]);
  }

  @Task
  static void markObstacles(@WriteFuture Threats threats, @Reads Asteroids asteroids) {
    for (int i = 0; i < asteroids.size(); i++) {
      Asteroid rock = asteroids.get(i);
      threats.add(rock.x, rock.y, rock.radius + 42, /* scary= */ false);
    }
  }

  @Task
  static void markDangers(
      @WriteFuture Threats threats,
      @Reads Ship ship,
      @Reads Bullets bullets,
      @Reads Bursts bursts) {
    if (ship.isFlying()) {
      threats.add(ship.x, ship.y, Math.max(115, ship.nova), /* scary= */ true);
    }
    for (int i = 0; i < bullets.size(); i++) {
      threats.add(bullets.get(i).x, bullets.get(i).y, 40, /* scary= */ true);
    }
    for (int i = 0; i < bursts.size(); i++) {
      Burst burst = bursts.get(i);
      if (burst.age < 0.4f) {
        threats.add(burst.x, burst.y, burst.wave(), /* scary= */ true);
      }
    }
  }

  /**
   * A parallel for. Boid {@code i} of the grid's copy becomes boid {@code i} of the flock, so no
   * batch reads what another writes. The results add up to the number of boids that took fright.
   */
  @Task
  @WriteFuture(value = "scattered", merge = "sum")
  static int steer(
      @Index int i,
      @Count @Writes Flock flock,
      @Reads Grid grid,
      @ReadFuture Threats threats,
      int tick) {
    flock.copy(i, grid.boids, i);
    followNeighbours(flock, i, grid);
    boolean tookFright = flee(flock, i, threats);
    glide(flock, i, tick * Arena.DT);
    return tookFright ? 1 : 0;
  }

  /** Alignment, cohesion and separation; and fear, which is catching. */
  private static void followNeighbours(Flock flock, int i, Grid grid) {
    Flock others = grid.boids;
    float x = flock.x[i];
    float y = flock.y[i];
    float total = 1e-3f;
    float sumVx = 0;
    float sumVy = 0;
    float sumFear = 0;
    float sumDx = 0;
    float sumDy = 0;
    float pushX = 0;
    float pushY = 0;
    for (int row = Grid.row(y - SIGHT); row <= Grid.row(y + SIGHT); row++) {
      int first = grid.start[Grid.cell(Grid.column(x - SIGHT), row)];
      int end = grid.start[Grid.cell(Grid.column(x + SIGHT), row) + 1];
      int stride = 1 + ((end - first) >> SAMPLE_SHIFT);
      for (int other = first + i % stride; other < end; other += stride) {
        float dx = others.x[other] - x;
        float dy = others.y[other] - y;
        float squared = dx * dx + dy * dy;
        float nearness = 1 - squared / (SIGHT * SIGHT);
        // Half of the candidates are out of sight: a weight of 0 is cheaper than a branch.
        float weight = (nearness + Math.abs(nearness)) * stride;
        float repulsion = weight / (squared + SOFTNESS);
        total += weight;
        sumVx += weight * others.vx[other];
        sumVy += weight * others.vy[other];
        sumFear += weight * others.fear[other];
        sumDx += weight * dx;
        sumDy += weight * dy;
        pushX -= repulsion * dx;
        pushY -= repulsion * dy;
      }
    }
    // Alignment and cohesion follow averages. Separation is a sum, so it wins in a crowd.
    float perTotal = 1 / total;
    float turnX = ALIGNMENT * (sumVx * perTotal - flock.vx[i]) + COHESION * sumDx * perTotal;
    float turnY = ALIGNMENT * (sumVy * perTotal - flock.vy[i]) + COHESION * sumDy * perTotal;
    flock.vx[i] += (turnX + SEPARATION * pushX) * Arena.DT;
    flock.vy[i] += (turnY + SEPARATION * pushY) * Arena.DT;
    float fear = Math.max(flock.fear[i], CONTAGION * sumFear * perTotal) - CALMING * Arena.DT;
    flock.fear[i] = Math.max(fear, 0);
  }

  /** Turns away from the nearest threat, and returns whether that frightened a calm boid. */
  private static boolean flee(Flock flock, int i, Threats threats) {
    float x = flock.x[i];
    float y = flock.y[i];
    Threats.Threat threat = threats.worstIn(Grid.cell(Grid.column(x), Grid.row(y)));
    if (threat == null || threat.depthAt(x, y) <= 0) {
      return false;
    }
    float push =
        FLIGHT * threat.depthAt(x, y) * Arena.DT / Maths.length(x - threat.x, y - threat.y);
    flock.vx[i] += (x - threat.x) * push;
    flock.vy[i] += (y - threat.y) * push;
    if (!threat.scary) {
      return false;
    }
    boolean wasCalm = flock.fear[i] < CALM_BELOW;
    flock.fear[i] = 1;
    return wasCalm;
  }

  /** Rides a slowly turning wind, keeps off the fence, settles to its speed, and moves. */
  private static void glide(Flock flock, int i, float seconds) {
    float x = flock.x[i];
    float y = flock.y[i];
    float inX = Maths.clamp(x, FENCE_MARGIN, Arena.WIDTH - FENCE_MARGIN) - x;
    float inY = Maths.clamp(y, FENCE_MARGIN, Arena.HEIGHT - FENCE_MARGIN) - y;
    float windX = WIND * Maths.sin(y / 900 + seconds / 23) + (Arena.WIDTH / 2f - x) * 0.012f;
    float windY = WIND * Maths.cos(x / 1100 - seconds / 31) + (Arena.HEIGHT / 2f - y) * 0.02f;
    float vx = flock.vx[i] + (windX + FENCE * inX) * Arena.DT;
    float vy = flock.vy[i] + (windY + FENCE * inY) * Arena.DT;
    float wanted = CALM_SPEED + (PANIC_SPEED - CALM_SPEED) * flock.fear[i];
    float settle = 0.92f + 0.08f * wanted / Maths.length(vx, vy);
    flock.vx[i] = vx * settle;
    flock.vy[i] = vy * settle;
    flock.x[i] = Maths.clamp(x + flock.vx[i] * Arena.DT, 0, Arena.WIDTH);
    flock.y[i] = Maths.clamp(y + flock.vy[i] * Arena.DT, 0, Arena.HEIGHT);
  }
}
