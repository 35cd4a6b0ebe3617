package tour;

import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.Queues;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Reads;
import weft.annotations.Scratch;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

@TaskGraph
final class World {
  private World() {}

  @Task
  static void move(@Index int i, @Count @Writes float[] x, float dt) {
    x[i] += 10 * dt;
  }

  @Task
  static void cull(
      @Index int i, @Count @Reads float[] x, @WriteFuture(merge = "addAll") List<Integer> visible) {
    if (x[i] > 0) {
      visible.add(i);
    }
  }

  @Task
  @WriteFuture
  static long count(@ReadFuture List<Integer> visible) {
    return visible.size();
  }

  @Task(queue = Queues.MAIN)
  static void draw(
      @ReadFuture List<Integer> visible,
      @ReadFuture long count,
      @Scratch StringBuilder line,
      @Nullable String title) {
    line.append(title == null ? "graph" : title).append(": ").append(count);
    System.out.println(line.append(" of ").append(visible));
  }
}
