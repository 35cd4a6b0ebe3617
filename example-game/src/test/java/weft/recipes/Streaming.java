package weft.recipes;

import java.time.Duration;
import weft.Fiber;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskHandle;
import weft.annotations.Task;

/** Streams terrain over many frames, eight tiles at a time. */
final class Streaming {
  interface Terrain {
    float[] generate(int tile);

    void upload(int tile, float[] heights);
  }

  private Streaming() {}

  @Task(queue = Queues.BACKGROUND)
  static void stream(Fiber fiber, Terrain terrain, int tiles) {
    for (int tile = 0; tile < tiles; tile++) {
      fiber.awaitChildren(7); // room for an eighth
      Tasks_Streaming.pushLoadTile(fiber, terrain, tile);
    }
  }

  @Task // on BACKGROUND, like its parent
  static void loadTile(Scope scope, Terrain terrain, int tile) {
    Tasks_Streaming.pushUpload(scope, terrain, tile, terrain.generate(tile));
  }

  @Task(queue = "uploads") // builder.manualQueue("uploads")
  static void upload(Terrain terrain, int tile, float[] heights) {
    terrain.upload(tile, heights);
  }

  static void play(Scheduler scheduler, Terrain terrain, TaskBody game) {
    TaskHandle streaming = Tasks_Streaming.pushStream(scheduler.detached(), terrain, 256);
    Duration budget = Duration.ofMillis(2);
    while (!streaming.isDone()) {
      try (Frame frame = scheduler.beginFrame()) {
        frame.push("game", game);
        if (scheduler.threads() == 1) { // no worker, so BACKGROUND needs a budget too
          scheduler.queue(Queues.BACKGROUND).drain(budget);
        }
        scheduler.queue("uploads").drain(budget);
      }
    }
  }
}
