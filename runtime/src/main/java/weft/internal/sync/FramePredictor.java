package weft.internal.sync;

/**
 * Predicts when a game with a steady frame rate begins its next frame, so that workers can wake
 * just before it. It predicts one frame only: once frames stop, workers sleep for good.
 */
public final class FramePredictor {
  /** Nanoseconds. Covers the time that waking takes, and the jitter of the game's own timer. */
  private static final long LEAD = 200_000;

  private static final long GRACE = 200_000;

  /** Between 250 and 20 frames a second. */
  private static final long SHORTEST = 4_000_000;

  private static final long LONGEST = 50_000_000;

  /** Guarded by the caller of {@link #frameBegan}. */
  private long lastStart;

  private long period;

  /** When the next frame should begin. A time in the past if the rate is not steady. */
  private volatile long expected;

  public FramePredictor(long now) {
    lastStart = now - 2 * LONGEST;
    expected = lastStart;
  }

  public void frameBegan(long now) {
    long interval = now - lastStart;
    boolean steady =
        interval >= SHORTEST && interval <= LONGEST && Math.abs(interval - period) < 4 * GRACE;
    // An average, as a frame that began late is followed by a short interval.
    period = steady ? period + (interval - period) / 8 : interval;
    lastStart = now;
    if (steady) {
      expected = now + period;
    }
  }

  /** How long a worker may sleep without being late. */
  public long sleepLimit(long now) {
    long left = expected - LEAD - now;
    return left > 0 ? left : Sleepers.FOREVER;
  }

  public boolean isFrameImminent(long now) {
    long left = expected - now;
    return left <= LEAD && left > -GRACE;
  }
}
