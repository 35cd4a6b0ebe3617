package weft.internal.util;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/** Deadlines on the clock of {@link System#nanoTime}, which may wrap. */
public final class Deadlines {
  public static final long NONE = 0;

  private static final Duration A_CENTURY = Duration.ofDays(36_500);

  private Deadlines() {}

  public static long after(Duration time) {
    if (requireNonNull(time, "the duration is null").compareTo(A_CENTURY) > 0) {
      return NONE;
    }
    long deadline = System.nanoTime() + (time.isNegative() ? 0 : time.toNanos());
    return deadline == NONE ? 1 : deadline;
  }

  /** The nanoseconds until it, which are not positive once it has passed. */
  public static long left(long deadline) {
    return deadline == NONE ? Long.MAX_VALUE : deadline - System.nanoTime();
  }
}
