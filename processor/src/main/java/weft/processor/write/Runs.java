package weft.processor.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import weft.processor.model.Graph;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;

/** Cuts the tasks between the groups of a graph out as graphs of their own, one for each run. */
final class Runs {
  /**
   * One run.
   *
   * @param operands for each parameter of its graph, as {@link Graph.Node#operands} has them
   */
  record Run(Graph graph, List<Integer> operands) {}

  private final Graph whole;

  /** For each future, the first and the last node that use it. */
  private final Map<Integer, Integer> firstUse = new HashMap<>();

  private final Map<Integer, Integer> lastUse = new HashMap<>();

  Runs(Graph whole) {
    this.whole = whole;
    for (int i = 0; i < whole.nodes().size(); i++) {
      for (int future : futuresOf(whole.nodes().get(i))) {
        firstUse.putIfAbsent(future, i);
        lastUse.put(future, i);
      }
    }
  }

  private static List<Integer> futuresOf(Graph.Node node) {
    List<Integer> futures = new ArrayList<>(node.futureOperands());
    if (node instanceof Graph.Push push && push.result() != Graph.NONE) {
      futures.add(push.result());
    }
    return futures;
  }

  /** The run of the nodes from one index to before another, which must all be tasks. */
  Run cut(int start, int end) {
    Set<Integer> usedSlots = new TreeSet<>();
    Map<Integer, Role> usedFutures = new LinkedHashMap<>();
    List<Graph.Push> pushes =
        whole.nodes().subList(start, end).stream().map(Graph.Push.class::cast).toList();
    for (Graph.Push push : pushes) {
      for (int i = 0; i < push.operands().size(); i++) {
        Role role = push.parameters().get(i).role();
        if (role.isFuture()) {
          // Writers come before readers, so the first use says what the run does with a future.
          usedFutures.putIfAbsent(push.operands().get(i), role.waits() ? Role.INPUT : Role.OUTPUT);
        } else {
          usedSlots.add(push.operands().get(i));
        }
      }
      usedFutures.put(push.result(), Role.RETURNED_OUTPUT);
      usedSlots.add(push.condition());
    }
    usedFutures.remove(Graph.NONE);
    usedSlots.remove(Graph.NONE);

    List<Integer> operands = new ArrayList<>(usedSlots);
    List<Parameter> parameters = new ArrayList<>();
    usedSlots.forEach(slot -> parameters.add(whole.parameters().get(slot)));
    Names names = new Names(parameters.stream().map(Parameter::name).toList());
    List<Graph.Future> futures = new ArrayList<>();
    usedFutures.forEach(
        (index, role) -> {
          Graph.Future future = whole.futures().get(index);
          boolean leaves =
              future.slot() != Graph.NONE
                  || firstUse.getOrDefault(index, start) < start
                  || lastUse.getOrDefault(index, start) >= end;
          int slot = leaves ? parameters.size() : Graph.NONE;
          futures.add(new Graph.Future(future.link(), slot, role == Role.RETURNED_OUTPUT));
          if (leaves) {
            operands.add(index);
            parameters.add(
                Parameter.implied(
                    names.claim(future.link().variable()),
                    future.link().payload().type(),
                    role,
                    Set.of(),
                    future.link(),
                    Site.of(whole.owner())));
          }
        });
    Map<Integer, Integer> slots = renumber(usedSlots);
    Map<Integer, Integer> own = renumber(usedFutures.keySet());
    List<Graph.Node> nodes =
        pushes.stream().<Graph.Node>map(push -> move(push, slots, own)).toList();
    return new Run(Graph.ofTasks(whole.owner(), parameters, futures, nodes), operands);
  }

  private static Map<Integer, Integer> renumber(Set<Integer> indices) {
    Map<Integer, Integer> numbers = new HashMap<>();
    indices.forEach(index -> numbers.put(index, numbers.size()));
    return numbers;
  }

  private static Graph.Push move(
      Graph.Push push, Map<Integer, Integer> slots, Map<Integer, Integer> futures) {
    List<Integer> operands = new ArrayList<>();
    for (int i = 0; i < push.operands().size(); i++) {
      boolean isFuture = push.parameters().get(i).role().isFuture();
      operands.add((isFuture ? futures : slots).getOrDefault(push.operands().get(i), Graph.NONE));
    }
    return new Graph.Push(
        push.task(),
        operands,
        futures.getOrDefault(push.result(), Graph.NONE),
        push.step(),
        slots.getOrDefault(push.condition(), Graph.NONE));
  }
}
