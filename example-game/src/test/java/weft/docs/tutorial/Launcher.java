package weft.docs.tutorial;

import weft.annotations.Task;
import weft.annotations.Writes;

final class Launcher {
  @Task
  static void launch(@Writes Sparks sparks, int second) {
    for (int i = second; i < sparks.size; i += 4) {
      sparks.height[i] = 0;
      sparks.speed[i] = 10 + i % 25;
    }
  }
}
