package weft.recipes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import weft.Frame;
import weft.Scheduler;
import weft.recipes.FixedStep.Ball;

/** How a game tests its own tasks. */
class UnitTestingTest {
  @Test
  void ballBouncesOffTheFloor() {
    var ball = new Ball();
    ball.height = -0.1f;
    ball.speed = -2;
    var bounces = new Bounces();

    FixedStep.collide(ball, bounces); // a task is a plain method

    assertEquals(2, ball.speed);
    assertEquals(1, bounces.steps.size());
  }

  @Test
  void frameGivesOneResultInEveryOrder() {
    float[] expected = healthAfterAFrame(0);
    for (long seed = 1; seed < 50; seed++) {
      assertArrayEquals(expected, healthAfterAFrame(seed), "shuffle(" + seed + ")");
    }
  }

  private static float[] healthAfterAFrame(long seed) {
    var systems = new Systems();
    try (Scheduler scheduler = Scheduler.builder().shuffle(seed).checks(true).build();
        Frame frame = scheduler.beginFrame()) {
      systems.step(frame, 0.1f);
    }
    return systems.health.values;
  }

  @Test
  void shufflingExposesAMissingDeclaration() {
    Set<Float> results = new HashSet<>();
    for (long seed = 0; seed < 50; seed++) {
      var ball = new Ball();
      try (Scheduler scheduler = Scheduler.builder().shuffle(seed).build();
          Frame frame = scheduler.beginFrame()) {
        Tasks_FixedStep.pushFall(frame, ball, 1);
        frame.push("undeclared", scope -> ball.speed = 0);
      }
      results.add(ball.speed);
    }
    assertEquals(Set.of(0f, -9.8f), results);
  }
}
