package weft.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A graph that is wired. {@link FlatGraph} lists its tasks with those of its groups.
 *
 * @param parameters its receivers and arguments, then its inputs and outputs; each fills the slot
 *     of its index
 * @param varargs whether its push takes the last of them with a variable arity
 * @param sources the objects of its {@code from} classes
 * @param bindings by slot, the member that supplies each receiver and argument, if it has sources
 * @param indexings by the index of its cluster in the flat graph, how to go through the elements of
 *     each step with {@code each}
 * @param nodes what it pushes, in order; nothing if it is not valid
 * @param valid false after an error, when only the signature is of use
 */
public record Graph(
    ClassRef owner,
    List<Parameter> parameters,
    boolean varargs,
    List<Parameter> sources,
    Map<Integer, Binding> bindings,
    Map<Integer, Indexing> indexings,
    List<Future> futures,
    List<Node> nodes,
    boolean valid) {

  /** Stands for no index. */
  public static final int NONE = -1;

  /** The operand of a group that stands for the element of {@code each}. */
  public static final int ELEMENT = -2;

  /** A part of another graph. */
  public static Graph ofTasks(
      ClassRef owner, List<Parameter> parameters, List<Future> futures, List<Node> nodes) {
    return new Graph(owner, parameters, false, List.of(), Map.of(), Map.of(), futures, nodes, true);
  }

  /** What its push takes after the launch. */
  public List<Parameter> pushParameters() {
    if (sources.isEmpty()) {
      return parameters;
    }
    List<Parameter> taken = new ArrayList<>(sources);
    parameters.stream().filter(parameter -> parameter.role().isFuture()).forEach(taken::add);
    return taken;
  }

  /** The same signature, for a graph in which a mistake was found. */
  public Graph refused() {
    return new Graph(
        owner, parameters, varargs, sources, bindings, indexings, futures, List.of(), false);
  }

  /** The same graph, once it is known how to go through its elements. */
  public Graph withIndexings(Map<Integer, Indexing> found) {
    return new Graph(owner, parameters, varargs, sources, bindings, found, futures, nodes, valid);
  }

  /** False if the stubs of one of its own tasks are from a release that had no plans. */
  public boolean hasPlansForAllTasks() {
    return nodes.stream()
        .noneMatch(node -> node instanceof Push push && push.task().planName().isEmpty());
  }

  /**
   * One future.
   *
   * @param slot the parameter that the caller passes it as, or {@link #NONE} if the graph makes it
   * @param returned whether it is the result of one of the graph's own pushes
   */
  public record Future(Link link, int slot, boolean returned) {
    /** Whether a task returns it, and the graph hands that on to a future of the caller's. */
    public boolean isForwarded() {
      return returned && slot != NONE;
    }
  }

  /** A task, or a group of tasks, at its place in the push order. */
  public sealed interface Node {
    /** What its stub or its body takes. */
    List<Parameter> parameters();

    /**
     * For each of its parameters, an index into the graph's futures if it takes a future, and
     * otherwise into the graph's parameters.
     */
    List<Integer> operands();

    /** The slot of its step's {@code runIf}, or {@link #NONE}. */
    int condition();

    /** The operands that are futures. */
    default List<Integer> futureOperands() {
      return IntStream.range(0, operands().size())
          .filter(i -> parameters().get(i).role().isFuture())
          .mapToObj(operands()::get)
          .toList();
    }
  }

  /**
   * One task.
   *
   * @param result the index of the future that it returns, or {@link #NONE}
   * @param step the step that brought it, if one did
   */
  public record Push(
      Task task, List<Integer> operands, int result, @Nullable Step step, int condition)
      implements Node {
    @Override
    public List<Parameter> parameters() {
      return task.stubParameters();
    }
  }

  /**
   * A step that is a graph, or that repeats. Each instance has the body's futures to itself.
   *
   * @param declared whether the body is a {@code @TaskGraph}, rather than the tasks of a plain
   *     class
   * @param repetition the slot of the step's {@code times} or {@code each}, or {@link #NONE}
   */
  public record Group(
      Step step,
      Graph body,
      boolean declared,
      List<Integer> operands,
      int repetition,
      int condition)
      implements Node {
    @Override
    public List<Parameter> parameters() {
      return body.parameters();
    }
  }
}
