package weft.processor.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.Link;
import weft.processor.model.Mark;
import weft.processor.model.Method;
import weft.processor.model.Parameter;
import weft.processor.model.Reduction;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.report.Message;
import weft.processor.report.Problem;
import weft.processor.report.Tag;

/** Finds the mistakes in one task: at most one in its method, and one in each parameter. */
final class TaskCheck {
  private static final Set<Mark> RESOURCE_MARKS = EnumSet.of(Mark.READS, Mark.WRITES);

  private final Task task;
  private final Method method;
  private final String name;

  private TaskCheck(Task task) {
    this.task = task;
    this.method = task.method();
    this.name = method.name();
  }

  /** A class that the task uses and its stub cannot name, if there is one. */
  static @Nullable ClassRef hiddenClass(Task task) {
    for (Type type : task.types()) {
      ClassRef hidden = type.inaccessibleFrom(task.packageName());
      if (hidden != null) {
        return hidden;
      }
    }
    return null;
  }

  static List<Problem> errors(Task task) {
    TaskCheck check = new TaskCheck(task);
    List<Problem> errors = new ArrayList<>();
    Problem ofMethod = check.method();
    if (ofMethod != null) {
      errors.add(ofMethod);
    }
    for (Parameter parameter : task.method().parameters()) {
      Problem ofParameter = check.parameter(parameter);
      if (ofParameter != null) {
        errors.add(ofParameter);
      }
    }
    // A misplaced annotation would otherwise be reported again, as a loop of the wrong shape.
    Problem ofLoop = errors.isEmpty() ? check.loop() : null;
    return ofLoop == null ? errors : List.of(ofLoop);
  }

  static List<Problem> warnings(Task task) {
    List<Problem> warnings = new ArrayList<>();
    if (task.loops() && !suppresses(task, Tag.SHARED_PAYLOAD)) {
      for (Parameter parameter : task.method().parameters()) {
        // The batches go through what they count, rather than add to it.
        if (parameter.role() == Role.WRITE
            && !parameter.payload().addAll().isEmpty()
            && !parameter.marks().contains(Mark.COUNT)) {
          warnings.add(
              Message.SHARED_COLLECTION.at(
                  parameter.site(),
                  task.method().name(),
                  parameter.type().text(false),
                  parameter.payload().addAll()));
        }
      }
    }
    Parameter varargs = task.varargs();
    if (varargs != null && varargs.isResource() && !suppresses(task, Tag.IGNORED_DECLARATION)) {
      Mark mark = varargs.writesResource() ? Mark.WRITES : Mark.READS;
      warnings.add(
          Message.RESOURCE_VARARGS.at(
              varargs.site(),
              mark.text(),
              varargs.name(),
              task.method().name(),
              varargs.writesResource() ? "writes" : "reads"));
    }
    return warnings;
  }

  private static boolean suppresses(Task task, Tag tag) {
    return task.method().suppressed().contains(tag.label());
  }

  private @Nullable Problem method() {
    if (method.access() == Access.PRIVATE) {
      return onMethod(Message.PRIVATE_TASK, name);
    }
    for (Mark mark : RESOURCE_MARKS) {
      if (method.marks().contains(mark) && task.receiver() == null) {
        return onMethod(Message.STATIC_RESOURCE, name, mark.text());
      }
    }
    for (Parameter parameter : task.stubParameters()) {
      if (parameter.type() == Type.Primitive.VOID) {
        Mark mark = parameter.role() == Role.SIGNAL ? Mark.SIGNAL : Mark.AFTER;
        return onMethod(Message.VOID_LITERAL, name, mark.text());
      }
    }
    for (Task.ClassResource resource : task.classResources()) {
      if (resource.type() == Type.Primitive.VOID) {
        return onMethod(Message.VOID_LITERAL, name, resource.mark().text());
      }
    }
    if (!Parameter.fitOneMethod(task.stubParameters())) {
      return onMethod(
          Message.TOO_MANY_PARAMETERS, task.stubName(), Parameter.jvmSlots(task.stubParameters()));
    }
    return result();
  }

  private @Nullable Problem result() {
    Link result = task.result();
    boolean declared = method.marks().contains(Mark.WRITE_FUTURE);
    if (result == null) {
      return declared ? onMethod(Message.FUTURE_WITHOUT_RESULT, name) : null;
    }
    if (task.loops()) {
      return method.returnType() instanceof Type.Primitive type
          ? reduction(type, result.merge())
          : onMethod(Message.RESULT_OF_LOOP, name);
    }
    if (!declared) {
      return onMethod(Message.RESULT_WITHOUT_FUTURE, name, method.returnType().text(false));
    }
    if (result.merge().isEmpty()) {
      return null;
    }
    boolean primitive = Type.Primitive.unboxing(result.payload().type()) != null;
    return onMethod(
        primitive ? Message.FOLD_WITHOUT_LOOP : Message.MERGED_RESULT, name, result.merge());
  }

  private @Nullable Problem reduction(Type.Primitive type, String merge) {
    Reduction reduction = task.reduction();
    if (reduction != null && reduction.folds(type)) {
      return null;
    }
    String first = usualReduction(type).label();
    String others = type == Type.Primitive.BOOLEAN ? "\"all\"" : "\"min\" or \"max\"";
    return merge.isEmpty()
        ? onMethod(Message.UNFOLDED_RESULT, name, first, others)
        : onMethod(Message.WRONG_REDUCTION, name, type.text(false), merge, first, others);
  }

  private static Reduction usualReduction(Type.Primitive type) {
    return type == Type.Primitive.BOOLEAN ? Reduction.ANY : Reduction.SUM;
  }

