package weft.load;

import java.util.List;

/**
 * How long a load is expected to take, and how its stages are expected to spread over that time.
 */
final class Forecast {
  private final double nanos;

  /** What it is the average of; none for a guess. */
  private final List<Run> runs;

  /** The share of the stages done after 0, 1, ... 10 tenths of the time. */
  private final double[] shares = new double[Run.SAMPLES + 1];

  /** A guess: stages end at an even rate. */
  Forecast(long nanos) {
    this.nanos = (double) Math.max(1, nanos);
    runs = List.of();
    for (int i = 0; i < shares.length; i++) {
      shares[i] = (double) i / Run.SAMPLES;
    }
  }

  /** The average of at least one run. */
  Forecast(List<Run> runs) {
    double millis = 0;
    for (Run run : runs) {
      millis += (double) run.millis() / runs.size();
      for (int i = 0; i < shares.length; i++) {
        shares[i] += run.shareAfter(i) / runs.size();
      }
    }
    nanos = Math.max(1, millis * 1e6);
    this.runs = runs;
  }

  boolean isGuess() {
    return runs.isEmpty();
  }

  /** Runs of another set of assets say nothing of how the stages spread: their time is a guess. */
  Forecast forStages(int stages) {
    boolean alike =
        runs.stream()
            .allMatch(run -> Math.abs(run.stages().get(Run.SAMPLES - 1) - stages) <= stages / 10);
    return alike ? this : new Forecast((long) nanos);
  }

  double nanos() {
    return nanos;
  }

  /** The time at which this share of the stages is first expected to be done. */
  double timeOf(double share) {
    if (share <= 0) {
      return 0;
    }
    for (int i = 1; i < shares.length; i++) {
      if (shares[i] >= share) {
        double tenths = i - (shares[i] - share) / (shares[i] - shares[i - 1]);
        return nanos * tenths / Run.SAMPLES;
      }
    }
    return nanos;
  }
}
