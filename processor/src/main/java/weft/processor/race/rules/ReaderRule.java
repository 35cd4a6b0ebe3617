package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.Field;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Step;
import weft.processor.report.BodyMessage;

/** A task must not write what it declares that it reads. */
final class ReaderRule {
  private final ClassPath classes;
  private final Holdings holdings;

  ReaderRule(ClassPath classes) {
    this.classes = classes;
    this.holdings = new Holdings(classes);
  }

  List<Finding> check(Body body) {
    List<Finding> findings = new ArrayList<>();
    for (Effect write : body.writes(any -> true)) {
      Parameter root = body.rootOf(write);
      if (root != null && isOnlyRead(root)) {
        if (!holdings.pointsIntoWritten(body, write.place()) && body.claimRace(write)) {
          String name = body.rootName(write);
          findings.add(
              body.finding(
                  write, messageFor(root, write), body.name(), name, body.describe(write)));
        }
      } else if (root == null || !isOwn(root)) {
        Type type = readClassOf(write, body.task);
        if (type != null && body.claimRace(write)) {
          findings.add(
              body.finding(
                  write,
                  BodyMessage.WRITES_READ_CLASS,
                  body.name(),
                  type.text(false),
                  body.describe(write)));
        }
      }
    }
    return findings;
  }

  private static boolean isOnlyRead(Parameter parameter) {
    return parameter.role() == Role.READ || (parameter.isResource() && !parameter.writesResource());
  }

  /** Whether the task may write all that is in a parameter, whatever its class. */
  private static boolean isOwn(Parameter parameter) {
    return parameter.writesResource() || parameter.role().writes() || Body.isPrivate(parameter);
  }

  private static BodyMessage messageFor(Parameter root, Effect write) {
    if (Traces.takesSharedIterator(write)) {
      return BodyMessage.READER_TAKES_ITERATOR;
    }
    return switch (root.role()) {
      case READ -> BodyMessage.WRITES_READ_FUTURE;
      case RECEIVER -> BodyMessage.WRITES_READ_RECEIVER;
      default -> BodyMessage.WRITES_READ_RESOURCE;
    };
  }

  /**
   * The class in {@code @Reads(X.class)} that a write changes, if there is one. Of the declared
   * classes on the way to the place the last counts, since an entity leads to all its components.
   */
  private @Nullable Type readClassOf(Effect write, Task task) {
    Type read = null;
    for (Step step : task.classResources().isEmpty() ? List.<Step>of() : write.place().steps()) {
      Field field = step.field();
      List<Task.ClassResource> declared = field == null ? List.of() : declaring(field, task);
      if (!declared.isEmpty()) {
        read =
            declared.stream().anyMatch(Task.ClassResource::writes) ? null : declared.get(0).type();
      }
    }
    return read;
  }

  private List<Task.ClassResource> declaring(Field field, Task task) {
    return task.classResources().stream()
        .filter(
            resource ->
                resource.type() instanceof Type.Declared type
                    && classes.isSubtype(field.owner(), Names.internal(type.ref())))
        .toList();
  }
}
