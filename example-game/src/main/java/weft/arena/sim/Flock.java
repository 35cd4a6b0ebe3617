package weft.arena.sim;

/** The boids, one array a property. A boid has no identity: each step gives it a new index. */
final class Flock {
  final int size;
  final float[] x;
  final float[] y;
  final float[] vx;
  final float[] vy;

  /** From 0, calm, to 1. It spreads between neighbours. */
  final float[] fear;

  /** From 0, farthest from the camera, to 1. It changes only how a boid is drawn. */
  final float[] height;

  Flock(int size) {
    this.size = size;
    x = new float[size];
    y = new float[size];
    vx = new float[size];
    vy = new float[size];
    fear = new float[size];
    height = new float[size];
  }

  /** Returns boids that circle in a ring of whirls around the middle of the arena. */
  static Flock whirling(int size, Dice dice) {
    int whirls = 7;
    Flock flock = new Flock(size);
    for (int i = 0; i < size; i++) {
      float whirl = (float) (i % whirls) / whirls;
      float angle = dice.between(0, 1);
      float radius = dice.between(90, 400);
      float speed = i % whirls % 2 == 0 ? 120 : -120;
      flock.x[i] = Arena.WIDTH * (0.5f + 0.29f * Maths.cos(whirl)) + radius * Maths.cos(angle);
      flock.y[i] = Arena.HEIGHT * (0.5f + 0.27f * Maths.sin(whirl)) + radius * Maths.sin(angle);
      flock.vx[i] = -speed * Maths.sin(angle);
      flock.vy[i] = speed * Maths.cos(angle);
      flock.height[i] = dice.between(0, 1);
    }
    return flock;
  }

  void copy(int index, Flock from, int source) {
    x[index] = from.x[source];
    y[index] = from.y[source];
    vx[index] = from.vx[source];
    vy[index] = from.vy[source];
    fear[index] = from.fear[source];
    height[index] = from.height[source];
  }
}
