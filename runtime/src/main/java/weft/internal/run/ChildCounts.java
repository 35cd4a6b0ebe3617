package weft.internal.run;

import weft.internal.util.Padded;

/**
 * The counts of children that one thread has not yet added to their parents: one for the parent of
 * the task that it runs, and one for each ancestor that it came down through. None of those can
 * finish before that task, so nobody waits for them.
 *
 * <p>A count starts at a parent's number of children if its body ran here, else at zero, and each
 * finished child subtracts one. So it comes down to zero only if the whole family ran here, and
 * then the parent ends with no atomic at all.
 */
final class ChildCounts extends Padded {
  private static final int DEEPEST = 32;

  /** The innermost parent, or 0 if there is no count; and its count. */
  int parent;

  int count;

  /** The same two for each of its ancestors, outermost first. */
  private final int[] outer = new int[2 * DEEPEST];

  private int used;

  /** Begins the count of a task's children. Returns false if that would be too deep. */
  boolean push(int task, int children) {
    if (used == outer.length) {
      return false;
    }
    outer[used++] = parent;
    outer[used++] = count;
    parent = task;
    count = children;
    return true;
  }

  /** Drops the innermost count. */
  void pop() {
    count = outer[--used];
    parent = outer[--used];
  }
}
