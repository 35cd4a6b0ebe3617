package weft.profile;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import weft.internal.trace.Outcome;

/**
 * Writes Trace Event JSON: a complete event for each span, a flow for each dependency, and a track
 * of frames above the threads. Times are microseconds since the start of the capture.
 */
final class ChromeTrace {
  /** A join of n tasks that m wait for would otherwise make n times m arrows. */
  private static final int MOST_ARROWS_THROUGH_A_JOIN = 16;

  private final Timeline timeline;
  private final Writer out;
  private String separator = "\n";
  private long flows;

  private ChromeTrace(Timeline timeline, Writer out) {
    this.timeline = timeline;
    this.out = out;
  }

  static void write(Timeline timeline, Writer out) throws IOException {
    // With "ms", chrome://tracing rounds to microseconds, nests short neighbours and loses flows.
    out.write("{\"displayTimeUnit\":\"ns\",\"otherData\":{\"droppedEvents\":");
    out.write(timeline.loss().events() + ",\"droppedSpans\":" + timeline.loss().spans());
    out.write("},\"traceEvents\":[");
    new ChromeTrace(timeline, out).events();
    out.write("\n]}\n");
  }

  private void events() throws IOException {
    event("M", "process_name", 0, "\"args\":{\"name\":\"Weft\"}");
    for (int thread = 0; thread < timeline.threads().size(); thread++) {
      String name = Text.json(timeline.threads().get(thread).name());
      event("M", "thread_name", thread, "\"args\":{\"name\":" + name + "}");
      event("M", "thread_sort_index", thread, "\"args\":{\"sort_index\":" + thread + "}");
    }
    if (timeline.loss().events() > 0) {
      String name = "Incomplete: " + timeline.loss().events() + " events dropped";
      event("i", name, 0, "\"cat\":\"loss\",\"s\":\"g\"," + at(timeline.start()));
    }
    for (RecordedFrame frame : timeline.frames()) {
      frame(frame);
    }
    for (RecordedThread thread : timeline.threads()) {
      for (Span span : thread.spans()) {
        span(span);
      }
    }
    for (RecordedFrame frame : timeline.frames()) {
      flowsInto(frame.tasks());
    }
    flowsInto(timeline.outside());
  }

  /** Frames may overlap, which only async events may do. */
  private void frame(RecordedFrame frame) throws IOException {
    String number = Integer.toUnsignedString(frame.number());
    String id = "\"cat\":\"frame\",\"id\":" + number + ",";
    String args = ",\"args\":{\"frame\":" + number + ",\"threads\":" + frame.threads() + "}";
    event("b", "Frame", 0, id + at(frame.start()) + args);
    event("e", "Frame", 0, id + at(frame.end()));
    event("i", frame.label(), 0, "\"cat\":\"frame\",\"s\":\"g\"," + at(frame.start()));
    for (RecordedTask task : frame.tasks()) {
      if (task.outcome == Outcome.SKIPPED && task.kind == RecordedTask.Kind.TASK) {
        String fields = "\"cat\":\"skipped\",\"s\":\"p\"," + at(frame.end());
        event("i", task.name, 0, fields + args(task, task.queue));
      }
    }
  }

  private void span(Span span) throws IOException {
    String times = at(span.start) + ",\"dur\":" + micros(span.duration());
    event(
        "X",
        span.task.name,
        span.thread,
        "\"cat\":\"task\"," + times + args(span.task, span.queue));
  }

  private static String args(RecordedTask task, String queue) {
    RecordedTask parent = task.parent;
    return ",\"args\":{"
        + (task.inRing ? "\"frame\":" + Integer.toUnsignedString(task.frame) + "," : "")
        + "\"queue\":"
        + Text.json(queue)
        + (parent != null && parent.kind == RecordedTask.Kind.TASK
            ? ",\"parent\":" + Text.json(parent.name)
            : "")
        + ",\"outcome\":\""
        + task.state()
        + "\"}";
  }

  private void flowsInto(List<RecordedTask> tasks) throws IOException {
    for (RecordedTask task : tasks) {
      for (RecordedTask.Wait wait : task.waits) {
        Span to = task.spanAfter(wait);
        if (to != null) {
          for (Span from : causes(wait.on())) {
            flow(from, to);
          }
        }
      }
    }
  }

  /** Returns the spans whose ends a wait was for, looking through joins. */
  private static List<Span> causes(RecordedTask awaited) {
    List<Span> causes = new ArrayList<>();
    Set<RecordedTask> seen = new LinkedHashSet<>(List.of(awaited));
    Queue<RecordedTask> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      RecordedTask task = pending.remove();
      if (task.lastSpan != null) {
        causes.add(task.lastSpan);
      } else if (task.kind == RecordedTask.Kind.JOIN) {
        for (int i = task.waits.size() - 1;
            i >= 0 && seen.size() <= MOST_ARROWS_THROUGH_A_JOIN;
            i--) {
          if (seen.add(task.waits.get(i).on())) {
            pending.add(task.waits.get(i).on());
          }
        }
      }
    }
    return causes;
  }

  /** A flow binds to the slices around its times, so both lie just inside their spans. */
  private void flow(Span from, Span to) throws IOException {
    if (from.end <= to.start) {
      String id = "\"cat\":\"dependency\",\"id\":" + ++flows + ",";
      event("s", "dependency", from.thread, id + at(Math.max(from.start, from.end - 1)));
      event(
          "f", "dependency", to.thread, id + "\"bp\":\"e\"," + at(Math.min(to.end, to.start + 1)));
    }
  }

  private void event(String phase, String name, int thread, String fields) throws IOException {
    out.write(separator + "{\"ph\":\"" + phase + "\",\"name\":" + Text.json(name));
    // Perfetto takes thread 0 for the kernel's idle thread.
    out.write(",\"pid\":1,\"tid\":" + (thread + 1) + "," + fields + "}");
    separator = ",\n";
  }

  private String at(long time) {
    return "\"ts\":" + micros(time - timeline.start());
  }

  private static String micros(long nanos) {
    return nanos / 1000 + "." + Long.toString(1000 + nanos % 1000).substring(1);
  }
}
