package weft.processor.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Graph;
import weft.processor.model.Link;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Step;
import weft.processor.model.Task;
import weft.processor.model.Type;

/** What has one place in a graph's push order: a task, or a step that is a graph or repeats. */
sealed interface Unit {
  /** The step that brought it, if one did. */
  @Nullable Step step();

  /** What its stub or its body takes. */
  List<Parameter> parameters();

  /** Where a message about it points. */
  Site site();

  /** The name by which the graph supplies one of its parameters. */
  String nameOf(Parameter parameter);

  /** Whether the step's {@code each} supplies one of its parameters, rather than the graph. */
  default boolean isElement(Parameter parameter) {
    return false;
  }

  /** Equal for the mentions that mean one future. */
  default String futureKey(Link link) {
    return link.key();
  }

  /** Equal for the receivers and arguments that the graph takes as one. */
  default String key(Parameter parameter) {
    return parameter.role() == Role.RECEIVER
        ? parameter.type().erased().text(true) + ".this"
        : nameOf(parameter);
  }

  /** The parameters that its step names, then its own that are neither futures nor the element. */
  default List<Parameter> values() {
    List<Parameter> values = new ArrayList<>();
    Step step = step();
    if (step != null) {
      Type element =
          parameters().stream()
              .filter(this::isElement)
              .map(Parameter::type)
              .findFirst()
              .orElse(Type.Declared.OBJECT);
      addNamed(values, step.times(), Type.Primitive.INT, Role.ARGUMENT, step);
      addNamed(values, step.each(), new Type.Array(element), Role.ELEMENTS, step);
      addNamed(values, step.runIf(), Type.Primitive.BOOLEAN, Role.ARGUMENT, step);
    }
    for (Parameter parameter : parameters()) {
      if (!parameter.role().isFuture() && !isElement(parameter)) {
        values.add(parameter);
      }
    }
    return values;
  }

  private static void addNamed(List<Parameter> to, String name, Type type, Role role, Step step) {
    if (!name.isEmpty()) {
      // One that is no identifier has been reported, but the refused push still has to declare it.
      to.add(
          Parameter.implied(
              Names.isIdentifier(name) ? name : "unnamed",
              type,
              role,
              Set.of(),
              null,
              step.site()));
    }
  }

  /**
   * One task.
   *
   * @param ownFutures the keys of the futures that only its step uses
   */
  record Single(Task task, @Nullable Step step, Set<String> ownFutures) implements Unit {
    Single(Task task) {
      this(task, null, Set.of());
    }

    @Override
    public List<Parameter> parameters() {
      return task.stubParameters();
    }

    @Override
    public Site site() {
      return task.method().site();
    }

    @Override
    public String nameOf(Parameter parameter) {
      return parameter.role() == Role.COUNT ? task.method().name() + "Count" : parameter.name();
    }

    @Override
    public String futureKey(Link link) {
      return step != null && ownFutures.contains(link.key())
          ? link.key() + "\n" + step.site().parameter()
          : link.key();
    }
  }

  /**
   * A step whose tasks stay together.
   *
   * @param declared whether the body is a {@code @TaskGraph}
   */
  record Whole(Step step, Graph body, boolean declared) implements Unit {
    @Override
    public List<Parameter> parameters() {
      return body.parameters();
    }

    @Override
    public Site site() {
      return step.site();
    }

    @Override
    public String nameOf(Parameter parameter) {
      return parameter.name();
    }

    @Override
    public boolean isElement(Parameter parameter) {
      return parameter.name().equals(step.as()) && !parameter.role().isFuture();
    }
  }
}
