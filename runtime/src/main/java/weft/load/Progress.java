package weft.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the stages done and the time gone into a progress that only rises. It reads no clock, and
 * is guarded by the pipeline's lock.
 *
 * <p>With a forecast, what is left of the bar is spread over the time that is thought to be left. A
 * new estimate therefore changes the bar's speed, never its place.
 */
final class Progress {
  private static final float ALMOST = Math.nextDown(1f);

  /** The first stages to end are the quick ones, so the first moments say little of the pace. */
  private static final double SETTLING_NANOS = 100e6;

  /** An overdue load is given this share of its time again, for each share of stages left. */
  private static final double OVERTIME = 0.2;

  private final @Nullable Forecast forecast;
  private final long start;

  /** When each stage ended, counted from the start. */
  private final long[] endTimes;

  private int done;
  private long longestRunning;
  private double shown;
  private long shownAt;

  Progress(int stages, @Nullable Forecast forecast, long start) {
    this.forecast = forecast == null ? null : forecast.forStages(stages);
    this.start = start;
    endTimes = new long[stages];
    shownAt = start;
  }

  void stagesLeft(int left, long now) {
    Arrays.fill(endTimes, done, endTimes.length - left, now - start);
    done = endTimes.length - left;
  }

  /** Sets for how long the oldest stage that is running has run; 0 if none is. */
  void longestRunning(long nanos) {
    longestRunning = nanos;
  }

  float shown() {
    return Math.min((float) shown, ALMOST);
  }

  float advance(long now) {
    if (forecast == null) {
      shown = share(done);
    } else if (now - shownAt > 0) {
      double left = (double) remaining(now);
      double sinceShown = (double) (now - shownAt);
      double elapsed = (double) (now - start);
      double paced = shown + (1 - shown) * sinceShown / (sinceShown + left);
      // However long the end keeps receding, some of the bar is kept for it.
      double ceiling = 1 - left / (elapsed + left) / 4;
      shown = Math.max(shown, Math.min(paced, ceiling));
      shownAt = now;
    }
    return shown();
  }

  long remaining(long now) {
    double elapsed = (double) Math.max(1, now - start);
    double left;
    if (forecast == null) {
      left = elapsed * (endTimes.length - done) / Math.max(1, done);
    } else {
      left = Math.max(total(forecast, elapsed) - elapsed, OVERTIME * elapsed * (1 - share(done)));
    }
    return Math.max(1, (long) left);
  }

  /** The forecast, scaled by how far ahead of it or behind it the stages are. */
  private double total(Forecast forecast, double elapsed) {
    if (done == 0) {
      return forecast.nanos();
    }
    double earliest = forecast.timeOf(share(done - 0.5));
    double latest = forecast.timeOf(share(done + 0.5));
    double slowness = elapsed / Math.max(earliest, Math.min(elapsed, latest));

    // The count of stages is trusted as it grows, but not at the very start, nor during a stall,
    // which shows that the stages are of unlike sizes.
    double evidence = 1 - (1 - share(done)) * Step.Stage.COUNT / (done + Step.Stage.COUNT);
    double settled = Math.min(1, elapsed / Math.min(SETTLING_NANOS, forecast.nanos() / 10));
    double flowing = Math.min(1, 2 * (double) endTimes[done - 1] / elapsed);

    // Quick stages that overtake a long one do not show that a guess was too high.
    boolean beatsGuess = forecast.isGuess() && slowness < 1;
    double alike = beatsGuess ? Math.max(0, 1 - (double) longestRunning / elapsed) : 1;
    return forecast.nanos() * Math.pow(slowness, evidence * settled * flowing * alike);
  }

  private double share(double stages) {
    return stages / Math.max(1, endTimes.length);
  }

  /** The timing of this load, once all of its stages are done. */
  Run measured() {
    long nanos = done == 0 ? 0 : endTimes[done - 1];
    List<Long> samples = new ArrayList<>();
    int stages = 0;
    for (int tenth = 1; tenth <= Run.SAMPLES; tenth++) {
      while (stages < done && endTimes[stages] <= nanos * tenth / Run.SAMPLES) {
        stages++;
      }
      samples.add((long) stages);
    }
    return new Run(Math.max(1, Math.round((double) nanos / 1e6)), samples);
  }
}
