package weft.profile;

import java.util.List;
import weft.internal.trace.Loss;
import weft.internal.trace.Pauses;

/**
 * A frame of the ring.
 *
 * @param tasks its tasks and joins, in the order of their keys
 */
record RecordedFrame(
    int number,
    int threads,
    long start,
    long end,
    Loss loss,
    Pauses pauses,
    List<RecordedTask> tasks) {

  long duration() {
    return end - start;
  }

  boolean isWhole() {
    return loss.events() == 0;
  }

  String label() {
    return label(number);
  }

  static String label(int number) {
    return "frame " + Integer.toUnsignedString(number);
  }
}
