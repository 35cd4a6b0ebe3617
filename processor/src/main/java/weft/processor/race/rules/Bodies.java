package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.Code;
import weft.processor.race.effects.Argument;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Summaries;

/** Finds the code of each task, and works out its effects once. */
final class Bodies {
  private final ClassPath classes;
  private final Summaries summaries;

  /** By the class that a task runs in, then by its code. */
  private final Map<String, Map<Code, Body>> bodies = new HashMap<>();

  Bodies(ClassPath classes) {
    this.classes = classes;
    this.summaries = new Summaries(classes);
  }

  Body of(Task task) {
    ClassRef host = hostOf(task);
    Code code = codeOf(task, host);
    return code == null
        ? of(task, Set.of())
        : bodies
            .computeIfAbsent(host.qualifiedName(), key -> new HashMap<>())
            .computeIfAbsent(code, key -> of(task, Set.of()));
  }

  /** A task of which several calls overlap, each with its own values for some parameters. */
  Body of(Task task, Set<Parameter> ownedByEachCall) {
    return of(task, hostOf(task), ownedByEachCall);
  }

  /** An inherited task without what its subclass overrides. */
  Body asDeclared(Task task) {
    return of(task, task.method().owner(), Set.of());
  }

  private Body of(Task task, ClassRef host, Set<Parameter> ownedByEachCall) {
    List<Parameter> parameters = parametersOf(task);
    List<Argument> arguments = new ArrayList<>();
    for (Parameter parameter : parameters) {
      boolean owned = !ownedByEachCall.isEmpty() && ownedByEachCall.contains(parameter);
      Argument argument = owned ? Argument.PER_BATCH : argumentFor(task, parameter);
      boolean ofSubclass = parameter.role() == Role.RECEIVER && task.isInherited();
      arguments.add(ofSubclass ? argument.ofClass(Names.internal(host)) : argument);
    }
    Code code = codeOf(task, host);
    List<Effect> effects = code == null ? null : summaries.effectsOf(code, arguments);
    return new Body(task, parameters, effects == null ? List.of() : effects);
  }

  /** The subclass that inherits a task, or else the class that declares it. */
  static ClassRef hostOf(Task task) {
    Parameter receiver = task.receiver();
    return receiver != null && receiver.type() instanceof Type.Declared type
        ? type.ref()
        : task.method().owner();
  }

  @Nullable Code codeOf(Task task, ClassRef host) {
    return classes.method(
        Names.internal(host), task.method().name(), Names.descriptor(task.method()));
  }

  /** As the stub has them, where a subclass has filled in the type variables of its superclass. */
  private static List<Parameter> parametersOf(Task task) {
    List<Parameter> parameters = new ArrayList<>(task.method().parameters());
    for (Parameter parameter : task.stubParameters()) {
      if (parameter.site().parameter() >= 0) {
        parameters.set(parameter.site().parameter(), parameter);
      }
    }
    if (task.receiver() != null) {
      parameters.add(0, task.receiver());
    }
    return parameters;
  }

  private static Argument argumentFor(Task task, Parameter parameter) {
    if (parameter.role().loops()) {
      return Argument.INDEX;
    }
    Argument argument =
        task.loops() && Body.isPrivate(parameter) ? Argument.PER_BATCH : Argument.PLAIN;
    Payload.Recipe recipe = recipeOf(task, parameter);
    return recipe == null ? argument : argument.ofClass(Names.internal(recipe.implementation()));
  }

  /** How Weft builds the object for a parameter, if it does. */
  static Payload.@Nullable Recipe recipeOf(Task task, Parameter parameter) {
    return parameter.role() == Role.WRITE || Body.isPrivate(parameter)
        ? parameter.payload().recipe(task.packageName())
        : null;
  }

  /** The effects of a method that has only a receiver, or null if they cannot be told. */
  @Nullable List<Effect> effectsOn(String receiverClass, Code method) {
    return summaries.effectsOf(method, List.of(Argument.PLAIN.ofClass(receiverClass)));
  }
}
