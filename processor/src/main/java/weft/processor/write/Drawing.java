package weft.processor.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Task;
import weft.processor.model.Waits;

/** Draws a graph in Graphviz's language, with a cluster for each step. */
final class Drawing {
  private final List<String> lines = new ArrayList<>();

  /** What is directly inside each cluster, by its index, and inside the graph itself. */
  private final Map<Integer, List<Waits.Node>> nodes = new HashMap<>();

  private final Map<Integer, List<FlatGraph.Cluster>> clusters = new HashMap<>();

  private Drawing(FlatGraph graph, Waits waits) {
    for (Waits.Node node : waits.nodes()) {
      FlatGraph.Push push = node.push();
      inside(nodes, indexOf(push == null ? null : push.cluster())).add(node);
    }
    for (FlatGraph.Cluster cluster : graph.clusters()) {
      inside(clusters, indexOf(cluster.parent())).add(cluster);
    }
  }

  /** The lines of the drawing. */
  static List<String> dot(String name, FlatGraph graph, Waits waits) {
    Drawing drawing = new Drawing(graph, waits);
    List<String> lines = drawing.lines;
    lines.add("digraph " + Escapes.dot(name) + " {");
    if (!graph.clusters().isEmpty()) {
      lines.add("  graph [style=rounded, color=gray, fontname=Helvetica, labeljust=l];");
    }
    lines.add("  node [shape=box, style=rounded, fontname=Helvetica];");
    lines.add("  edge [fontname=Helvetica, fontsize=10];");
    drawing.addContents(Graph.NONE, "  ");
    for (Waits.Node node : waits.nodes()) {
      node.waits()
          .forEach(
              (earlier, edge) ->
                  lines.add(
                      "  "
                          + Escapes.dot(waits.nodes().get(earlier).name())
                          + " -> "
                          + Escapes.dot(node.name())
                          + " [label="
                          + Escapes.dot(edge.label())
                          + (edge.hasFuture() ? "];" : ", style=dashed];")));
    }
    lines.add("}");
    return lines;
  }

  private void addContents(int cluster, String indent) {
    for (Waits.Node node : inside(nodes, cluster)) {
      FlatGraph.Push push = node.push();
      String look = push == null ? " [shape=ellipse]" : look(push.task());
      lines.add(indent + Escapes.dot(node.name()) + look + ";");
    }
    for (FlatGraph.Cluster inner : inside(clusters, cluster)) {
      lines.add(indent + "subgraph cluster_" + inner.index() + " {");
      lines.add(indent + "  label=" + Escapes.dot(inner.step().describe()) + ";");
      addContents(inner.index(), indent + "  ");
      lines.add(indent + "}");
    }
  }

  /** A second line, for a task's queue and conditions. */
  private static String look(Task task) {
    StringJoiner notes = new StringJoiner(", ");
    if (!task.queue().isEmpty()) {
      notes.add("on " + task.queue());
    }
    task.conditions().forEach(condition -> notes.add("if " + condition.name()));
    return notes.length() == 0
        ? ""
        : " [label=\"\\N\\n" + Escapes.dot(notes.toString()).substring(1) + "]";
  }

  private static int indexOf(FlatGraph.@Nullable Cluster cluster) {
    return cluster == null ? Graph.NONE : cluster.index();
  }

  private static <T> List<T> inside(Map<Integer, List<T>> all, int cluster) {
    return all.computeIfAbsent(cluster, key -> new ArrayList<>());
  }
}
