package weft.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import weft.profile.RecordedTask.Conflict;
import weft.profile.RecordedTask.Kind;
import weft.profile.RecordedTask.Wait;
import weft.profile.WorkGraph.Edge;
import weft.profile.WorkGraph.Node;

/**
 * The longest chain of dependent work in a frame.
 *
 * @param spans first to last
 * @param length the time that it would take with no waits between them
 * @param conflicts its links that only a resource makes, first to last
 */
record CriticalPath(List<Span> spans, long length, List<ResourceLink> conflicts) {

  /**
   * A task on the path that follows the one before it for no reason but a resource.
   *
   * @param at how far along the path it is
   */
  record ResourceLink(RecordedTask later, Conflict conflict, long at) {
    /**
     * Returns this link's waits, and all others over its resource that begin or end where it does.
     */
    Set<Wait> waitsAlike(RecordedFrame frame) {
      Set<Wait> waits = Collections.newSetFromMap(new IdentityHashMap<>());
      for (RecordedTask task : frame.tasks()) {
        for (Conflict other : task.conflicts) {
          boolean touches = task == later || other.earlier() == conflict.earlier();
          if (touches
              && other.isOverSameResource(conflict)
              && task.onlyConflictWith(other.earlier()) != null) {
            waits.addAll(task.waitsFor(other.earlier()));
          }
        }
      }
      return waits;
    }
  }

  static CriticalPath of(WorkGraph graph) {
    List<Node> nodes = graph.nodes();
    long[] earliest = new long[nodes.size()];
    int[] previous = new int[nodes.size()];
    Arrays.fill(previous, -1);
    int last = -1;
    long length = 0;
    for (Node node : nodes) {
      long start = earliest[node.index];
      if (node.span != null && start + node.duration() >= length) {
        length = start + node.duration();
        last = node.index;
      }
      for (Edge edge : node.edges) {
        int to = edge.to().index;
        if (start + edge.offset() >= earliest[to]) {
          earliest[to] = start + edge.offset();
          previous[to] = node.index;
        }
      }
    }
    List<Node> path = new ArrayList<>();
    for (int index = last; index >= 0; index = previous[index]) {
      path.add(nodes.get(index));
    }
    Collections.reverse(path);
    List<Span> spans = new ArrayList<>();
    for (Node node : path) {
      if (node.span != null) {
        spans.add(node.span);
      }
    }
    return new CriticalPath(spans, length, conflictsOn(path, earliest));
  }

  private static List<ResourceLink> conflictsOn(List<Node> path, long[] earliest) {
    List<ResourceLink> links = new ArrayList<>();
    int before = -1;
    for (int i = 0; i < path.size(); i++) {
      RecordedTask task = path.get(i).task;
      if (task.kind != Kind.TASK) {
        continue;
      }
      Conflict conflict = before < 0 ? null : task.onlyConflictWith(path.get(before).task);
      if (conflict != null) {
        links.add(new ResourceLink(task, conflict, earliest[path.get(before).index]));
      }
      before = i;
    }
    return links;
  }

  /** Returns its spans, with only the first of a fiber's stretches that follow each other. */
  List<Span> steps() {
    List<Span> steps = new ArrayList<>();
    RecordedTask previous = null;
    for (Span span : spans) {
      if (span.task != previous) {
        steps.add(span);
      }
      previous = span.task;
    }
    return steps;
  }
}
