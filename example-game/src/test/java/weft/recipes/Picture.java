package weft.recipes;

/** What one frame shows: a copy, so that the world can move on while it is presented. */
final class Picture {
  int tick;

  void reset() {
    tick = 0;
  }
}
