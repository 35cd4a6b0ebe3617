package weft.profile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the threads' time went on during one frame, by the tasks' names. */
final class FrameUsage {
  /**
   * The tasks of one name.
   *
   * @param foreign whether they are another frame's or detached, and only took up a thread
   */
  record Subject(String name, boolean foreign) {}

  /** What one subject used. */
  static final class Use {
    long time;
    Span longest;
    private final List<Span> spans = new ArrayList<>();
    private final Set<RecordedTask> tasks = new HashSet<>();
    private final BitSet threads = new BitSet();

    private Use(Span first) {
      longest = first;
    }

    /** Returns for how long at least one of its spans was running. */
    long wallTime() {
      spans.sort(Comparator.comparingLong(span -> span.start));
      long total = 0;
      long until = Long.MIN_VALUE;
      for (Span span : spans) {
        total += Math.max(0, span.end - Math.max(span.start, until));
        until = Math.max(until, span.end);
      }
      // Its time is the less where it drained other tasks, or reached beyond the frame.
      return Math.min(total, time);
    }

    int runs() {
      return tasks.size();
    }

    int threads() {
      return threads.cardinality();
    }
  }

  private FrameUsage() {}

  static Map<Subject, Use> of(Timeline timeline, RecordedFrame frame) {
    Map<Subject, Use> uses = new LinkedHashMap<>();
    for (RecordedThread thread : timeline.threads()) {
      for (Span span : thread.around(frame.start(), frame.end())) {
        boolean foreign = span.task.frame != frame.number();
        long overlap = Math.min(span.end, frame.end()) - Math.max(span.start, frame.start());
        if (foreign && (overlap <= 0 || !thread.sharesWork())) {
          continue;
        }
        Use use = uses.computeIfAbsent(new Subject(span.task.name, foreign), key -> new Use(span));
        use.time += Math.min(span.selfTime, overlap);
        use.spans.add(span);
        use.tasks.add(span.task);
        use.threads.set(span.thread);
        if (span.selfTime > use.longest.selfTime) {
          use.longest = span;
        }
      }
    }
    return uses;
  }
}
