package weft.recipes.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import weft.Frame;
import weft.Scheduler;
import weft.recipes.RecipeTest;

class LevelTest {
  @RecipeTest
  void substepsAndPassesFollowTheLevelFromFrameToFrame(Scheduler.Builder builder) {
    List<String> drawn = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    Level pushed = levelThatDrawsTo(drawn);
    Level called = levelThatDrawsTo(expected);
    try (Scheduler scheduler = builder.build()) {
      for (int round = 1; round <= 4; round++) {
        for (Level level : List.of(pushed, called)) {
          level.players.add(new Camera("player " + round, -20f * round, 5f * round));
          level.substeps = round;
        }
        try (Frame frame = scheduler.beginFrame()) {
          Graph_Level.push(frame, pushed);
        }
        callInOrder(called);
      }
    }
    assertThat(drawn).isEqualTo(expected).hasSize(4 * 2 + 1 + 2 + 3 + 4).doesNotHaveDuplicates();
    assertThat(pushed.bodies.x).isEqualTo(called.bodies.x);
  }

  private static Level levelThatDrawsTo(List<String> log) {
    var level =
        new Level(
            (camera, visible) ->
                log.add(camera + " " + visible.ids + " " + Thread.currentThread()));
    for (int i = 0; i < level.bodies.size; i++) {
      level.bodies.speed[i] = 10f * (i - 500);
    }
    return level;
  }

  private static void callInOrder(Level level) {
    Bodies bodies = level.bodies;
    for (int substep = 0; substep < level.substeps; substep++) {
      IntStream.range(0, bodies.size).forEach(i -> Physics.integrate(i, bodies, level.dt()));
      IntStream.range(0, bodies.size).forEach(i -> Physics.bounce(i, bodies));
    }
    List<Camera> cameras = new ArrayList<>(List.of(level.cascades));
    cameras.addAll(level.players);
    for (Camera camera : cameras) {
      var visible = new Visible();
      IntStream.range(0, bodies.size).forEach(i -> RenderPass.cull(i, bodies, camera, visible));
      RenderPass.draw(camera, visible, level.gpu);
    }
  }
}
