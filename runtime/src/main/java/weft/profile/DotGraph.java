package weft.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import weft.internal.trace.Outcome;
import weft.profile.RecordedTask.Kind;

/** Writes {@link FrameProfile#dot()}. */
final class DotGraph {
  /** Graphviz refuses a string of 16 KB, and a character may take five bytes. */
  private static final int LONGEST_LABEL = 2000;

  private final StringBuilder nodes = new StringBuilder();
  private final Set<String> edges = new LinkedHashSet<>();
  private final List<RecordedTask> shown = new ArrayList<>();
  private final Map<RecordedTask, String> ids = new HashMap<>();
  private final Set<RecordedTask> critical = new HashSet<>();
  private final Map<RecordedTask, Integer> waiters = new HashMap<>();
  private final int frame;

  private DotGraph(int frame) {
    this.frame = frame;
  }

  static String of(RecordedFrame frame, CriticalPath path) {
    DotGraph graph = new DotGraph(frame.number());
    path.spans().forEach(span -> graph.critical.add(span.task));
    for (RecordedTask task : frame.tasks()) {
      task.waits.forEach(wait -> graph.waiters.merge(wait.on(), 1, Integer::sum));
    }
    frame.tasks().stream().filter(task -> task.kind == Kind.TASK).forEach(graph::node);
    // A join is shown only once something is found to wait for it.
    for (int i = 0; i < graph.shown.size(); i++) {
      if (graph.shown.get(i).frame == frame.number()) {
        graph.edgesInto(graph.shown.get(i));
      }
    }
    long lost = frame.loss().events();
    return "digraph "
        + quote(frame.label())
        + " {\n  rankdir=LR;\n  node [shape=box];\n"
        + (lost == 0 ? "" : "  label=" + quote("Incomplete: " + lost + " events dropped") + ";\n")
        + graph.nodes
        + String.join("", graph.edges)
        + "}\n";
  }

  private void edgesInto(RecordedTask task) {
    RecordedTask parent = task.parent;
    if (parent != null && parent.kind != Kind.UNKNOWN) {
      edges.add("  " + node(parent) + " -> " + node(task) + " [style=dashed];\n");
    }
    Queue<RecordedTask.Wait> waits = new ArrayDeque<>(task.waits);
    Set<RecordedTask> skipped = new HashSet<>();
    while (!waits.isEmpty()) {
      RecordedTask.Wait wait = waits.remove();
      RecordedTask on = wait.on();
      if (isNeedless(on)) {
        if (skipped.add(on)) {
          on.waits.forEach(next -> waits.add(new RecordedTask.Wait(next.on(), wait.paused())));
        }
      } else if (on.kind != Kind.UNKNOWN || on.lastSpan != null) {
        String style = wait.paused() ? " [style=dotted]" : "";
        edges.add("  " + node(on) + " -> " + node(task) + style + ";\n");
      }
    }
  }

  /** A join saves edges only between several tasks and several others. */
  private boolean isNeedless(RecordedTask task) {
    return task.kind == Kind.JOIN && (task.waits.size() < 2 || waiters.getOrDefault(task, 0) < 2);
  }

  /** Returns a task's identifier, and declares it if it is new. */
  private String node(RecordedTask task) {
    String id = ids.get(task);
    if (id == null) {
      id = "t" + ids.size();
      ids.put(task, id);
      shown.add(task);
      nodes.append("  ").append(id).append(" [").append(attributes(task)).append("];\n");
    }
    return id;
  }

  private String attributes(RecordedTask task) {
    if (task.kind == Kind.JOIN) {
      return "label=\"\", shape=point";
    }
    if (task.kind == Kind.UNKNOWN) {
      return "label=" + quote(frameOf(task)) + ", shape=ellipse";
    }
    String label = "label=" + quote(task.name);
    if (task.frame != frame) {
      return label + ", shape=ellipse, xlabel=" + quote(frameOf(task));
    }
    if (task.outcome == Outcome.SKIPPED) {
      return label + ", style=dashed, xlabel=\"skipped\"";
    }
    String time = Text.millis(task.selfTime()) + " ms";
    return label
        + ", tooltip="
        + quote(task.isLoop() ? time + ", spans: " + task.spans.size() : time)
        + (task.isLoop() ? ", shape=box3d" : "")
        + (critical.contains(task) ? ", penwidth=3" : "")
        + (task.outcome == Outcome.FAILED ? ", color=red, xlabel=\"failed\"" : "");
  }

  private static String frameOf(RecordedTask task) {
    return task.inRing ? RecordedFrame.label(task.frame) : "outside these frames";
  }

  /** Graphviz reads backslash escapes and HTML entities in a label. */
  private static String quote(String text) {
    String shown = text.length() > LONGEST_LABEL ? text.substring(0, LONGEST_LABEL) + "..." : text;
    return '"'
        + Text.printable(shown).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;")
        + '"';
  }
}
