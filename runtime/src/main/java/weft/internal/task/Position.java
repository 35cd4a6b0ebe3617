package weft.internal.task;

import org.jspecify.annotations.Nullable;

/**
 * A task's place in push order: after its pusher, and after its pusher's earlier pushes. It
 * outlives the frame.
 */
public final class Position {
  /** Above all frames. */
  static final Position TOP = new Position(null, 0);

  private final Position pusher;

  /** An ancestor so chosen that any other is reached in a logarithmic number of steps. */
  private final Position leap;

  private final long sequence;
  private final int depth;

  Position(@Nullable Position above, long sequence) {
    this.sequence = sequence;
    pusher = above == null ? this : above;
    depth = above == null ? 0 : above.depth + 1;
    leap =
        above != null && above.depth - above.leap.depth == above.leap.depth - above.leap.leap.depth
            ? above.leap.leap
            : pusher;
  }

  static int compare(Position first, Position second) {
    Position a = first.ancestorAt(second.depth);
    Position b = second.ancestorAt(first.depth);
    if (a == b) {
      return Integer.compare(first.depth, second.depth);
    }
    while (a.pusher != b.pusher) {
      boolean far = a.leap != b.leap;
      a = far ? a.leap : a.pusher;
      b = far ? b.leap : b.pusher;
    }
    return Long.compare(a.sequence, b.sequence);
  }

  private Position ancestorAt(int wanted) {
    Position position = this;
    while (position.depth > wanted) {
      position = position.leap.depth >= wanted ? position.leap : position.pusher;
    }
    return position;
  }
}
