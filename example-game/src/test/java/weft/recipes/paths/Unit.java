package weft.recipes.paths;

import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.Scheduler;
import weft.TaskFuture;

/** Something that walks, and has at most one request under way. */
final class Unit {
  int cell;
  List<Integer> path = List.of();
  @Nullable TaskFuture<List<Integer>> request;

  void goTo(Scheduler scheduler, Grid grid, int goal) {
    if (request != null) {
      request.cancel();
    }
    request = Tasks_Paths.pushFind(scheduler.detached(), grid, cell, goal);
  }

  /** Call it once a frame. */
  void poll() {
    if (request != null && request.isDone()) {
      path = request.get();
      request = null;
    }
  }
}