  /** Whether a parameter may have both annotations, which are in the order of {@link Mark}. */
  private static boolean agree(Mark first, Mark second, Role role) {
    return switch (second) {
      case COUNT -> !role.loops();
      case READS -> first == Mark.WRITES;
      case RUN_IF -> first == Mark.READ_FUTURE;
      default -> false;
    };
  }

  private @Nullable Problem parameter(Parameter parameter) {
    for (Task.ClassResource resource : task.classResources()) {
      if (resource.site().equals(parameter.site())) {
        return on(
            parameter,
            Message.CLASSES_ON_PARAMETER,
            resource.mark().text(),
            resource.type().text(false));
      }
    }
    Mark first = null;
    for (Mark mark : parameter.marks()) {
      if (first == null) {
        first = mark;
      } else if (!agree(first, mark, parameter.role())) {
        return on(parameter, Message.CONTRADICTION, first.text(), mark.text());
      }
    }
    if (first == null) {
      return null;
    }
    if (parameter.role().loops() && parameter.type() != Type.Primitive.INT) {
      return on(parameter, Message.INDEX_NOT_INT, first.text(), parameter.type().text(false));
    }
    if (parameter.isResource() && parameter.type() instanceof Type.Primitive) {
      return on(parameter, Message.PRIMITIVE_RESOURCE, first.text());
    }
    if (parameter.isCondition() && parameter.type() != Type.Primitive.BOOLEAN) {
      return on(parameter, Message.CONDITION_NOT_BOOLEAN, parameter.type().text(false));
    }
    if (parameter.isCondition() && task.result() != null) {
      return Message.CONDITIONAL_RESULT.at(parameter.site(), name);
    }
    Problem ofPayload = payload(parameter);
    return ofPayload == null && parameter.marks().contains(Mark.COUNT)
        ? count(parameter)
        : ofPayload;
  }

  private @Nullable Problem payload(Parameter parameter) {
    Role role = parameter.role();
    if (role != Role.WRITE && role != Role.MERGE && role != Role.SCRATCH) {
      return null;
    }
    Link link = parameter.requireLink();
    Type.Primitive primitive = Type.Primitive.unboxing(link.payload().type());
    if (primitive != null && role != Role.SCRATCH) {
      return primitivePart(parameter, primitive);
    }
    if (link.payload().recipe(task.packageName()) == null) {
      Message unbuilt = task.loops() ? Message.CANNOT_BUILD_IN_LOOP : Message.CANNOT_BUILD;
      Message ofFuture = isFuture(parameter) ? Message.FUTURE_FOR_PAYLOAD : unbuilt;
      Message message = role == Role.SCRATCH ? Message.CANNOT_BUILD_SCRATCH : ofFuture;
      return on(parameter, message, parameter.type().text(false));
    }
    return role == Role.MERGE && link.merger() == null
        ? on(parameter, Message.CANNOT_MERGE, link.merge(), parameter.type().text(false))
        : null;
  }

  private Problem primitivePart(Parameter parameter, Type.Primitive type) {
    Reduction named = Reduction.named(parameter.requireLink().merge());
    Reduction fold = named != null && named.folds(type) ? named : usualReduction(type);
    String annotation =
        task.loops() ? "@WriteFuture(merge = \"" + fold.label() + "\")" : "@WriteFuture";
    return on(parameter, Message.PRIMITIVE_PART, parameter.type().text(false), annotation);
  }

  private static boolean isFuture(Parameter parameter) {
    return parameter.type() instanceof Type.Declared declared
        && (declared.ref().qualifiedName().equals("weft.TaskFuture")
            || declared.ref().simpleName().startsWith("Future_"));
  }

  private @Nullable Problem count(Parameter parameter) {
    if (!task.loops()) {
      return Message.NOT_A_LOOP.at(parameter.site(), name, Mark.COUNT.text());
    }
    if (parameter.role() == Role.MERGE || parameter.role() == Role.SCRATCH) {
      return on(parameter, Message.COUNT_OF_EMPTY);
    }
    return parameter.counter() == null
        ? on(parameter, Message.NOTHING_TO_COUNT, parameter.type().text(false))
        : null;
  }

  private @Nullable Problem loop() {
    if (!task.loops()) {
      return task.batch() == 0 ? null : onMethod(Message.NOT_A_LOOP, name, "batch");
    }
    List<String> shape = new ArrayList<>();
    int counts = 0;
    for (Parameter parameter : method.parameters()) {
      if (parameter.role().loops()) {
        shape.add(parameter.marks().iterator().next().text());
      }
      if (parameter.marks().contains(Mark.COUNT) && ++counts > 1) {
        return Message.SECOND_COUNT.at(parameter.site(), name);
      }
    }
    boolean range = task.has(Role.RANGE_START) && task.has(Role.RANGE_END);
    if (range ? shape.size() > 2 : shape.size() > 1 || !task.has(Role.INDEX)) {
      String found = shape.size() == 1 ? "only " + shape.get(0) : String.join(" and ", shape);
      return onMethod(Message.LOOP_SHAPE, name, found);
    }
    if (task.has(Role.FIBER)) {
      return onMethod(Message.FIBER_LOOP, name);
    }
    return task.batch() < 0 ? onMethod(Message.NEGATIVE_BATCH, name, task.batch()) : null;
  }

  private Problem onMethod(Message message, Object... arguments) {
    return message.at(method.site(), arguments);
  }

  private Problem on(Parameter parameter, Message message, String... details) {
    List<String> arguments = new ArrayList<>(List.of(details));
    arguments.add(0, "Parameter " + parameter.name() + " of " + name);
    return message.at(parameter.site(), arguments.toArray());
  }
}
