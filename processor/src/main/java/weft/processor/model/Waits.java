package weft.processor.model;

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
import org.jspecify.annotations.Nullable;

/** What waits for what in a graph, less each wait that others imply. */
public final class Waits {
  /** Past so many edges from a future's writers to its readers, it gets a node of its own. */
  private static final int MOST_EDGES = 100;

  /**
   * A task, or a future with many writers and readers.
   *
   * @param name unlike that of any other node
   * @param push null for a future
   * @param waits by the index of the earlier node
   */
  public record Node(
      String name, FlatGraph.@Nullable Push push, NavigableMap<Integer, Edge> waits) {}

  /** The futures and resources that order two nodes. */
  public static final class Edge {
    private final Set<String> futures = new LinkedHashSet<>();
    private final Set<String> resources = new LinkedHashSet<>();

    public boolean hasFuture() {
      return !futures.isEmpty();
    }

    public String label() {
      return String.join(", ", hasFuture() ? futures : resources);
    }
  }

  /** Who has used a future or a resource so far. */
  private static final class Users {
    List<Integer> writers = new ArrayList<>();
    final List<Integer> readers = new ArrayList<>();
    int lastInPlace = Graph.NONE;
  }

  private final FlatGraph graph;
  private final List<Node> nodes = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final Map<Integer, Users> futures = new HashMap<>();
  private final Map<String, Users> resources = new HashMap<>();
  private final int[] readerCounts;
  private final List<Integer> nodeOfPush = new ArrayList<>();
  private final List<BitSet> ancestors = new ArrayList<>();

  public Waits(FlatGraph graph) {
    this.graph = graph;
    this.readerCounts = new int[graph.futures().size()];
    for (FlatGraph.Push push : graph.pushes()) {
      for (int future : awaited(push)) {
        readerCounts[future]++;
      }
    }
    for (FlatGraph.Push push : graph.pushes()) {
      add(push);
    }
    reduce();
  }

  /** In push order. */
  public List<Node> nodes() {
    return nodes;
  }

  /** Whether one push waits for another, directly or not. Both are indices into the flat graph. */
  public boolean follows(int later, int earlier) {
    return later != earlier && ancestors.get(nodeOfPush.get(later)).get(nodeOfPush.get(earlier));
  }

  private static List<Integer> awaited(FlatGraph.Push push) {
    List<Integer> awaited = new ArrayList<>();
    for (int i = 0; i < push.operands().size(); i++) {
      if (push.task().stubParameters().get(i).role().waits()) {
        awaited.add(push.operands().get(i));
      }
    }
    return awaited;
  }

  private void add(FlatGraph.Push push) {
    for (int future : awaited(push)) {
      gatherIfCrowded(future);
    }
    Task task = push.task();
    int node = newNode(task.name(), push);
    nodeOfPush.add(node);
    for (int i = 0; i < push.operands().size(); i++) {
      Parameter parameter = task.stubParameters().get(i);
      int operand = push.operands().get(i);
      if (parameter.role().isFuture()) {
        useFuture(node, operand, parameter.role());
      } else if (parameter.isResource()) {
        String name = graph.values().get(operand).name();
        useResource(node, graph.identity(operand), name, parameter.writesResource());
      }
    }
    for (Task.ClassResource resource : task.classResources()) {
      useResource(node, resource.key(), resource.label(), resource.writes());
    }
    if (push.result() != Graph.NONE) {
      users(futures, push.result()).writers.add(node);
    }
  }

  private void gatherIfCrowded(int future) {
    Users users = users(futures, future);
    int writers = users.writers.size();
    if (writers > 1
        && readerCounts[future] > 1
        && (long) writers * readerCounts[future] > MOST_EDGES) {
      int hub = newNode(graph.futures().get(future).describe(), null);
      useFuture(hub, future, Role.AFTER);
      users.writers = new ArrayList<>(List.of(hub));
    }
  }

  private int newNode(String wish, FlatGraph.@Nullable Push push) {
    String name = wish;
    for (int n = 2; !names.add(name); n++) {
      name = wish + " (" + n + ")";
    }
    nodes.add(new Node(name, push, new TreeMap<>()));
    return nodes.size() - 1;
  }

  private void useFuture(int node, int future, Role role) {
    Users users = users(futures, future);
    String label = graph.futures().get(future).label();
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

  private void useResource(int node, String key, String name, boolean writes) {
    Users users = users(resources, key);
    List<Integer> earlier = new ArrayList<>(users.writers);
    if (writes) {
      earlier.addAll(users.readers);
      users.readers.clear();
      users.writers = List.of(node);
    } else {
      users.readers.add(node);
    }
    for (int other : earlier) {
      edge(other, node).resources.add(name);
    }
  }

  private static <K> Users users(Map<K, Users> all, K key) {
    return all.computeIfAbsent(key, unseen -> new Users());
  }

  private Edge edge(int from, int to) {
    return nodes.get(to).waits.computeIfAbsent(from, key -> new Edge());
  }

  /** Latest first, so that each wait is tested against all that could imply it. */
  private void reduce() {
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
}
