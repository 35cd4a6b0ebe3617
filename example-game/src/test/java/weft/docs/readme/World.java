package weft.docs.readme;

import java.util.List;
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
final class World {
  @Task // A parallel for. No other task that declares x runs meanwhile.
  static void move(@Index int i, @Count @Writes float[] x, float dt) {
    x[i] += 10 * dt;
  }

  @Task // Fills a future, whose list comes from a pool.
  static void cull(@Reads float[] x, @WriteFuture List<Integer> visible) {
    for (int i = 0; i < x.length; i++) {
      if (x[i] > 0) {
        visible.add(i);
      }
    }
  }

  @Task(queue = Queues.MAIN) // Starts after cull, on your own thread.
  static void draw(@ReadFuture List<Integer> visible) {
    System.out.println("Drawing " + visible);
  }
}
