package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import weft.Scheduler;

class PipelineTest {
  @RecipeTest
  void everyFrameIsShownInOrderAndTheFirstWhileTheSecondIsSimulated(Scheduler.Builder builder) {
    var twoTicks = new CountDownLatch(2);
    List<Integer> shown = new ArrayList<>();
    var world =
        new Pipeline.World() {
          private int tick;

          @Override
          public void advance() {
            tick++;
            twoTicks.countDown();
          }

          @Override
          public void drawInto(Picture picture) {
            picture.tick = tick;
          }
        };
    try (Scheduler scheduler = builder.build()) {
      Pipeline.play(
          scheduler,
          world,
          new Pipeline.Screen() {
            private int frames;

            @Override
            public boolean isOpen() {
              return frames++ < 100;
            }

            @Override
            public void show(Picture picture) throws InterruptedException {
              // The first frame may be shown before the second has begun; else they must overlap.
              if (scheduler.threads() > 1 && frames > 1) {
                twoTicks.await();
              }
              shown.add(picture.tick);
            }
          });
    }
    assertEquals(IntStream.rangeClosed(1, 100).boxed().toList(), shown);
  }
}
