package weft.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body, a batch or a stretch of a fiber. Only {@link TimelineBuilder} changes it. */
final class Span {
  final RecordedTask task;
  final int thread;
  final String queue;
  final long start;
  final long end;

  /** 0 unless it is a batch; then, into how many batches it could have been cut. */
  final int pieces;

  /** Whether it had not returned at the capture, which is then its end. */
  final boolean running;

  /** The span that drained the queue that this one was on. */
  @Nullable Span enclosing;

  int depth;

  /** Its duration less that of the spans inside it. */
  long selfTime;

  Span(
      RecordedTask task,
      int thread,
      String queue,
      long start,
      long end,
      int pieces,
      boolean running) {
    this.task = task;
    this.thread = thread;
    this.queue = queue;
    this.start = start;
    this.end = end;
    this.pieces = pieces;
    this.running = running;
    selfTime = end - start;
  }

  long duration() {
    return end - start;
  }

  boolean isBatch() {
    return pieces > 0;
  }

  /** Returns where, in spans sorted by start, those that start at or after a time begin. */
  static int firstFrom(List<Span> spans, long time) {
    int low = 0;
    int high = spans.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (spans.get(middle).start < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
