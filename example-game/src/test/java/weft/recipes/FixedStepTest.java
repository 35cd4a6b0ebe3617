package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import weft.Frame;
import weft.Scheduler;

class FixedStepTest {
  @RecipeTest
  void stateIsTheSameHoweverTheStepsAreGrouped(Scheduler.Builder builder) {
    try (Scheduler scheduler = builder.build()) {
      FixedStep even = threeSeconds(scheduler, 10);
      assertEquals(300, even.ball.steps);
      assertEquals(3, even.speaker.size());
      for (int[] millis : new int[][] {{4}, {30}, {1, 29, 0, 17, 3}}) {
        FixedStep uneven = threeSeconds(scheduler, millis);
        assertEquals(even.ball.height, uneven.ball.height);
        assertEquals(even.ball.speed, uneven.ball.speed);
        assertEquals(even.speaker, uneven.speaker);
      }
    }
  }

  @RecipeTest
  void longFrameRunsThreeStepsOnly(Scheduler.Builder builder) {
    try (Scheduler scheduler = builder.build()) {
      assertEquals(3, threeSeconds(scheduler, 3000).ball.steps);
    }
  }

  private static FixedStep threeSeconds(Scheduler scheduler, int... frameMillis) {
    var game = new FixedStep();
    for (int i = 0, elapsed = 0; elapsed < 3000; i++) {
      int millis = frameMillis[i % frameMillis.length];
      try (Frame frame = scheduler.beginFrame()) {
        game.push(frame, millis * 1_000_000L);
      }
      elapsed += millis;
    }
    return game;
  }
}
