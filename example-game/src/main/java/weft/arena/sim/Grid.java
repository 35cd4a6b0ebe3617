package weft.arena.sim;

import java.util.Arrays;

/**
 * A copy of the flock, sorted by square cells. Neighbours in the arena are neighbours in memory,
 * and steering can read the copy while it overwrites the flock.
 */
final class Grid {
  static final int CELL = 32;
  static final int COLUMNS = Arena.WIDTH / CELL;
  static final int ROWS = Arena.HEIGHT / CELL;
  static final int CELLS = COLUMNS * ROWS;

  Flock boids = new Flock(0);

  /** The boids of cell c are those from {@code start[c]} to just before {@code start[c + 1]}. */
  final int[] start = new int[CELLS + 1];

  private int[] cellOf = new int[0];

  static int column(float x) {
    return Math.max(0, Math.min(COLUMNS - 1, (int) x / CELL));
  }

  static int row(float y) {
    return Math.max(0, Math.min(ROWS - 1, (int) y / CELL));
  }

  static int cell(int column, int row) {
    return row * COLUMNS + column;
  }

  /** A stable counting sort into an empty grid. */
  void fill(Flock flock) {
    if (boids.size != flock.size) {
      boids = new Flock(flock.size);
      cellOf = new int[flock.size];
    }
    for (int i = 0; i < flock.size; i++) {
      cellOf[i] = cell(column(flock.x[i]), row(flock.y[i]));
      start[cellOf[i]]++;
    }
    for (int cell = 1; cell <= CELLS; cell++) {
      start[cell] += start[cell - 1];
    }
    for (int i = flock.size - 1; i >= 0; i--) {
      boids.copy(--start[cellOf[i]], flock, i);
    }
  }

  /** Having this method is what makes Weft pool a payload. The arrays are kept. */
  void reset() {
    Arrays.fill(start, 0);
  }
}
