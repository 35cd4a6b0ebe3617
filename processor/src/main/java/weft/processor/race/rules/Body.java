package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.race.effects.Action;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Place;
import weft.processor.race.effects.Trace;
import weft.processor.race.effects.Trait;
import weft.processor.report.BodyMessage;

/** A task, and what its code may do. Code that could not be followed does nothing. */
final class Body {
  /** The earliest line first, then the fewest calls, then the shortest way to the place. */
  private static final Comparator<Effect> CLEAREST_FIRST =
      Comparator.<Effect>comparingInt(effect -> Traces.lineInTask(effect.trace()))
          .thenComparingInt(effect -> effect.trace().length())
          .thenComparingInt(effect -> effect.place().steps().size());

  final Task task;
  final List<Effect> effects;

  /** Its receiver, if it has one, then the parameters of its method. */
  final List<Parameter> parameters;

  /** The roots that it has been said to race on. One mistake gets one message. */
  private final Set<Place> racing = new HashSet<>();

  /** And the lines, since one call of a library may write several static fields. */
  private final Set<Integer> racingLines = new HashSet<>();

  Body(Task task, List<Parameter> parameters, List<Effect> effects) {
    this.task = task;
    this.parameters = parameters;
    this.effects = effects;
  }

  /** Whether each call of a task, or each batch, has the object of a parameter to itself. */
  static boolean isPrivate(Parameter parameter) {
    return parameter.role() == Role.SCRATCH || parameter.role() == Role.MERGE;
  }

  /** As messages call it: {@code World.move}. */
  String name() {
    return Bodies.hostOf(task).nestedName() + "." + task.method().name();
  }

  /** The parameter that an effect's place starts from, unless that is a static field. */
  @Nullable Parameter rootOf(Effect effect) {
    int index = effect.place().parameter();
    return index < 0 ? null : parameters.get(index);
  }

  /** Whether it goes on elsewhere than on its queue, or sees to its thread itself. */
  boolean switchesQueue() {
    return effects.stream().anyMatch(effect -> effect.action() == Action.SWITCH);
  }

  /** False for a queue of the user's, which may as well be a serial one. */
  boolean isOnParallelQueue() {
    return List.of("", "work", "background").contains(task.queue());
  }

  /** Whether an effect is a read or a write that nothing is known to make safe. */
  boolean isUnprotected(Effect effect) {
    if (effect.is(Trait.AMBIGUOUS)
        || effect.is(Trait.SYNCHRONIZED)
        || effect.is(Trait.LAZY)
        || effect.is(Trait.RACE_SUPPRESSED)
        || effect.isPlainVolatileStore()) {
      return false;
    }
    if (!effect.is(Trait.ANY_LIST) && !effect.is(Trait.ANY_COLLECTION)) {
      return effect.action() == Action.READ || effect.action().writes();
    }
    // Whoever shares a concurrent collection has no reason to declare it.
    Parameter root = rootOf(effect);
    boolean declared = root != null && (root.isResource() || root.role().isFuture());
    return declared && (effect.is(Trait.ANY_LIST) || effect.place().steps().size() == 1);
  }

  /** The unprotected writes that pass a test, clearest first. */
  List<Effect> writes(Predicate<Effect> test) {
    return select(effect -> effect.action().writes() && isUnprotected(effect) && test.test(effect));
  }

  /** The effects that pass a test, clearest first. */
  List<Effect> select(Predicate<Effect> test) {
    List<Effect> selected = new ArrayList<>();
    for (Effect effect : effects) {
      if (test.test(effect)) {
        selected.add(effect);
      }
    }
    selected.sort(CLEAREST_FIRST);
    return selected;
  }

  /** Notes that a write races, and tells whether that is news. */
  boolean claimRace(Effect write) {
    boolean newRoot = racing.add(write.place().root());
    int line = Traces.lineInTask(write.trace());
    return newRoot && (racingLines.add(line) || !write.place().isStatic());
  }

  /** Whether a finding has been made about the root of an effect. */
  boolean hasRaceOn(Effect effect) {
    return racing.contains(effect.place().root());
  }

  /** The name that the task's source has for the root of an effect. */
  String rootName(Effect effect) {
    Parameter root = rootOf(effect);
    if (root == null) {
      return effect.place().isStatic() ? effect.place().root().step().text() : "";
    }
    return root.role() == Role.RECEIVER ? "this" : root.name();
  }

  /** As in {@code player.position.x}. */
  String describe(Effect effect) {
    return Traces.describe(effect.place(), rootName(effect));
  }

  /** The calls that lead to an effect, or nothing if the task has it itself. */
  String trace(Effect effect) {
    return Traces.explain(task.method().name(), effect);
  }

  /** A finding on the line of an effect, with the calls that lead to it. */
  Finding finding(Effect effect, BodyMessage message, Object... arguments) {
    return finding(effect, List.of(trace(effect)), message, arguments);
  }

  Finding finding(Effect effect, List<String> traces, BodyMessage message, Object... arguments) {
    Parameter root = rootOf(effect);
    Site site = task.method().site();
    // The lines of an override are not those of the task's declaration.
    boolean atSite = effect.trace().method().owner().name().equals(Names.internal(site.type()));
    return new Finding(
        message.tag(),
        message.format(traces, arguments),
        site,
        atSite ? Traces.lineInTask(effect.trace()) : Trace.NO_LINE,
        rootName(effect),
        root == null ? site : root.site());
  }
}
