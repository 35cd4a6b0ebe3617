package weft.recipes.paths;

/** A square map of cells, numbered row by row. */
final class Grid {
  static final int SIDE = 64;

  private final boolean[] walls = new boolean[SIDE * SIDE];
  private int version;

  boolean isWall(int cell) {
    return walls[cell];
  }

  void addWall(int cell) {
    walls[cell] = true;
    version++;
  }

  /** Changes whenever a wall does. */
  int version() {
    return version;
  }
}
