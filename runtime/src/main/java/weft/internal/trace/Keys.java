package weft.internal.trace;

/**
 * A <em>key</em> names a task: its frame's number in the high half, and a number that is unique in
 * that frame in the low half. A frame has a key too, which is the parent of its own tasks.
 */
public final class Keys {
  /** The key of nothing. */
  public static final long NONE = 0;

  private Keys() {}

  /**
   * {@return the key of a task}
   *
   * @param frame its frame's number, of which the low 32 bits count
   * @param task its number in that frame
   */
  public static long of(long frame, int task) {
    return frame << 32 | Integer.toUnsignedLong(task);
  }

  /**
   * {@return the number of a task's frame}
   *
   * @param key the task's key
   */
  public static int frameOf(long key) {
    return (int) (key >>> 32);
  }
}
