package weft.recipes.views;

import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Task;
import weft.annotations.Writes;

final class Physics {
  private Physics() {}

  @Task
  static void integrate(@Index int i, @Count @Writes Bodies bodies, float dt) {
    bodies.x[i] += bodies.speed[i] * dt;
  }

  @Task
  static void bounce(@Index int i, @Count @Writes Bodies bodies) {
    if (bodies.x[i] * bodies.speed[i] > 0 && Math.abs(bodies.x[i]) > 100) {
      bodies.speed[i] = -bodies.speed[i];
    }
  }
}
