package weft.profile;

import java.util.List;
import java.util.Set;
import weft.trace.Loss;

/**
 * All that a capture holds, linked up.
 *
 * @param outside the tasks that ran and belong to none of the frames: detached work, mostly
 * @param loss the dropped events of the frames and of the rest
 * @param start the earliest time in it
 * @param end the latest
 */
record Timeline(
    List<Lane> lanes,
    List<RecordedFrame> frames,
    List<RecordedTask> outside,
    Set<String> serialQueues,
    Loss loss,
    long start,
    long end) {

  /**
   * One thread's work.
   *
   * @param spans in order of their start, an enclosing span before those inside it
   */
  record Lane(String name, boolean sharesWork, List<Span> spans) {

    /** Returns a run of spans that includes all that touch a stretch of time. */
    List<Span> around(long from, long to) {
      int first = firstFrom(from);
      // Whatever began earlier and is still open lies in the latest outermost span.
      do {
        first--;
      } while (first > 0 && spans.get(first).depth > 0);
      return spans.subList(Math.max(first, 0), firstFrom(to + 1));
    }

    private int firstFrom(long time) {
      return Span.firstFrom(spans, time);
    }
  }
}
