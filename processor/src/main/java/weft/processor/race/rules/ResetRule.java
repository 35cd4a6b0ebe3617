package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Member;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;
import weft.processor.race.classes.ClassFile;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.Code;
import weft.processor.race.classes.Field;
import weft.processor.race.effects.Action;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Place;
import weft.processor.race.effects.Step;
import weft.processor.race.effects.Trait;
import weft.processor.report.BodyMessage;
import weft.processor.report.Tag;

/** What a task adds to in a pooled object, that object's {@code reset()} must touch. */
final class ResetRule {
  /** As in {@code hits.ids.size}. What lies deeper is a helper's own, such as a sort's tuning. */
  private static final int DEEPEST = 2;

  /** A class that Weft reuses, and the name of the method that empties it. */
  private record Pooled(String type, String reset) {}

  private final ClassPath classes;
  private final Bodies bodies;

  /** For each such class, the fields that its reset touches; empty if it may touch any. */
  private final Map<String, Optional<Set<Step>>> touched = new HashMap<>();

  /** And the places in it that some task starts afresh, by their steps. */
  private final Map<String, Set<List<Step>>> overwritten = new HashMap<>();

  ResetRule(ClassPath classes, Bodies bodies) {
    this.classes = classes;
    this.bodies = bodies;
  }

  /** Notes what a task starts afresh. That excuses other tasks too, so it precedes their checks. */
  void note(Body body) {
    for (Effect effect : body.effects) {
      Pooled pooled = startsAfresh(effect) ? pooledRootOf(body, effect) : null;
      if (pooled != null) {
        overwritten
            .computeIfAbsent(pooled.type(), key -> new HashSet<>())
            .add(effect.place().generalSteps());
      }
    }
  }

  private static boolean startsAfresh(Effect effect) {
    return effect.action() == Action.CLEAR
        || (effect.action() == Action.STORE && !effect.is(Trait.UPDATES) && !effect.is(Trait.LAZY));
  }

  private static @Nullable Pooled pooledRootOf(Body body, Effect effect) {
    Parameter root = body.rootOf(effect);
    Payload.Recipe recipe = root == null ? null : Bodies.recipeOf(body.task, root);
    Member reset = recipe == null ? null : recipe.reset();
    return recipe == null || reset == null
        ? null
        : new Pooled(Names.internal(recipe.implementation()), reset.use().replace("()", ""));
  }

  List<Finding> check(Body body) {
    List<Finding> findings = new ArrayList<>();
    Set<String> reported = new HashSet<>();
    for (Effect addition : body.select(ResetRule::adds)) {
      Pooled pooled = pooledRootOf(body, addition);
      Step field = addition.place().steps().get(0);
      if (pooled != null
          && field.field() != null
          && !isTouched(pooled, field)
          && !isOverwritten(pooled, addition.place())
          && !isStampOrCapacity(body, addition)
          && reported.add(pooled.type() + "." + field.text())) {
        findings.add(
            body.finding(
                addition,
                BodyMessage.NEVER_RESET,
                body.name(),
                body.describe(addition),
                ClassFile.simpleName(pooled.type()),
                pooled.reset() + "()",
                field.text()));
      }
    }
    return findings;
  }

  private static boolean adds(Effect effect) {
    return (effect.action() == Action.APPEND
            || (effect.action() == Action.STORE && effect.is(Trait.ADDS)))
        && !isMeantToLast(effect.place())
        && !effect.is(Trait.AMBIGUOUS)
        && !effect.is(Trait.LAZY)
        && !effect.is(Trait.RESET_SUPPRESSED);
  }

  /** A pool is there to outlast each use, and so are the workings of a helper. */
  private static boolean isMeantToLast(Place place) {
    List<Field> fields = place.steps().stream().map(Step::field).filter(Objects::nonNull).toList();
    return fields.size() > DEEPEST
        || fields.stream().anyMatch(field -> field.owner().endsWith("Pool"));
  }

  private boolean isTouched(Pooled pooled, Step field) {
    return touched
        .computeIfAbsent(pooled.type(), key -> Optional.ofNullable(touchedBy(pooled)))
        .map(fields -> fields.contains(field))
        .orElse(true);
  }

  /** Null if the reset may touch anything. */
  private @Nullable Set<Step> touchedBy(Pooled pooled) {
    Code reset = resetOf(pooled);
    List<Effect> effects = reset == null ? null : bodies.effectsOn(pooled.type(), reset);
    if (reset == null || effects == null || reset.suppresses(Tag.INCOMPLETE_RESET)) {
      return null;
    }
    Set<Step> fields = new HashSet<>();
    for (Effect effect : effects) {
      if (effect.place().parameter() == 0) {
        Step first = effect.place().steps().get(0);
        if (effect.action() == Action.ESCAPE && first.field() == null) {
          return null;
        }
        fields.add(first);
      }
    }
    return fields;
  }

  /** By name, as it may return anything. */
  private @Nullable Code resetOf(Pooled pooled) {
    for (String ancestor : classes.ancestry(pooled.type())) {
      ClassFile file = classes.find(ancestor);
      for (Code method : file == null ? List.<Code>of() : file.methods()) {
        if (method.name().equals(pooled.reset()) && method.node().desc.startsWith("()")) {
          return method;
        }
      }
    }
    return null;
  }

  /** Whether a task starts the place afresh, or the object that it is in. */
  private boolean isOverwritten(Pooled pooled, Place place) {
    Set<List<Step>> places = overwritten.getOrDefault(pooled.type(), Set.of());
    List<Step> steps = place.generalSteps();
    for (int length = 1; length <= steps.size(); length++) {
      if (places.contains(steps.subList(0, length))) {
        return true;
      }
    }
    return false;
  }

  /** A number that marks what one use has visited, or that sizes a buffer, is meant to grow. */
  private static boolean isStampOrCapacity(Body body, Effect addition) {
    return body.effects.stream()
        .anyMatch(
            other ->
                other.action() == Action.STORE
                    && other.place().root() == addition.place().root()
                    && other.keepsCopyOf(addition.place()));
  }
}
