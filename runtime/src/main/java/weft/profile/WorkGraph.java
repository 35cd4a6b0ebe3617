package weft.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What had to come before what in one frame. A task is a start, its spans and a finish.
 *
 * <p>A push is not timed, so a child is taken to be pushed at its own start or at the end of its
 * parent's span, whichever was earlier. A fiber is taken to have paused for the children that
 * finished during the pause.
 */
final class WorkGraph {
  /** An edge's offset when it leaves from the end of its node. */
  static final long AT_END = Long.MAX_VALUE;

  /** A span, or the start or finish of a task, which takes no time. */
  static final class Node {
    final RecordedTask task;
    final @Nullable Span span;
    final List<Edge> edges = new ArrayList<>(1);

    /** Its place in {@link #nodes()}, or -1 until it has one. */
    int index = -1;

    private int unsortedBefore;

    private Node(RecordedTask task, @Nullable Span span) {
      this.task = task;
      this.span = span;
    }

    long duration() {
      return span == null ? 0 : span.duration();
    }
  }

  /**
   * Lets a node start.
   *
   * @param offset how far into the earlier node, at most its duration
   */
  record Edge(Node to, long offset) {}

  private record Ends(Node start, Node finish) {}

  private final Map<RecordedTask, Ends> tasks = new HashMap<>();
  private final Map<Span, Node> spans = new HashMap<>();
  private final List<Node> created = new ArrayList<>();
  private final List<Node> sorted = new ArrayList<>();

  WorkGraph(RecordedFrame frame) {
    this(frame, Collections.emptySet());
  }

  /** Makes the graph that the frame would have without some of its waits. */
  WorkGraph(RecordedFrame frame, Set<RecordedTask.Wait> leftOut) {
    frame.tasks().forEach(this::addTask);
    for (RecordedTask task : frame.tasks()) {
      linkWaits(task, leftOut);
      linkParent(task);
    }
    sort();
  }

  /** Returns the nodes, sorted so that every edge leads forward. */
  List<Node> nodes() {
    return sorted;
  }

  private void addTask(RecordedTask task) {
    Ends ends = new Ends(node(task, null), node(task, null));
    tasks.put(task, ends);
    Node previous = ends.start();
    List<Node> batches = new ArrayList<>();
    for (Span span : task.spans) {
      Node node = node(task, span);
      spans.put(span, node);
      link(previous, node, AT_END);
      if (span.isBatch()) {
        batches.add(node);
      } else {
        // After batches, it is the folding of their merge.
        batches.forEach(batch -> link(batch, node, AT_END));
        batches.clear();
        previous = node;
      }
    }
    batches.forEach(batch -> link(batch, ends.finish(), AT_END));
    link(previous, ends.finish(), AT_END);
  }

  private void linkWaits(RecordedTask task, Set<RecordedTask.Wait> leftOut) {
    for (RecordedTask.Wait wait : task.waits) {
      if (leftOut.contains(wait)) {
        continue;
      }
      Node held = wait.paused() ? spans.get(task.spanAfter(wait)) : start(task);
      link(finish(wait.on()), held, AT_END);
    }
  }

  private void linkParent(RecordedTask child) {
    RecordedTask parent = child.parent;
    if (parent == null || !tasks.containsKey(parent)) {
      return;
    }
    link(finish(child), finish(parent), AT_END);
    link(start(parent), start(child), AT_END);
    if (child.spans.isEmpty() || child.lastSpan == null) {
      return;
    }
    long childStart = child.spans.get(0).start;
    int pusher = parent.firstSpanFrom(childStart + 1) - 1;
    if (pusher >= 0) {
      Span span = parent.spans.get(pusher);
      link(spans.get(span), start(child), childStart - span.start);
    }
    int resumed = parent.firstSpanFrom(child.lastSpan.end);
    if (!parent.isLoop()
        && resumed > 0
        && resumed < parent.spans.size()
        && parent.spans.get(resumed - 1).end <= child.lastSpan.end) {
      link(finish(child), spans.get(parent.spans.get(resumed)), AT_END);
    }
  }

  private @Nullable Node start(RecordedTask task) {
    Ends ends = tasks.get(task);
    return ends == null ? null : ends.start();
  }

  private @Nullable Node finish(RecordedTask task) {
    Ends ends = tasks.get(task);
    return ends == null ? null : ends.finish();
  }

  private Node node(RecordedTask task, @Nullable Span span) {
    Node node = new Node(task, span);
    created.add(node);
    return node;
  }

  /** Does nothing if an end is missing: it is another frame's, or was dropped. */
  private static void link(@Nullable Node from, @Nullable Node to, long offset) {
    if (from != null && to != null) {
      from.edges.add(new Edge(to, Math.min(offset, from.duration())));
      to.unsortedBefore++;
    }
  }

  /** A frame that failed on a cycle of waits has that cycle here, and one of its edges is cut. */
  private void sort() {
    for (Node node : created) {
      if (node.unsortedBefore == 0) {
        place(node);
      }
    }
    int candidate = 0;
    for (int next = 0; next < created.size(); next++) {
      while (next == sorted.size()) {
        place(created.get(candidate++));
      }
      Node node = sorted.get(next);
      node.edges.removeIf(edge -> edge.to().index >= 0 && edge.to().index <= node.index);
      for (Edge edge : node.edges) {
        if (--edge.to().unsortedBefore == 0) {
          place(edge.to());
        }
      }
    }
  }

  private void place(Node node) {
    if (node.index < 0) {
      node.index = sorted.size();
      sorted.add(node);
    }
  }
}
