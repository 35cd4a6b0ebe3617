package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import weft.Frame;
import weft.Scheduler;

class SystemsTest {
  @RecipeTest
  void systemsGiveTheResultOfCallingThemInOrder(Scheduler.Builder builder) {
    var pushed = new Systems();
    var called = new Systems();
    try (Scheduler scheduler = builder.build()) {
      for (int round = 0; round < 10; round++) {
        try (Frame frame = scheduler.beginFrame()) {
          pushed.step(frame, 0.1f);
        }
        Systems.accelerate(called.speeds, 0.1f);
        Systems.heal(called.health, 0.1f);
        for (int i = 0; i < 32_000; i++) {
          Systems.integrate(i, called.heights, called.speeds, 0.1f);
        }
        Systems.rebase(called.heights);
        Systems.burn(called.health, called.heights);
      }
    }
    assertArrayEquals(called.heights.values, pushed.heights.values);
    assertArrayEquals(called.health.values, pushed.health.values);
  }
}
