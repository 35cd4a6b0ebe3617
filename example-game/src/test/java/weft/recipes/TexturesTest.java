package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFuture;
import weft.recipes.Textures.Texture;

class TexturesTest {
  @TempDir Path folder;

  @RecipeTest
  void uploadRunsOnTheGraphicsThreadAndTheFiberCarriesOn(Scheduler.Builder builder)
      throws IOException {
    Path file = folder.resolve("rock.png");
    ImageIO.write(new BufferedImage(4, 2, BufferedImage.TYPE_INT_ARGB), "png", file.toFile());
    Textures.Gpu gpu = image -> Thread.currentThread().getName().contains("graphics") ? 7 : -1;

    try (Scheduler scheduler = builder.dedicatedQueue("graphics").build();
        Frame frame = scheduler.beginFrame()) {
      TaskFuture<Texture> rock = Tasks_Textures.pushLoad(frame, file, gpu);
      frame.await(rock);
      assertEquals(new Texture(7, 4, 2), rock.get());
    }
  }
}
