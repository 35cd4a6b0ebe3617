package weft.load;

import java.util.List;

/**
 * The timing of one completed load.
 *
 * @param millis how long it took
 * @param stages how many stages were done after each tenth of that time; the last is all of them
 */
record Run(long millis, List<Long> stages) {
  static final int SAMPLES = 10;

  /** The share of the stages that was done after so many tenths of the time. */
  double shareAfter(int tenths) {
    long all = stages.get(SAMPLES - 1);
    if (all == 0) {
      return (double) tenths / SAMPLES;
    }
    return tenths == 0 ? 0 : (double) stages.get(tenths - 1) / all;
  }
}
