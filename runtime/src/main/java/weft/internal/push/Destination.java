package weft.internal.push;

/** Whose child a pushed task is. */
enum Destination {
  CHILD("its scope", 0),
  CONTINUATION("continuation()", 1),
  NEXT_FRAME("nextFrame()", 2),
  DETACHED("detached()", 3);

  final String label;

  /** Tells apart the push orders that one scope has. */
  final int order;

  Destination(String label, int order) {
    this.label = label;
    this.order = order;
  }
}
