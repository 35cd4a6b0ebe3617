package weft.recipes.views;

import java.util.ArrayList;
import java.util.List;
import weft.annotations.Step;
import weft.annotations.TaskGraph;

/** Physics in substeps, and then one render pass for each shadow cascade and each player. */
@TaskGraph(
    from = Level.class,
    steps = {
      @Step(value = Physics.class, times = "substeps"),
      @Step(value = RenderPass.class, each = "cascades", as = "camera"),
      @Step(value = RenderPass.class, each = "players", as = "camera")
    })
final class Level {
  final Bodies bodies = new Bodies();
  final Camera[] cascades = {new Camera("near", -10, 10), new Camera("far", -80, 80)};
  final List<Camera> players = new ArrayList<>();
  final Gpu gpu;
  int substeps = 4;

  float dt() {
    return 1f / 60 / substeps;
  }

  Level(Gpu gpu) {
    this.gpu = gpu;
  }
}
