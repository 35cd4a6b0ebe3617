package weft.recipes.views;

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
final class RenderPass {
  @Task
  static void cull(
      @Index int i,
      @Count @Reads Bodies bodies,
      Camera camera,
      @WriteFuture(merge = "addAll") Visible visible) {
    if (camera.sees(bodies.x[i])) {
      visible.ids.add(i);
    }
  }

  @Task(queue = Queues.MAIN)
  static void draw(Camera camera, @ReadFuture Visible visible, @Writes Gpu gpu) {
    gpu.draw(camera, visible);
  }

  private RenderPass() {}
}
