package weft.recipes;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import weft.Fiber;
import weft.Queues;
import weft.annotations.Task;
import weft.annotations.WriteFuture;

/** Decodes a texture on a worker and uploads it on the graphics thread. */
final class Textures {
  interface Gpu {
    int upload(BufferedImage image);
  }

  record Texture(int id, int width, int height) {}

  private Textures() {}

  @Task(queue = Queues.BACKGROUND)
  @WriteFuture
  static Texture load(Fiber fiber, Path file, Gpu gpu) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile()); // in a worker's turn
    int id = fiber.callOn("graphics", () -> gpu.upload(image)); // the worker is free meanwhile
    return new Texture(id, image.getWidth(), image.getHeight());
  }
}
