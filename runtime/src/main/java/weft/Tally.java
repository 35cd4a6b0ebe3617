package weft;

/**
 * The counts of children that one seat has not yet added to their parents: one for the parent of
 * the task that it runs, and one for each ancestor that it came down through. None of those can
 * finish before that task, so nobody waits for them.
 *
 * <p>A count starts at a parent's number of children if its body ran here, else at zero, and each
 * finished child subtracts one. So it comes down to zero only if the whole family ran here, and
 * then the parent ends with no atomic at all.
 */
abstract class Tally extends Padded {
  private static final int DEEPEST = 32;

  /** The innermost parent, and its count. The parent is stale if the tally is empty. */
  int parent;

  int count;

  /** The same for its ancestors, outermost first. */
  private final long[] outer = new long[DEEPEST];

  private int depth;

  final boolean isEmpty() {
    return (count | depth) == 0;
  }

  /** Begins the count of a child of {@link #parent}. Returns false if that would be too deep. */
  final boolean descend(int child, int children) {
    if (depth == DEEPEST) {
      return false;
    }
    outer[depth++] = (long) parent << 32 | Integer.toUnsignedLong(count);
    parent = child;
    count = children;
    return true;
  }

  /** Drops the innermost count. */
  final void ascend() {
    if (depth == 0) {
      count = 0;
    } else {
      long above = outer[--depth];
      parent = (int) (above >> 32);
      count = (int) above;
    }
  }
}
