package weft.bench;

import java.util.concurrent.locks.LockSupport;

/** Sleeps between frames, as a game that waits for its display does. */
final class SixtyHertz {
  private static final long PERIOD_NANOS = 1_000_000_000L / 60;

  private long tick = System.nanoTime();

  /** A frame that took too long misses its ticks. */
  void awaitTick() {
    do {
      tick += PERIOD_NANOS;
    } while (tick - System.nanoTime() < 0);
    while (tick - System.nanoTime() > 0) {
      LockSupport.parkNanos(tick - System.nanoTime());
    }
  }
}
