package weft.docs.tutorial;

import weft.Queues;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;

final class Display {
  @Task
  static void cull(
      @Index int i, @Count @Reads Sparks sparks, @WriteFuture(merge = "add") Visible visible) {
    if (sparks.height[i] > 0) {
      visible.count++;
      visible.highest = Math.max(visible.highest, sparks.height[i]);
    }
  }

  @Task(queue = Queues.MAIN)
  static void draw(@ReadFuture Visible visible) {
    System.out.println(visible.count + " sparks, up to " + Math.round(visible.highest) + " m");
  }
}
