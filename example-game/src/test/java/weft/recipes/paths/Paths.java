package weft.recipes.paths;

import java.util.List;
import weft.Fiber;
import weft.Queues;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** Searches that outlast frames, and hold the grid only for a slice at a time. */
final class Paths {
  private Paths() {}

  @Task(queue = Queues.BACKGROUND)
  @WriteFuture
  static List<Integer> find(Fiber fiber, Grid grid, int start, int goal) {
    var search = new Search(start, goal);
    while (!search.isOver()) {
      fiber.await(Tasks_Paths.pushSlice(fiber, search, grid));
    }
    return search.path();
  }

  @Task
  static void slice(@Writes Search search, @Reads Grid grid) {
    search.expand(grid, 200); // starts over if the grid has changed
  }

  @Task
  static void build(@Writes Grid grid, int cell) {
    grid.addWall(cell);
  }
}
