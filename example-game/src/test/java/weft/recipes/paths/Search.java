package weft.recipes.paths;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/** A breadth-first search, from the goal backwards, that can stop and go on. */
final class Search {
  private static final int UNSEEN = -1;

  private final int start;
  private final int goal;
  private final int[] next = new int[Grid.SIDE * Grid.SIDE];
  private final Queue<Integer> frontier = new ArrayDeque<>();
  private int gridVersion = -1;
  private boolean over;

  Search(int start, int goal) {
    this.start = start;
    this.goal = goal;
  }

  boolean isOver() {
    return over;
  }

  /** Visits at most so many cells. It starts over if the grid has changed since the last call. */
  void expand(Grid grid, int cells) {
    if (gridVersion != grid.version()) {
      gridVersion = grid.version();
      Arrays.fill(next, UNSEEN);
      frontier.clear();
      visit(grid, goal, goal);
    }
    for (int i = 0; i < cells && !frontier.isEmpty(); i++) {
      int cell = frontier.remove();
      visit(grid, cell - Grid.SIDE, cell);
      visit(grid, cell + Grid.SIDE, cell);
      if (cell % Grid.SIDE > 0) {
        visit(grid, cell - 1, cell);
      }
      if (cell % Grid.SIDE < Grid.SIDE - 1) {
        visit(grid, cell + 1, cell);
      }
    }
    over = next[start] != UNSEEN || frontier.isEmpty();
  }

  private void visit(Grid grid, int cell, int towardsGoal) {
    if (cell >= 0 && cell < next.length && next[cell] == UNSEEN && !grid.isWall(cell)) {
      next[cell] = towardsGoal;
      frontier.add(cell);
    }
  }

  /** The cells after the start, up to the goal; none if there is no way. */
  List<Integer> path() {
    List<Integer> path = new ArrayList<>();
    for (int cell = start; cell != goal && next[cell] != UNSEEN; cell = next[cell]) {
      path.add(next[cell]);
    }
    return path;
  }
}
