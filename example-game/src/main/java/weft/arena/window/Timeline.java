package weft.arena.window;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import weft.profile.SpanVisitor;

/**
 * The spans of one frame, by thread and then by time, with each task's total. Refilling it reuses
 * its objects.
 */
final class Timeline implements SpanVisitor {
  private static final Comparator<Total> LONGEST_FIRST = (a, b) -> Long.compare(b.nanos, a.nanos);

  /** Only the main thread runs these tasks. */
  private static final String MAIN_TASKS = "Painter.";

  /** The time in all spans of one name. */
  static final class Total {
    final String name;
    long nanos;

    Total(String name) {
      this.name = name;
    }
  }

  static final class Span {
    String name = "";
    int thread;
    long start;
    long end;

    private boolean isBefore(Span other) {
      return thread == other.thread ? start < other.start : thread < other.thread;
    }
  }

  private final List<Span> spans = new ArrayList<>();
  private final List<Total> totals = new ArrayList<>();
  private final Map<String, Total> byName = new HashMap<>();

  /** The threads that ran something. */
  private final BitSet threads = new BitSet();

  private int mainThread;
  private int size;
  private long duration;
  private long busy;

  void clear() {
    size = 0;
    duration = 0;
    busy = 0;
    threads.clear();
    for (int i = 0; i < totals.size(); i++) {
      totals.get(i).nanos = 0;
    }
  }

  @Override
  public void span(String name, int thread, long startNanos, long endNanos) {
    if (size == spans.size()) {
      spans.add(new Span());
    }
    Span span = spans.get(size++);
    span.name = name;
    span.thread = thread;
    span.start = startNanos;
    span.end = endNanos;
    for (int i = size - 1; i > 0 && span.isBefore(spans.get(i - 1)); i--) {
      Collections.swap(spans, i, i - 1);
    }
    threads.set(thread);
    if (name.startsWith(MAIN_TASKS)) {
      mainThread = thread;
    }
    duration = Math.max(duration, endNanos);
    busy += endNanos - startNanos;
    Total total = byName.get(name);
    if (total == null) {
      total = new Total(name);
      byName.put(name, total);
      totals.add(total);
    }
    total.nanos += endNanos - startNanos;
  }

  int size() {
    return size;
  }

  Span get(int index) {
    return spans.get(index);
  }

  /** The last of the spans that one thread ran in a row under this one's name: a loop's batches. */
  int endOfRun(int index) {
    int last = index;
    while (last + 1 < size
        && get(last + 1).thread == get(index).thread
        && get(last + 1).name.equals(get(index).name)) {
      last++;
    }
    return last;
  }

  /** The main thread has lane 0. The others follow without the gaps that retired workers leave. */
  int lane(Span span) {
    if (span.thread == mainThread) {
      return 0;
    }
    int lane = span.thread < mainThread ? 1 : 0;
    for (int t = threads.nextSetBit(0); t < span.thread; t = threads.nextSetBit(t + 1)) {
      lane++;
    }
    return lane;
  }

  int lanes() {
    return threads.cardinality();
  }

  long duration() {
    return duration;
  }

  long busy() {
    return busy;
  }

  List<Total> longestFirst() {
    totals.sort(LONGEST_FIRST);
    return totals;
  }
}
