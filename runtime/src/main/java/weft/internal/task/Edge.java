package weft.internal.task;

/**
 * A dependency, as an int: the number of the task that comes first, and one bit. A <em>hard</em>
 * edge passes a failure on. A <em>soft</em> one, as between two users of a resource, only orders.
 */
public final class Edge {
  /** Not an edge. */
  public static final int NONE = 0;

  private static final int SOFT = 1;

  private Edge() {}

  public static int hard(int task) {
    return task << 1;
  }

  public static int soft(int task) {
    return task << 1 | SOFT;
  }

  public static int task(int edge) {
    return edge >>> 1;
  }

  public static boolean isSoft(int edge) {
    return (edge & SOFT) != 0;
  }
}
