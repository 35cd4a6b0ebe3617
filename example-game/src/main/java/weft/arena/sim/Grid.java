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

  final Flock boids;

  /** The boids of cell c are those from {@code start[c]} to just before {@code start[c + 1]}. */
  final int[] start = new int[CELLS + 1];

  /** By a boid's index in the flock: its cell. */
  final int[] cellOf;

  /** By a boid's index in the copy: its index in the flock. */
  final int[] source;

  Grid(int size) {
    boids = new Flock(size);
    cellOf = new int[size];
    source = new int[size];
  }

  static int column(float x) {
    return Math.max(0, Math.min(COLUMNS - 1, (int) x / CELL));
  }

  static int row(float y) {
    return Math.max(0, Math.min(ROWS - 1, (int) y / CELL));
  }

  static int cell(int column, int row) {
    return row * COLUMNS + column;
  }

  /** A stable counting sort of the indices, by {@link #cellOf}. */
  void sort() {
    Arrays.fill(start, 0);
    for (int cell : cellOf) {
      start[cell]++;
    }
    for (int cell = 1; cell <= CELLS; cell++) {
      start[cell] += start[cell - 1];
    }
    for (int i = cellOf.length - 1; i >= 0; i--) {
      source[--start[cellOf[i]]] = i;
    }
  }
}
