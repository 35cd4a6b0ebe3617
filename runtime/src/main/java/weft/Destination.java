package weft;

/** Whose child a pushed task is. */
enum Destination {
  CHILD("its scope"),
  CONTINUATION("continuation()"),
  NEXT_FRAME("nextFrame()"),
  DETACHED("detached()");

  final String label;

  Destination(String label) {
    this.label = label;
  }
}
