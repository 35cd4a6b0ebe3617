package weft.docs.tutorial;

import weft.Queues;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

@TaskGraph
final class Fireworks {
  @Task
  static void launch(@Writes Sparks sparks, int second) {
    for (int i = second; i < sparks.size; i += 4) {
      sparks.height[i] = 0;
      sparks.speed[i] = 10 + i % 25;
    }
  }

  @Task
  static void fly(@Index int i, @Count @Writes Sparks sparks, float dt) {
    sparks.height[i] += sparks.speed[i] * dt;
    sparks.speed[i] -= 10 * dt;
  }

  @Task
  static void cull(
      @Index int i, @Count @Reads Sparks sparks, @WriteFuture(merge = "add") Visible visible) {
    if (sparks.height[i] > 0) {
      visible.count++;
      visible.highest = Math.max(visible.highest, sparks.height[i]);
    }
  }

  @Task
  @WriteFuture
  static String caption(@ReadFuture Visible visible) {
    return visible.count + " sparks, up to " + Math.round(visible.highest) + " m";
  }

  @Task(queue = Queues.MAIN)
  static void draw(@ReadFuture String caption) {
    System.out.println(caption);
  }
}
