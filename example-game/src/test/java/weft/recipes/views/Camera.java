package weft.recipes.views;

/** A player's camera or a shadow cascade: it sees a stretch of a world that is one line. */
record Camera(String name, float left, float right) {
  boolean sees(float x) {
    return x >= left && x < right;
  }
}
