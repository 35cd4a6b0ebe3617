package weft.profile;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
    int spans;
    Span longest;
    private final Set<RecordedTask> tasks = new HashSet<>();
    private final BitSet threads = new BitSet();

    private Use(Span first) {
      longest = first;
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
        use.spans++;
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
