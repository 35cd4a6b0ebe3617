package weft.recipes;

import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** Presents the last frame while the next is simulated. */
final class Pipeline {
  interface World {
    void advance();

    void drawInto(Picture picture);
  }

  interface Screen {
    boolean isOpen();

    void show(Picture picture) throws InterruptedException;
  }

  private Pipeline() {}

  static void play(Scheduler scheduler, World world, Screen screen) {
    Frame last = scheduler.beginFrame();
    try {
      while (screen.isOpen()) {
        Frame previous = last;
        last = scheduler.beginFrame();
        var picture = Future_Picture.create(last);
        Tasks_Pipeline.pushSimulate(last, world, picture);
        Tasks_Pipeline.pushPresent(last, picture, screen);
        previous.close(); // presents it, while the workers simulate
      }
    } finally {
      last.close();
    }
  }

  @Task
  static void simulate(@Writes World world, @WriteFuture Picture picture) {
    world.advance();
    world.drawInto(picture);
  }

  @Task(queue = Queues.MAIN)
  static void present(@ReadFuture Picture picture, @Writes Screen screen)
      throws InterruptedException {
    screen.show(picture);
  }
}
