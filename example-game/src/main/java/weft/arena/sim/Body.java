package weft.arena.sim;

/** A moving circle. */
abstract class Body {
  float x;
  float y;
  float vx;
  float vy;
  float radius;

  final void place(float x, float y, float vx, float vy) {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
  }

  /** Moves on by one step, and bounces off the fence. */
  final void move() {
    x += vx * Arena.DT;
    y += vy * Arena.DT;
    if ((x <= radius && vx < 0) || (x >= Arena.WIDTH - radius && vx > 0)) {
      vx = -vx;
    }
    if ((y <= radius && vy < 0) || (y >= Arena.HEIGHT - radius && vy > 0)) {
      vy = -vy;
    }
    x = Maths.clamp(x, radius, Arena.WIDTH - radius);
    y = Maths.clamp(y, radius, Arena.HEIGHT - radius);
  }

  final float distanceTo(Body other) {
    return Maths.length(other.x - x, other.y - y);
  }

  final boolean touches(Body other) {
    return distanceTo(other) < radius + other.radius;
  }

  final Checksum addTo(Checksum sum) {
    return sum.add(x).add(y).add(vx).add(vy).add(radius);
  }
}
