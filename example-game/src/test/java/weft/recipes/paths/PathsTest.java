package weft.recipes.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskFuture;
import weft.recipes.RecipeTest;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PathsTest {
  private static final int TOP_RIGHT = Grid.SIDE - 1;
  private static final int BOTTOM_RIGHT = Grid.SIDE * Grid.SIDE - 1;

  private final Grid grid = new Grid();
  private final Unit unit = new Unit();

  @RecipeTest
  void aRequestEndsWithAShortestPathWhileFramesWriteTheGrid(Scheduler.Builder builder) {
    // The only way round this wall is along the bottom row.
    int[] wall = IntStream.range(0, Grid.SIDE - 1).map(row -> row * Grid.SIDE + 30).toArray();
    Arrays.stream(wall).forEach(grid::addWall);
    try (Scheduler scheduler = builder.build()) {
      unit.goTo(scheduler, grid, TOP_RIGHT);
      // Building it again restarts the search, but leaves the answer the same whenever that comes.
      for (int cell : wall) {
        try (Frame frame = scheduler.beginFrame()) {
          Tasks_Paths.pushBuild(frame, grid, cell);
        }
      }
      playUntilThereIsAPath(scheduler);
    }
    assertThat(unit.path).hasSize(3 * (Grid.SIDE - 1)).endsWith(TOP_RIGHT).noneMatch(grid::isWall);
  }

  @Test
  void aRequestLastsManyFramesAndSeesWallsThatAreBuiltMeanwhile() {
    try (Scheduler scheduler = Scheduler.builder().threads(1).build()) {
      unit.goTo(scheduler, grid, TOP_RIGHT);
      for (int i = 0; i < 5; i++) {
        playFrame(scheduler);
      }
      assertThat(unit.path).isEmpty();

      try (Frame frame = scheduler.beginFrame()) {
        Tasks_Paths.pushBuild(frame, grid, TOP_RIGHT - 1);
      }
      playUntilThereIsAPath(scheduler);
    }
    assertThat(unit.path).hasSize(TOP_RIGHT + 2).noneMatch(grid::isWall);
  }

  @Test
  void aNewGoalCancelsTheRequestThatIsUnderWay() {
    try (Scheduler scheduler = Scheduler.builder().threads(1).build()) {
      unit.goTo(scheduler, grid, BOTTOM_RIGHT);
      TaskFuture<List<Integer>> first = unit.request;
      playFrame(scheduler);
      playFrame(scheduler);

      unit.goTo(scheduler, grid, TOP_RIGHT);
      playUntilThereIsAPath(scheduler);

      assertThat(unit.path).hasSize(TOP_RIGHT).endsWith(TOP_RIGHT);
      assertThatThrownBy(first::get).isInstanceOf(CancellationException.class);
    }
  }

  @Test
  void aCancelledRequestStartsNoFurtherSlice() {
    try (Scheduler scheduler = Scheduler.builder().threads(1).build()) {
      unit.goTo(scheduler, grid, BOTTOM_RIGHT);
      playFrame(scheduler);
      playFrame(scheduler);

      // This goal takes one slice, and the first would take some twenty more.
      unit.goTo(scheduler, grid, 1);

      assertThat(scheduler.queue(Queues.BACKGROUND).drain()).isBetween(1, 5);
    }
  }

  @Test
  void aGridThatChangesInEveryFrameRestartsTheSearchForEver() {
    try (Scheduler scheduler = Scheduler.builder().threads(1).build()) {
      unit.goTo(scheduler, grid, TOP_RIGHT);
      for (int i = 0; i < 200; i++) {
        grid.addWall(BOTTOM_RIGHT);
        playFrame(scheduler);
      }
      assertThat(unit.path).isEmpty();

      playUntilThereIsAPath(scheduler);
    }
    assertThat(unit.path).hasSize(TOP_RIGHT);
  }

  private void playUntilThereIsAPath(Scheduler scheduler) {
    while (unit.request != null) {
      playFrame(scheduler);
    }
  }

  /** With no worker, each frame runs one background task. */
  private void playFrame(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      if (scheduler.threads() == 1) {
        scheduler.queue(Queues.BACKGROUND).drain(Duration.ZERO);
      }
    }
    unit.poll();
  }
}
