package weft.processor.write;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import weft.processor.model.Graph;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Task;

/** What waits for what in a graph, less each wait that others imply. */
final class Drawing {
  /** Past so many edges from a future's writers to its readers, it gets a node of its own. */
  private static final int MOST_EDGES = 100;

  /** A task, or a future with many writers and readers. */
  static final class Node {
    final String name;
    final String queue;
    final boolean isTask;

    /** By the index of the earlier node. */
    final NavigableMap<Integer, Edge> waits = new TreeMap<>();

    private Node(String name, String queue, boolean isTask) {
      this.name = name;
      this.queue = queue;
      this.isTask = isTask;
    }
  }

  /** The futures and resources that order two nodes. */
  static final class Edge {
    private final Set<String> futures = new LinkedHashSet<>();
    private final Set<String> resources = new LinkedHashSet<>();

    String label() {
      return String.join(", ", futures.isEmpty() ? resources : futures);
    }
  }

  /** Who has used a future or a resource so far. */
  private static final class Users {
    List<Integer> writers = new ArrayList<>();
    final List<Integer> readers = new ArrayList<>();
    int lastInPlace = Graph.NONE;
  }

  private final Graph graph;
  private final List<Node> nodes = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final Map<Integer, Users> futures = new HashMap<>();
  private final Map<Integer, Users> resources = new HashMap<>();
  private final int[] readerCounts;

  Drawing(Graph graph) {
    this.graph = graph;
    this.readerCounts = new int[graph.futures().size()];
    for (Graph.Step step : graph.steps()) {
      for (int future : awaited(step)) {
        readerCounts[future]++;
      }
    }
    for (Graph.Step step : graph.steps()) {
      add(step);
    }
    reduce();
  }

  /** In push order. */
  List<Node> nodes() {
    return nodes;
  }

  private static List<Integer> awaited(Graph.Step step) {
    List<Integer> awaited = new ArrayList<>();
    for (int i = 0; i < step.operands().size(); i++) {
      if (step.task().stubParameters().get(i).role().waits()) {
        awaited.add(step.operands().get(i));
      }
    }
    return awaited;
  }

  private void add(Graph.Step step) {
    for (int future : awaited(step)) {
      gatherIfCrowded(future);
    }
    Task task = step.task();
    int node = newNode(task.name(), task.queue(), true);
    for (int i = 0; i < step.operands().size(); i++) {
      Parameter parameter = task.stubParameters().get(i);
      if (parameter.role().isFuture()) {
        useFuture(node, step.operands().get(i), parameter.role());
      } else if (parameter.isResource()) {
        useResource(node, step.operands().get(i), parameter.writesResource());
      }
    }
    if (step.result() != Graph.NONE) {
      users(futures, step.result()).writers.add(node);
    }
  }

  private void gatherIfCrowded(int future) {
    Users users = users(futures, future);
    int writers = users.writers.size();
    if (writers > 1
        && readerCounts[future] > 1
        && (long) writers * readerCounts[future] > MOST_EDGES) {
      int hub = newNode(graph.futures().get(future).link().describe(), "", false);
      useFuture(hub, future, Role.AFTER);
      users.writers = new ArrayList<>(List.of(hub));
    }
  }

  private int newNode(String wish, String queue, boolean isTask) {
    String name = wish;
    for (int n = 2; !names.add(name); n++) {
      name = wish + " (" + n + ")";
    }
    nodes.add(new Node(name, queue, isTask));
    return nodes.size() - 1;
  }

  private void useFuture(int node, int future, Role role) {
    Users users = users(futures, future);
    String label = graph.futures().get(future).link().label();
    if (role.waits()) {
      for (int writer : users.writers) {
        edge(writer, node).futures.add(label);
      }
      return;
    }
    if (role == Role.WRITE) {
      if (users.lastInPlace != Graph.NONE) {
        edge(users.lastInPlace, node).futures.add(label);
      }
      users.lastInPlace = node;
    }
    users.writers.add(node);
  }

  private void useResource(int node, int slot, boolean writes) {
    Users users = users(resources, slot);
    List<Integer> earlier = new ArrayList<>(users.writers);
    if (writes) {
      earlier.addAll(users.readers);
      users.readers.clear();
      users.writers = List.of(node);
    } else {
      users.readers.add(node);
    }
    for (int other : earlier) {
      edge(other, node).resources.add(graph.parameters().get(slot).name());
    }
  }

  private static Users users(Map<Integer, Users> all, int index) {
    return all.computeIfAbsent(index, key -> new Users());
  }

  private Edge edge(int from, int to) {
    return nodes.get(to).waits.computeIfAbsent(from, key -> new Edge());
  }

  /** Latest first, so that each wait is tested against all that could imply it. */
  private void reduce() {
    List<BitSet> ancestors = new ArrayList<>();
    for (Node node : nodes) {
      BitSet implied = new BitSet();
      implied.set(ancestors.size());
      for (var waits = node.waits.descendingKeySet().iterator(); waits.hasNext(); ) {
        int earlier = waits.next();
        if (implied.get(earlier)) {
          waits.remove();
        } else {
          implied.or(ancestors.get(earlier));
        }
      }
      ancestors.add(implied);
    }
  }

  /** The lines of the drawing in Graphviz's language. */
  List<String> dot() {
    List<String> lines = new ArrayList<>();
    lines.add("digraph " + Escapes.dot(graph.owner().graphClass().simpleName()) + " {");
    lines.add("  node [shape=box, style=rounded, fontname=Helvetica];");
    lines.add("  edge [fontname=Helvetica, fontsize=10];");
    for (Node node : nodes) {
      String look = node.isTask ? "" : " [shape=ellipse]";
      if (!node.queue.isEmpty()) {
        look = " [label=\"\\N\\n" + Escapes.dot("on " + node.queue).substring(1) + "]";
      }
      lines.add("  " + Escapes.dot(node.name) + look + ";");
    }
    for (Node node : nodes) {
      node.waits.forEach(
          (earlier, edge) ->
              lines.add(
                  "  "
                      + Escapes.dot(nodes.get(earlier).name)
                      + " -> "
                      + Escapes.dot(node.name)
                      + " [label="
                      + Escapes.dot(edge.label())
                      + (edge.futures.isEmpty() ? ", style=dashed];" : "];")));
    }
    lines.add("}");
    return lines;
  }
}
