package weft.profile;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a frame's threads had nothing to run.
 *
 * @param gaps longest first
 * @param idle the idle time of all threads together
 * @param capacity threads times duration
 */
record Idleness(List<Gap> gaps, long idle, long capacity) {

  /**
   * A {@link Hole}, with the span that closes it.
   *
   * @param ended the span whose end closes it, if one does
   * @param started else the span whose start closes it; neither, if the frame's end does
   * @param beside of the spans that kept the other threads busy, the one that began first
   */
  record Gap(
      long start,
      long end,
      int idleThreads,
      @Nullable Span ended,
      @Nullable Span started,
      @Nullable Span beside) {
    long length() {
      return end - start;
    }

    long idleTime() {
      return length() * idleThreads;
    }

    /**
     * Returns the span that the hole waited for: the one whose end closes it. If a start closes it,
     * that is the parallel for which a thread joined late; or the span beside the hole, if what
     * starts is too short to have filled the hole by starting sooner.
     */
    @Nullable Span blamed() {
      if (started == null) {
        return ended;
      }
      if (started.isBatch()) {
        return hasBatchesLeft(started.task) ? started : null;
      }
      return 2 * started.duration() < length() ? beside : null;
    }

    /** Whether a parallel for had begun, and had batches that the idle threads did not take. */
    boolean hasBatchesLeft(RecordedTask loop) {
      int next = loop.firstSpanFrom(end);
      return next < loop.spans.size()
          && loop.spans.get(next).isBatch()
          && loop.spans.get(0).start <= start;
    }

    String waitingFor() {
      Span blamed = blamed();
      if (blamed != null) {
        return blamed.task.name;
      }
      return started == null
          ? "(the end of the frame)"
          : "(the start of " + started.task.name + ")";
    }

    Hole toHole(long frameStart) {
      return new Hole(
          Duration.ofNanos(start - frameStart),
          Duration.ofNanos(length()),
          idleThreads,
          waitingFor());
    }
  }

  /** A span's start or end, and by how much it changes the number of busy threads. */
  private record Edge(long time, Span span, boolean isEnd, int change) {
    /** An end that frees no thread is blamed only if its span ran for half of the hole or more. */
    boolean canClose(long holeLength) {
      return change != 0 || 2 * span.duration() >= holeLength;
    }
  }

  long busy() {
    return capacity - idle;
  }

  /** Returns the time in which no thread ran a task, and none was waited for. */
  long allIdle() {
    return gaps.stream()
        .filter(gap -> gap.beside() == null && gap.blamed() == null)
        .mapToLong(Gap::length)
        .sum();
  }

  double utilisation() {
    return capacity == 0 ? 0 : (double) busy() / capacity;
  }

  static Idleness of(Timeline timeline, RecordedFrame frame) {
    List<Edge> edges = edgesIn(timeline, frame);
    List<Gap> gaps = new ArrayList<>();
    long from = frame.start();
    Set<Span> running = new LinkedHashSet<>();
    int busy = 0;
    int idle = frame.threads();
    for (int next = 0; next < edges.size(); ) {
      long time = edges.get(next).time();
      Span ended = null;
      Span started = null;
      Span beside = running.isEmpty() ? null : running.iterator().next();
      for (; next < edges.size() && edges.get(next).time() == time; next++) {
        Edge edge = edges.get(next);
        busy += edge.change();
        if (!edge.isEnd()) {
          started = edge.span();
          running.add(started);
          continue;
        }
        running.remove(edge.span());
        if (edge.canClose(time - from) && (ended == null || ended.task.frame != frame.number())) {
          ended = edge.span();
        }
      }
      // Stand-ins, a second owner or a lowered count can make more threads busy than the frame has.
      int nowIdle = Math.max(0, frame.threads() - busy);
      if (ended != null || nowIdle != idle) {
        if (idle > 0 && time > from) {
          gaps.add(new Gap(from, time, idle, ended, ended == null ? started : null, beside));
        }
        from = time;
        idle = nowIdle;
      }
    }
    if (idle > 0 && frame.end() > from) {
      Span beside = running.isEmpty() ? null : running.iterator().next();
      gaps.add(new Gap(from, frame.end(), idle, null, null, beside));
    }
    gaps.sort(Comparator.comparingLong(gap -> -gap.length()));
    long idleTime = gaps.stream().mapToLong(Gap::idleTime).sum();
    return new Idleness(gaps, idleTime, frame.threads() * frame.duration());
  }

  private static List<Edge> edgesIn(Timeline timeline, RecordedFrame frame) {
    List<Edge> edges = new ArrayList<>();
    for (RecordedThread thread : timeline.threads()) {
      for (Span span : thread.around(frame.start(), frame.end())) {
        if (span.end <= frame.start() || span.start >= frame.end()) {
          continue;
        }
        int busy = thread.sharesWork() && span.depth == 0 ? 1 : 0;
        if (busy > 0) {
          edges.add(new Edge(Math.max(span.start, frame.start()), span, false, busy));
        }
        if (span.end <= frame.end() && !span.running) {
          edges.add(new Edge(span.end, span, true, -busy));
        }
      }
    }
    edges.sort(Comparator.comparingLong(Edge::time));
    return edges;
  }
}
