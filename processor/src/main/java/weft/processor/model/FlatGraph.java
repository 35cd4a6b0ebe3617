package weft.processor.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tasks of a graph in push order, with one instance of each group opened up in its place. */
public final class FlatGraph {
  /**
   * A step, at any depth.
   *
   * @param parent the step that it is inside, if any
   * @param isGraph whether it is a {@code @TaskGraph}
   * @param repetition the value that its {@code times} or {@code each} names, or {@link Graph#NONE}
   * @param element the value that its {@code as} names, or {@link Graph#NONE}
   * @param condition the value that its {@code runIf} names, or {@link Graph#NONE}
   * @param firstOwnFuture of the futures that its tasks use, each instance has its own from this
   *     index on, and all share the earlier ones
   */
  public record Cluster(
      int index,
      Step step,
      @Nullable Cluster parent,
      boolean isGraph,
      int repetition,
      int element,
      int condition,
      int firstOwnFuture) {

    /** The step of the outermost graph that this is, or is inside. */
    public Cluster root() {
      return parent == null ? this : parent.root();
    }
  }

  /**
   * One task.
   *
   * @param operands for each parameter of the stub, an index into {@link #futures} if it takes a
   *     future, and otherwise into {@link #values}
   * @param result the index of the future that it returns, or {@link Graph#NONE}
   * @param cluster the innermost step that it belongs to, if any
   */
  public record Push(Task task, List<Integer> operands, int result, @Nullable Cluster cluster) {
    /** Whether it takes its resources in every push of the graph. */
    public boolean alwaysRuns() {
      for (Cluster at = cluster; at != null; at = at.parent()) {
        if (at.condition() != Graph.NONE || at.repetition() != Graph.NONE) {
          return false;
        }
      }
      return task.conditions().stream().allMatch(condition -> condition.role().isFuture());
    }
  }

  private final Graph graph;
  private final List<Parameter> values;
  private final List<Link> futures = new ArrayList<>();
  private final List<Cluster> clusters = new ArrayList<>();
  private final List<Cluster> loops = new ArrayList<>();
  private final List<Push> pushes = new ArrayList<>();

  public FlatGraph(Graph graph) {
    this.graph = graph;
    this.values = new ArrayList<>(graph.parameters());
    graph.futures().forEach(future -> futures.add(future.link()));
    open(graph, indices(values.size()), indices(futures.size()), null);
  }

  private static List<Integer> indices(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  /** The graph's parameters, then the element of each step with {@code each}. */
  public List<Parameter> values() {
    return values;
  }

  /** The graph's futures, then those of its groups. */
  public List<Link> futures() {
    return futures;
  }

  /** Each after the one that it is inside. */
  public List<Cluster> clusters() {
    return clusters;
  }

  /** The clusters with {@code each}. */
  public List<Cluster> loops() {
    return loops;
  }

  /**
   * The loops through which a loop gets its elements, then itself. The first goes through a
   * parameter of the graph, and each other through the element of the one before it.
   */
  public List<Cluster> suppliersOf(Cluster loop) {
    List<Cluster> chain = new ArrayList<>(List.of(loop));
    for (Cluster at = loop.parent(); at != null; at = at.parent()) {
      if (at.element() == chain.get(0).repetition()) {
        chain.add(0, at);
      }
    }
    return chain;
  }

  public List<Push> pushes() {
    return pushes;
  }

  /**
   * Equal for values that are known to be one object, as two that one member supplies are, and for
   * the elements of one collection.
   */
  public String identity(int value) {
    return identity(value, slot -> Binding.identity(graph.bindings(), slot));
  }

  /** The same, given the identities of the graph's parameters. */
  public String identity(int value, IntFunction<String> ofParameter) {
    int parameters = graph.parameters().size();
    return value < parameters
        ? ofParameter.apply(value)
        : elementsOf(identity(loops.get(value - parameters).repetition(), ofParameter));
  }

  /** The identity of the elements of a collection. */
  public static String elementsOf(String collection) {
    return collection + "[]";
  }

  /** The type that a value has where it comes from. */
  public Type suppliedType(int value) {
    Binding binding = graph.bindings().get(value);
    return binding == null ? values.get(value).type() : binding.type();
  }

  /** Adds the nodes of a graph, given where its slots and futures are among those of the whole. */
  private void open(Graph body, List<Integer> slots, List<Integer> own, @Nullable Cluster around) {
    Map<Step, Cluster> plainSteps = new HashMap<>();
    for (Graph.Node node : body.nodes()) {
      int condition = at(slots, node.condition());
      if (node instanceof Graph.Push push) {
        Cluster cluster =
            push.step() == null
                ? around
                : plainSteps.computeIfAbsent(
                    push.step(),
                    step -> newCluster(step, around, false, Graph.NONE, Graph.NONE, condition));
        List<Integer> operands = operands(node, slots, own);
        pushes.add(new Push(push.task(), operands, at(own, push.result()), cluster));
      } else if (node instanceof Graph.Group group) {
        List<Integer> operands = operands(node, slots, own);
        int element = at(operands, group.operands().indexOf(Graph.ELEMENT));
        int repetition = at(slots, group.repetition());
        Cluster cluster =
            newCluster(group.step(), around, group.declared(), repetition, element, condition);
        open(group.body(), operands, futuresOf(group.body(), operands), cluster);
      }
    }
  }

  private List<Integer> operands(Graph.Node node, List<Integer> slots, List<Integer> own) {
    List<Parameter> parameters = node.parameters();
    List<Integer> operands = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      int operand = node.operands().get(i);
      if (operand == Graph.ELEMENT) {
        operands.add(values.size());
        values.add(parameters.get(i));
      } else {
        operands.add((parameters.get(i).role().isFuture() ? own : slots).get(operand));
      }
    }
    return operands;
  }

  private List<Integer> futuresOf(Graph body, List<Integer> operands) {
    List<Integer> indices = new ArrayList<>();
    for (Graph.Future future : body.futures()) {
      if (future.slot() == Graph.NONE) {
        indices.add(futures.size());
        futures.add(future.link());
      } else {
        indices.add(operands.get(future.slot()));
      }
    }
    return indices;
  }

  private Cluster newCluster(
      Step step,
      @Nullable Cluster parent,
      boolean isGraph,
      int repetition,
      int element,
      int condition) {
    Cluster cluster =
        new Cluster(
            clusters.size(), step, parent, isGraph, repetition, element, condition, futures.size());
    clusters.add(cluster);
    if (element != Graph.NONE) {
      loops.add(cluster);
    }
    return cluster;
  }

  private static int at(List<Integer> indices, int index) {
    return index == Graph.NONE ? Graph.NONE : indices.get(index);
  }
}
