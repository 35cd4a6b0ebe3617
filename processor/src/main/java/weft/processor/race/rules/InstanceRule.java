package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Waits;
import weft.processor.race.effects.Effect;
import weft.processor.report.BodyMessage;

/**
 * The instances of a step with {@code times} or {@code each} overlap unless they conflict, so a
 * task in it can race with itself, as the batches of a parallel for can.
 */
final class InstanceRule {
  private final Bodies bodies;

  InstanceRule(Bodies bodies) {
    this.bodies = bodies;
  }

  List<Finding> check(FlatGraph graph, Waits waits) {
    List<Finding> findings = new ArrayList<>();
    for (int index = 0; index < graph.pushes().size(); index++) {
      FlatGraph.Push push = graph.pushes().get(index);
      for (FlatGraph.Cluster step : stepsAround(push)) {
        if (step.repetition() != Graph.NONE && !mayBeOrdered(index, step, graph, waits)) {
          findings.addAll(check(push, step));
        }
      }
    }
    return findings;
  }

  private List<Finding> check(FlatGraph.Push push, FlatGraph.Cluster step) {
    Body alone = bodies.of(push.task());
    if (!alone.isOnParallelQueue() || alone.switchesQueue()) {
      return List.of();
    }
    Body instance = bodies.of(push.task(), ownedByInstance(push));
    List<Finding> findings = new ArrayList<>();
    for (Effect write : instance.writes(each -> BatchRule.clashesWithItself(instance, each))) {
      if (alone.claimRace(write)) {
        findings.add(
            instance.finding(
                write,
                BodyMessage.INSTANCES_SHARE,
                instance.name(),
                instance.describe(write),
                step.step().name()));
      }
    }
    return findings;
  }

  /** Innermost first. */
  private static List<FlatGraph.Cluster> stepsAround(FlatGraph.Push push) {
    List<FlatGraph.Cluster> steps = new ArrayList<>();
    for (FlatGraph.Cluster step = push.cluster(); step != null; step = step.parent()) {
      steps.add(step);
    }
    return steps;
  }

  /** The elements of the steps around a task, and its futures and scratch objects. */
  private static Set<Parameter> ownedByInstance(FlatGraph.Push push) {
    Set<Parameter> owned = new HashSet<>();
    push.task().method().parameters().stream().filter(Body::isPrivate).forEach(owned::add);
    for (int i = 0; i < push.operands().size(); i++) {
      Parameter parameter = push.task().stubParameters().get(i);
      if (parameter.role().isFuture() || isElement(push, i)) {
        owned.add(parameter);
      }
    }
    return owned;
  }

  private static boolean isElement(FlatGraph.Push push, int operand) {
    return stepsAround(push).stream()
        .anyMatch(step -> step.element() == push.operands().get(operand));
  }

  /**
   * Whether a task waits for itself in the instance before. It does if it, or a task that it waits
   * for, conflicts with that instance's call of it, or with a task that waits for that call.
   */
  private static boolean mayBeOrdered(
      int index, FlatGraph.Cluster step, FlatGraph graph, Waits waits) {
    Map<Object, Boolean> upTo = new HashMap<>();
    Map<Object, Boolean> from = new HashMap<>();
    for (int other = 0; other < graph.pushes().size(); other++) {
      FlatGraph.Push push = graph.pushes().get(other);
      if (other == index || (other < index && waits.follows(index, other))) {
        addClaims(push, step, graph, upTo);
      }
      if (other == index || (other > index && waits.follows(other, index))) {
        addClaims(push, step, graph, from);
      }
    }
    return upTo.entrySet().stream()
        .anyMatch(
            claim -> {
              Boolean writes = from.get(claim.getKey());
              return writes != null && (writes || claim.getValue());
            });
  }

  /** Adds what a task of a step declares that all instances share, and whether it writes that. */
  private static void addClaims(
      FlatGraph.Push push, FlatGraph.Cluster step, FlatGraph graph, Map<Object, Boolean> claims) {
    if (stepsAround(push).stream().noneMatch(around -> around.index() == step.index())) {
      return;
    }
    for (int i = 0; i < push.operands().size(); i++) {
      Parameter parameter = push.task().stubParameters().get(i);
      int operand = push.operands().get(i);
      if (parameter.role().isFuture()) {
        if (parameter.role() == Role.WRITE && operand < step.firstOwnFuture()) {
          claims.put(operand, true);
        }
      } else if (parameter.isResource() && !comesFromElement(operand, step, graph)) {
        claims.merge(graph.identity(operand), parameter.writesResource(), Boolean::logicalOr);
      }
    }
    for (Task.ClassResource resource : push.task().classResources()) {
      claims.merge(resource.key(), resource.writes(), Boolean::logicalOr);
    }
  }

  /** Whether a value is the element of a step, or an element of that. */
  private static boolean comesFromElement(int value, FlatGraph.Cluster step, FlatGraph graph) {
    return graph.loops().stream()
        .filter(loop -> loop.element() == value)
        .flatMap(loop -> graph.suppliersOf(loop).stream())
        .anyMatch(supplier -> supplier.index() == step.index());
  }
}
