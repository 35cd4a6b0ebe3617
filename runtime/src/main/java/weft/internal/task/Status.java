package weft.internal.task;

/**
 * A task's status, as an int that changes atomically. While the task is <em>live</em>, it is the
 * number of the first task that waits for it, and two bits. Once it is <em>retired</em>, it is
 * {@link #SUCCEEDED} or {@link #FAILED}.
 */
public final class Status {
  /** Live, with no waiter and no bit. */
  public static final int OPEN = 0;

  public static final int SUCCEEDED = -1;
  public static final int FAILED = -2;

  /** A thread or a fiber wants to be told when the task is done. */
  public static final int WATCHED = 1;

  /**
   * The task was skipped, and so is done. It stays live until its own dependencies have ended, so
   * that those behind it do not overtake them.
   */
  public static final int SKIPPED_IN_LINE = 2;

  private static final int BITS = WATCHED | SKIPPED_IN_LINE;
  private static final int WAITER_SHIFT = 2;

  private Status() {}

  public static boolean isLive(int status) {
    return status >= 0;
  }

  public static boolean isDone(int status) {
    // Both retired statuses have that bit too.
    return (status & SKIPPED_IN_LINE) != 0;
  }

  public static boolean hasFailed(int status) {
    return isDone(status) && status != SUCCEEDED;
  }

  public static boolean isWatched(int live) {
    return (live & WATCHED) != 0;
  }

  /** The first waiter's number, or 0. */
  public static int firstWaiter(int live) {
    return live >>> WAITER_SHIFT;
  }

  static int withFirstWaiter(int live, int waiter) {
    return waiter << WAITER_SHIFT | (live & BITS);
  }
}
