package weft.profile;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.internal.trace.Pauses;

/**
 * Writes the JSON that the report's {@code model.js} reads. Spans, tasks and holes are many, so
 * each is an array, and refers to others by index, with -1 for none. Times are nanoseconds since
 * the start of the capture.
 */
final class ReportData {
  /** Shorter holes count in the utilisation and the table, but are not listed. */
  private static final int MOST_HOLES_A_FRAME = 200;

  private final Writer out;
  private final long origin;
  private final Numbering<Span> spans = new Numbering<>();
  private final Numbering<RecordedTask> tasks = new Numbering<>();
  private final Numbering<String> texts = new Numbering<>();

  /** Numbers things as they are first mentioned. */
  private static final class Numbering<T> {
    final List<T> all = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();

    int of(@Nullable T thing) {
      if (thing == null) {
        return -1;
      }
      Integer known = numbers.putIfAbsent(thing, all.size());
      if (known != null) {
        return known;
      }
      all.add(thing);
      return all.size() - 1;
    }
  }

  private ReportData(Writer out, long origin) {
    this.out = out;
    this.origin = origin;
  }

  static void write(Overview overview, Writer out) throws IOException {
    new ReportData(out, overview.timeline.start()).document(overview);
  }

  private void document(Overview overview) throws IOException {
    Timeline timeline = overview.timeline;
    timeline.threads().forEach(thread -> thread.spans().forEach(spans::of));
    timeline.frames().forEach(frame -> frame.tasks().forEach(tasks::of));
    int median = overview.frames.isEmpty() ? -1 : overview.frames.indexOf(overview.medianFrame());
    out.write("{\"end\":" + (timeline.end() - origin) + ",\"medianFrame\":" + median);
    out.write(",\"dropped\":" + Text.json(overview.dropped().orElse("")));
    list("headlines", overview.headlines(), Text::json);
    list("advice", Advice.of(overview), this::sentence);
    list(
        "threads",
        timeline.threads(),
        thread -> row(Text.json(thread.name()), thread.sharesWork()));
    list("frames", overview.frames, frame -> frame(overview, frame));
    list("times", overview.tasks, this::times);
    list("outsideTimes", overview.outside, this::times);
    list("spans", spans.all, this::span);
    list("tasks", tasks.all, this::task);
    list("texts", texts.all, Text::json);
    out.write("}");
  }

  /** The list may grow while it is written, as its items mention others. */
  private <T> void list(String name, List<T> items, Function<T, String> format) throws IOException {
    out.write(",\n\"" + name + "\":[");
    for (int i = 0; i < items.size(); i++) {
      out.write(i == 0 ? "" : ",");
      out.write(format.apply(items.get(i)));
    }
    out.write("]");
  }

  private String sentence(Sentence sentence) {
    return array(sentence.parts().stream().map(Text::json));
  }

  private String frame(Overview overview, FrameProfile profile) {
    Explanation explanation = overview.explain(profile);
    RecordedFrame frame = profile.recorded();
    return row(
        Integer.toUnsignedString(frame.number()),
        frame.start() - origin,
        frame.end() - origin,
        frame.threads(),
        Text.format("%.4f", profile.utilisation()),
        frame.loss().events(),
        profile.longestChain().length(),
        array(profile.longestChain().spans().stream().map(spans::of)),
        profile.idleness().gaps().size(),
        array(profile.idleness().gaps().stream().limit(MOST_HOLES_A_FRAME).map(this::hole)),
        array(
            profile.longestChain().conflicts().stream()
                .map(link -> conflict(link.later(), link.conflict()))),
        array(explanation.sentences().stream().map(this::sentence)),
        spans.of(explanation.culprit()),
        pauses(overview.timeline, frame));
  }

  private String pauses(Timeline timeline, RecordedFrame frame) {
    Pauses pauses = frame.pauses();
    return PauseWindow.of(timeline, frame)
        .map(at -> row(pauses.count(), pauses.millis(), at.start() - origin, at.end() - origin))
        .orElse(row(pauses.count(), pauses.millis()));
  }

  private String conflict(RecordedTask other, RecordedTask.Conflict conflict) {
    return row(tasks.of(other), texts.of(conflict.resource()));
  }

  private String hole(Idleness.Gap gap) {
    return row(
        gap.start() - origin,
        gap.length(),
        gap.idleThreads(),
        spans.of(gap.blamed()),
        spans.of(gap.started()),
        gap.beside() == null);
  }

  private String times(TaskTimes row) {
    return row(
        texts.of(row.name()),
        row.count(),
        row.total(),
        row.median(),
        row.p99(),
        row.idleBehind(),
        row.failed(),
        row.skipped());
  }

  private String span(Span span) {
    return row(
        tasks.of(span.task),
        span.thread,
        span.depth,
        texts.of(span.queue),
        span.start - origin,
        span.duration());
  }

  private String task(RecordedTask task) {
    String kind =
        switch (task.kind) {
          case TASK -> task.isLoop() ? "loop" : "task";
          case JOIN -> task.isAwait ? "await" : "join";
          case UNKNOWN -> task.lastSpan == null ? "unknown" : "frame";
        };
    return row(
        texts.of(task.name),
        texts.of(kind),
        texts.of(task.state()),
        Integer.toUnsignedString(task.frame),
        tasks.of(task.parent),
        array(task.waits.stream().map(wait -> tasks.of(wait.on())).distinct()),
        array(task.conflicts.stream().map(conflict -> conflict(conflict.earlier(), conflict))));
  }

  private static String row(Object... values) {
    return array(Stream.of(values));
  }

  private static String array(Stream<?> values) {
    return values.map(String::valueOf).collect(Collectors.joining(",", "[", "]"));
  }
}
