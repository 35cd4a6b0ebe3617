package weft.recipes.gameplay;

/** The class that the test rewrites between two frames. */
final class Tuning {
  private Tuning() {}

  static int damage() {
    return 0;
  }
}
