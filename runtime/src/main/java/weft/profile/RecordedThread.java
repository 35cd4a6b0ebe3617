package weft.profile;

import java.util.List;

/**
 * One thread's work.
 *
 * @param spans in order of their start, an enclosing span before those inside it
 */
record RecordedThread(String name, boolean sharesWork, List<Span> spans) {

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
