package engine;

import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

public final class Physics {
  private Physics() {}

  @Task
  public static void collide(
      @Index int i, @Count @Reads float[] positions, @WriteFuture(merge = "addAll") Contacts out) {
    if (positions[i] > 2) {
      out.count++;
    }
  }

  @Task
  public static void move(@Index int i, @Count @Writes float[] positions, float dt) {
    positions[i] += dt;
  }
}
