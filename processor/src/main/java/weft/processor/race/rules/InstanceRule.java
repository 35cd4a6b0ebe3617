package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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

  /** Whether a task, or one before or after it in its step, may have to take turns by instance. */
  private static boolean mayBeOrdered(
      int index, FlatGraph.Cluster step, FlatGraph graph, Waits waits) {
    return IntStream.range(0, graph.pushes().size())
        .filter(
            other ->
                other == index || waits.follows(Math.max(index, other), Math.min(index, other)))
        .mapToObj(graph.pushes()::get)
        .anyMatch(other -> isIn(other, step) && takesTurns(other));
  }

  private static boolean isIn(FlatGraph.Push push, FlatGraph.Cluster step) {
    return stepsAround(push).stream().anyMatch(around -> around.index() == step.index());
  }

  private static boolean takesTurns(FlatGraph.Push push) {
    for (int i = 0; i < push.operands().size(); i++) {
      Parameter parameter = push.task().stubParameters().get(i);
      if (parameter.role() == Role.WRITE || (parameter.writesResource() && !isElement(push, i))) {
        return true;
      }
    }
    return push.task().classResources().stream().anyMatch(Task.ClassResource::writes);
  }
}
