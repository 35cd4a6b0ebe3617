package weft.processor.parse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Link;
import weft.processor.model.Mark;
import weft.processor.model.Member;
import weft.processor.model.Method;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.report.Tag;

/** Reads one method with {@code @Task}, right or wrong. */
final class TaskReader {
  private final Elements elements;
  private final Members members;
  private final ExecutableElement element;
  private final Map<Mark, AnnotationMirror> marks;
  private final Site site;
  private final TypeReader types;

  TaskReader(
      Elements elements, Classes classes, Members members, ExecutableElement element, Site site) {
    this.elements = elements;
    this.members = members;
    this.element = element;
    this.marks = Annotations.marks(element);
    this.site = site;
    this.types = new TypeReader(classes, element);
  }

  /** Whether all that {@link #read} met was resolved. */
  boolean isComplete() {
    return types.isComplete();
  }

  Task read(SourceDetails details, boolean overloaded) {
    List<Parameter> parameters = new ArrayList<>();
    for (VariableElement parameter : element.getParameters()) {
      parameters.add(parameter(parameter, parameters.size(), details));
    }
    Method method =
        new Method(
            site,
            element.getSimpleName().toString(),
            Classes.access(element),
            types.typeParameters(),
            List.copyOf(parameters),
            types.read(element.getReturnType()),
            Annotations.plainMarks(element),
            traits(overloaded),
            labels(details.suppressed()));
    AnnotationMirror task = marks.get(Mark.TASK);
    String name = types.string(task, "name");
    return new Task(
        method,
        name.isEmpty() ? site.type().nestedName() + "." + method.name() : name,
        types.string(task, "queue"),
        types.integer(task, "batch"),
        "",
        stubParameters(parameters, new Names(details.names())),
        classResources(),
        element.getReturnType().getKind() == TypeKind.VOID
            ? null
            : link(element.getReturnType(), marks.get(Mark.WRITE_FUTURE)));
  }

  static Set<String> labels(Set<Tag> tags) {
    return tags.stream().map(Tag::label).collect(Collectors.toUnmodifiableSet());
  }

  private Set<Method.Trait> traits(boolean overloaded) {
    Set<Method.Trait> traits = EnumSet.noneOf(Method.Trait.class);
    for (Method.Trait trait : Method.Trait.values()) {
      boolean holds =
          switch (trait) {
            case VARARGS -> element.isVarArgs();
            case SAFE_VARARGS -> Annotations.find(element, "java.lang.SafeVarargs") != null;
            case DEPRECATED -> elements.isDeprecated(element);
            case OVERLOADED -> overloaded;
            case TAKES_INTERFACE -> takesInterface();
            case STATIC_TWIN -> Kotlin.hasStaticTwin(element);
          };
      if (holds) {
        traits.add(trait);
      }
    }
    return traits;
  }

  private boolean takesInterface() {
    for (VariableElement parameter : element.getParameters()) {
      if (parameter.asType() instanceof DeclaredType type
          && type.getKind() == TypeKind.DECLARED
          && type.asElement().getKind().isInterface()) {
        return true;
      }
    }
    return false;
  }

  private Parameter parameter(VariableElement parameter, int index, SourceDetails details) {
    Map<Mark, AnnotationMirror> own = Annotations.marks(parameter);
    TypeMirror mirror = parameter.asType();
    Type type = types.readParameter(mirror, index);
    Role role = role(own, type);
    Link link = null;
    if (role.isFuture() || role == Role.SCRATCH) {
      link = link(mirror, own.get(role == Role.READ ? Mark.READ_FUTURE : Mark.WRITE_FUTURE));
    }
    Member counter = null;
    if (own.containsKey(Mark.COUNT)) {
      counter = members.counter(mirror, site.type().packageName());
      if (!members.isSettled(mirror)) {
        types.markIncomplete();
      }
    }
    return new Parameter(
        details.names().get(index),
        type,
        role,
        own.keySet(),
        link,
        counter,
        types.nullMark(index),
        site.atParameter(index));
  }

  private Role role(Map<Mark, AnnotationMirror> own, Type type) {
    if (own.isEmpty()) {
      return switch (type.text(true)) {
        case "weft.Scope" -> Role.SCOPE;
        case "weft.Fiber" -> Role.FIBER;
        default -> Role.ARGUMENT;
      };
    }
    return switch (own.keySet().iterator().next()) {
      case WRITE_FUTURE ->
          types.string(own.get(Mark.WRITE_FUTURE), "merge").isEmpty() ? Role.WRITE : Role.MERGE;
      case READ_FUTURE -> Role.READ;
      case INDEX -> Role.INDEX;
      case RANGE_START -> Role.RANGE_START;
      case RANGE_END -> Role.RANGE_END;
      case SCRATCH -> Role.SCRATCH;
      default -> Role.ARGUMENT;
    };
  }

  private Link link(TypeMirror payload, @Nullable AnnotationMirror annotation) {
    String merge = types.string(annotation, "merge");
    return new Link(
        members.payload(payload, types),
        types.string(annotation, "value"),
        merge,
        merge.isEmpty() ? null : members.merger(payload, merge, site.type().packageName()));
  }

  private List<Parameter> stubParameters(List<Parameter> declared, Names names) {
    List<Parameter> parameters = new ArrayList<>();
    if (!element.getModifiers().contains(Modifier.STATIC)) {
      parameters.add(receiver(names));
    }
    boolean loops = false;
    boolean counted = false;
    for (Parameter parameter : declared) {
      loops |= parameter.role().loops();
      counted |= parameter.marks().contains(Mark.COUNT);
    }
    if (loops && !counted) {
      parameters.add(
          Parameter.implied(
              names.claim("count"), Type.Primitive.INT, Role.COUNT, Set.of(), null, site));
    }
    for (Parameter parameter : declared) {
      if (!parameter.role().isSupplied()) {
        parameters.add(parameter);
      }
    }
    addMarkers(parameters, Mark.SIGNAL, Role.SIGNAL, names);
    addMarkers(parameters, Mark.AFTER, Role.AFTER, names);
    return List.copyOf(parameters);
  }

  private Parameter receiver(Names names) {
    ClassRef owner = site.type();
    Set<Mark> held = EnumSet.of(Mark.READS, Mark.WRITES);
    held.retainAll(Annotations.plainMarks(element));
    return Parameter.implied(
        names.claim(Names.variable(owner.simpleName())),
        types.read(Classes.around(element).asType()),
        Role.RECEIVER,
        held,
        null,
        site);
  }

  private List<Task.ClassResource> classResources() {
    List<Task.ClassResource> resources = new ArrayList<>();
    for (int i = -1; i < element.getParameters().size(); i++) {
      var own = i < 0 ? marks : Annotations.marks(element.getParameters().get(i));
      Set<String> named = new HashSet<>();
      // Both together mean @Writes.
      for (Mark mark : List.of(Mark.WRITES, Mark.READS)) {
        for (TypeMirror literal : types.classLiterals(own.get(mark), "value")) {
          Type type = types.read(literal).erased();
          if (named.add(type.text(true))) {
            resources.add(new Task.ClassResource(type, mark == Mark.WRITES, site.atParameter(i)));
          }
        }
      }
    }
    return List.copyOf(resources);
  }

  private void addMarkers(List<Parameter> parameters, Mark mark, Role role, Names names) {
    for (TypeMirror literal : types.classLiterals(marks.get(mark), "value")) {
      Link link = Link.to(members.literal(literal, types));
      parameters.add(
          Parameter.implied(
              names.claim(link.variable()),
              types.read(literal).erased(),
              role,
              Set.of(),
              link,
              site));
    }
  }
}
