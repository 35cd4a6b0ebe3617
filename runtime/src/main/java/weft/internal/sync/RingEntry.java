package weft.internal.sync;

/** What a {@link Ring} holds: a task's number, and whether the task is known to be ready. */
public final class RingEntry {
  /** Not an entry. */
  public static final int NONE = 0;

  private static final int READY = 1;

  private RingEntry() {}

  /** For a task that can start. */
  public static int ready(int task) {
    return task << 1 | READY;
  }

  /** For a task whose dependencies nobody has looked at yet. */
  public static int unresolved(int task) {
    return task << 1;
  }

  public static int task(int entry) {
    return entry >>> 1;
  }

  public static boolean isReady(int entry) {
    return (entry & READY) != 0;
  }
}
