package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Waits;
import weft.processor.race.effects.Action;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Step;
import weft.processor.race.effects.Trait;
import weft.processor.report.BodyMessage;

/** Two tasks of a graph that nothing orders must not share a place that one of them writes. */
final class GraphRule {
  /**
   * A read or a write by one of the graph's tasks.
   *
   * @param push the task's index in the flat graph
   * @param declared whether the task has {@code @Reads} or {@code @Writes} on the effect's root
   */
  private record Use(int push, Body body, Effect effect, boolean declared) {}

  private final Bodies bodies;

  /** A graph that is a step of another would otherwise have its findings twice. */
  private final Set<List<Object>> reported = new HashSet<>();

  GraphRule(Bodies bodies) {
    this.bodies = bodies;
  }

  List<Finding> check(Graph graph, FlatGraph flat, Waits waits) {
    List<Finding> findings = new ArrayList<>();
    for (List<Use> ofOneThing : usesByThing(flat).values()) {
      if (ofOneThing.stream().allMatch(Use::declared)
          || ofOneThing.stream().noneMatch(use -> use.effect().action().writes())) {
        continue;
      }
      List<Use> pair = firstClash(ofOneThing, flat, waits);
      if (pair != null && isNews(pair.get(0), pair.get(1))) {
        findings.add(finding(graph, pair.get(0), pair.get(1)));
      }
    }
    return findings;
  }

  /** A thing is a value of the graph or a static field. */
  private Map<Object, List<Use>> usesByThing(FlatGraph graph) {
    Map<Object, List<Use>> uses = new LinkedHashMap<>();
    for (int index = 0; index < graph.pushes().size(); index++) {
      FlatGraph.Push push = graph.pushes().get(index);
      Body body = bodies.of(push.task());
      List<@Nullable String> values = valuesOf(body, push, graph);
      for (Effect effect : body.effects) {
        Parameter root = body.rootOf(effect);
        Object thing =
            root == null ? effect.place().root() : values.get(effect.place().parameter());
        if (thing != null && counts(body, effect)) {
          uses.computeIfAbsent(thing, key -> new ArrayList<>())
              .add(new Use(index, body, effect, root != null && root.isResource()));
        }
      }
    }
    return uses;
  }

  private static boolean counts(Body body, Effect effect) {
    return body.isUnprotected(effect) && !effect.is(Trait.CLAIMED_PLACE) && !body.hasRaceOn(effect);
  }

  /** For each parameter, the graph's value. Null for what Weft keeps apart itself, as a future. */
  private static List<@Nullable String> valuesOf(Body body, FlatGraph.Push push, FlatGraph graph) {
    Iterator<Integer> given =
        IntStream.range(0, push.operands().size())
            .filter(i -> isGiven(push.task().stubParameters().get(i)))
            .mapToObj(push.operands()::get)
            .iterator();
    List<@Nullable String> values = new ArrayList<>();
    body.parameters.forEach(
        each -> values.add(isGiven(each) ? graph.identity(given.next()) : null));
    return values;
  }

  private static boolean isGiven(Parameter parameter) {
    return parameter.role() == Role.ARGUMENT || parameter.role() == Role.RECEIVER;
  }

  /** A write, and a use that it races with. */
  private static @Nullable List<Use> firstClash(List<Use> uses, FlatGraph graph, Waits waits) {
    Map<List<Step>, List<Use>> byPlace = new LinkedHashMap<>();
    for (Use use : uses) {
      byPlace
          .computeIfAbsent(use.effect().place().generalSteps(), key -> new ArrayList<>())
          .add(use);
    }
    for (List<Use> ofPlace : byPlace.values()) {
      // Two writes make a clearer message than a write and a read.
      ofPlace.sort(Comparator.comparing(use -> use.effect().action() == Action.READ));
      // Of two writers, the one that declares nothing is to blame.
      for (boolean declared : new boolean[] {false, true}) {
        for (Use write : ofPlace) {
          if (write.effect().action().writes() && write.declared() == declared) {
            for (Use other : ofPlace) {
              if (mayOverlap(write, other, graph, waits) && clash(write, other)) {
                return List.of(write, other);
              }
            }
          }
        }
      }
    }
    return null;
  }

  private static boolean clash(Use write, Use other) {
    return !(write.declared() && other.declared())
        && write.effect().place().overlaps(other.effect().place())
        && !write.effect().storesSameConstantAs(other.effect())
        && (isOnEveryElement(write.effect())
            || isOnEveryElement(other.effect())
            || (hasKnownIndices(write.effect()) && hasKnownIndices(other.effect())));
  }

  private static boolean isOnEveryElement(Effect effect) {
    return effect.is(Trait.IN_TURN) || effect.is(Trait.OWN_PLACE);
  }

  /** If not, as in {@code results[slot] = x}, each task may well be given an element of its own. */
  private static boolean hasKnownIndices(Effect effect) {
    return !effect.place().steps().contains(Step.ELEMENT);
  }

  private static boolean mayOverlap(Use one, Use other, FlatGraph graph, Waits waits) {
    if (one.push() == other.push()
        || waits.follows(Math.max(one.push(), other.push()), Math.min(one.push(), other.push()))) {
      return false;
    }
    boolean oneQueue =
        !one.body().isOnParallelQueue()
            && one.body().task.queue().equals(other.body().task.queue());
    // "paused" and "playing" may never both be true.
    Set<Object> ofOne = conditionsOf(graph.pushes().get(one.push()));
    Set<Object> ofOther = conditionsOf(graph.pushes().get(other.push()));
    return !oneQueue
        && !one.body().switchesQueue()
        && !other.body().switchesQueue()
        && (ofOne.containsAll(ofOther) || ofOther.containsAll(ofOne));
  }

  /** The values and the futures that can switch a task off. */
  private static Set<Object> conditionsOf(FlatGraph.Push push) {
    Set<Object> conditions = new HashSet<>();
    for (int i = 0; i < push.operands().size(); i++) {
      Parameter parameter = push.task().stubParameters().get(i);
      if (parameter.isCondition()) {
        conditions.add(List.of(parameter.role().isFuture(), push.operands().get(i)));
      }
    }
    for (FlatGraph.Cluster step = push.cluster(); step != null; step = step.parent()) {
      if (step.condition() != Graph.NONE) {
        conditions.add(List.of(false, step.condition()));
      }
    }
    return conditions;
  }

  /** One call of a library may write several static fields, which is one mistake. */
  private boolean isNews(Use write, Use other) {
    Effect effect = write.effect();
    Object thing =
        effect.place().isStatic() ? Traces.lineInTask(effect.trace()) : effect.place().root();
    return reported.add(List.of(write.body(), other.body(), thing));
  }

  private Finding finding(Graph graph, Use write, Use other) {
    Body writer = write.body();
    Effect effect = write.effect();
    return writer.finding(
        effect,
        List.of(writer.trace(effect), other.body().trace(other.effect())),
        effect.place().isStatic() ? BodyMessage.TASKS_SHARE_STATIC : BodyMessage.TASKS_SHARE,
        writer.name(),
        writer.describe(effect),
        other.body().name(),
        other.effect().action() == Action.READ ? "reads" : "also writes",
        graph.owner().graphClass().simpleName(),
        writer.rootName(effect).equals("this") ? "the receiver" : writer.rootName(effect));
  }
}
