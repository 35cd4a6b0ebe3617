package weft.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import weft.profile.WorkGraph.Edge;
import weft.profile.WorkGraph.Node;

/**
 * The longest chain of dependent work in a frame.
 *
 * @param spans first to last
 * @param length the time that it would take with no waits between them
 */
record CriticalPath(List<Span> spans, long length) {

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
    List<Span> spans = new ArrayList<>();
    for (int index = last; index >= 0; index = previous[index]) {
      Span span = nodes.get(index).span;
      if (span != null) {
        spans.add(span);
      }
    }
    Collections.reverse(spans);
    return new CriticalPath(spans, length);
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
