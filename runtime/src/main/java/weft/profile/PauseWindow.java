package weft.profile;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * The stretch of a frame that holds the collector's pause. The JVM tells how long a pause was, but
 * not when: it must lie where no span began or ended on any thread for that long.
 */
record PauseWindow(long start, long end) {
  private static final long MILLISECOND = 1_000_000;

  /** Finds it, if there was one pause and only one stretch is long enough. */
  static Optional<PauseWindow> of(Timeline timeline, RecordedFrame frame) {
    // The JVM's total is in whole milliseconds, so a difference of two may be one too many.
    long atLeast = (frame.pauses().millis() - 1) * MILLISECOND;
    if (frame.pauses().count() != 1 || atLeast <= 0 || !frame.isWhole()) {
      return Optional.empty();
    }
    LongStream.Builder edges = LongStream.builder().add(frame.start()).add(frame.end());
    for (RecordedThread thread : timeline.threads()) {
      thread
          .around(frame.start(), frame.end())
          .forEach(span -> edges.add(span.start).add(span.end));
    }
    long[] times = edges.build().filter(at -> at >= frame.start() && at <= frame.end()).toArray();
    Arrays.sort(times);
    PauseWindow found = null;
    for (int i = 1; i < times.length; i++) {
      if (times[i] - times[i - 1] >= atLeast) {
        if (found != null) {
          return Optional.empty();
        }
        found = new PauseWindow(times[i - 1], times[i]);
      }
    }
    return Optional.ofNullable(found);
  }
}
