package weft.docs.tutorial;

import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Task;
import weft.annotations.Writes;

final class Physics {
  @Task
  static void fly(@Index int i, @Count @Writes Sparks sparks, float dt) {
    sparks.height[i] += sparks.speed[i] * dt;
    sparks.speed[i] -= 10 * dt;
  }
}
