package weft.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import weft.processor.model.Names;
import weft.processor.model.NullMark;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Type;

/** The parameters of a stub or of a graph's push: their declarations, Javadoc and metadata. */
final class PushSignature {
  private final SourceFile file;
  private final List<Parameter> parameters;
  private final boolean varargs;
  private final Names scope;
  private final List<String> names = new ArrayList<>();
  private final String launch;

  /**
   * Names the parameters.
   *
   * @param reserved the names that the body uses, which no parameter may obscure
   */
  PushSignature(
      SourceFile file, List<Parameter> parameters, boolean varargs, Set<String> reserved) {
    this.file = file;
    this.parameters = parameters;
    this.varargs = varargs;
    List<String> taken = new ArrayList<>(reserved);
    for (Parameter parameter : parameters) {
      taken.add(parameter.name());
    }
    this.scope = new Names(taken);
    for (Parameter parameter : parameters) {
      String name = parameter.name();
      names.add(reserved.contains(name) ? scope.claim(name) : name);
    }
    this.launch = scope.claim("launch");
  }

  String launch() {
    return launch;
  }

  String name(int index) {
    return names.get(index);
  }

  /** A name that the body can declare. */
  String claim(String wish) {
    return scope.claim(wish);
  }

  /**
   * Adds the parameters, and a {@code @Stub} that describes them.
   *
   * @param safeVarargs whether the task that declares the last of them has {@code @SafeVarargs}
   */
  void declare(MethodSpec.Builder method, String task, int index, boolean safeVarargs) {
    method.addParameter(Api.LAUNCH, launch).varargs(varargs);
    StringJoiner roles = new StringJoiner(", ");
    for (int i = 0; i < parameters.size(); i++) {
      Parameter parameter = parameters.get(i);
      method.addParameter(declaration(parameter, names.get(i)));
      roles.add(parameter.role().label() + " " + parameter.name());
    }
    // As one member, which JavaPoet keeps on one line.
    method.addAnnotation(
        AnnotationSpec.builder(Api.STUB)
            .addMember("value", "task = $S, index = $L, parameters = $S", task, index, roles)
            .build());
    if (varargs && !isReifiable(parameters.get(parameters.size() - 1).type())) {
      file.suppress("unchecked", "varargs");
      if (safeVarargs) {
        method.addAnnotation(file.javaLang("SafeVarargs"));
      }
    }
  }

  private ParameterSpec declaration(Parameter parameter, String name) {
    TypeName type = type(parameter);
    NullMark mark = parameter.nullable();
    if (mark == null || parameter.role().isFuture()) {
      return ParameterSpec.builder(type, name).build();
    }
    List<AnnotationSpec> annotations = file.annotations(mark.annotation());
    return mark.onDeclaration()
        ? ParameterSpec.builder(type, name).addAnnotations(annotations).build()
        : ParameterSpec.builder(type.annotated(annotations), name).build();
  }

  private TypeName type(Parameter parameter) {
    if (parameter.readsSubtypes()) {
      return ParameterizedTypeName.get(
          Api.TASK_FUTURE, WildcardTypeName.subtypeOf(file.type(parameter.payload().type())));
    }
    return parameter.role().isFuture()
        ? file.taskFuture(parameter.payload())
        : file.type(parameter.type());
  }

  private static boolean isReifiable(Type type) {
    if (type instanceof Type.Array array) {
      return isReifiable(array.component());
    }
    return !(type instanceof Type.Variable)
        && type.children().stream()
            .allMatch(child -> child instanceof Type.Wildcard any && any.bound() == null);
  }

  /**
   * Completes a method whose declaration was refused. It takes whatever the right one might, so
   * that its callers bring no further error.
   */
  void declareRefused(MethodSpec.Builder method) {
    if (!Parameter.fitOneMethod(parameters)) {
      declareLenient(method);
      return;
    }
    method.addParameter(Api.LAUNCH, launch);
    for (int i = 0; i < parameters.size(); i++) {
      method.addParameter(lenientType(parameters.get(i)), names.get(i));
    }
    addRefusal(method.varargs(varargs));
  }

  /** The same for a method that takes anything after its launch. */
  void declareLenient(MethodSpec.Builder method) {
    method
        .addParameter(Api.LAUNCH, launch)
        .addParameter(ArrayTypeName.of(file.type(Type.Declared.OBJECT)), claim("rest"));
    addRefusal(method.varargs());
  }

  private void addRefusal(MethodSpec.Builder method) {
    method.addStatement(
        "throw new $T($S)",
        file.javaLang("AssertionError"),
        "Not generated, because of an error or an unresolved type.");
  }

  private TypeName lenientType(Parameter parameter) {
    return parameter.role().isFuture()
        ? ParameterizedTypeName.get(Api.TASK_FUTURE, WildcardTypeName.subtypeOf(Object.class))
        : file.type(lenient(parameter.type().erased(), file.packageName()));
  }

  /** An erased type, with {@code Object} for a class that cannot be named. */
  static Type lenient(Type type, String packageName) {
    if (type instanceof Type.Array array) {
      return new Type.Array(lenient(array.component(), packageName));
    }
    return type instanceof Type.Missing || type.inaccessibleFrom(packageName) != null
        ? Type.Declared.OBJECT
        : type;
  }

  /**
   * The {@code @param} lines.
   *
   * @param graph whether they are a graph's
   */
  String javadoc(boolean graph) {
    StringBuilder text = new StringBuilder("@param ").append(launch);
    text.append(graph ? " where and when its tasks start\n" : " where and when it starts\n");
    for (int i = 0; i < parameters.size(); i++) {
      text.append("@param ").append(names.get(i)).append(' ');
      text.append(describe(parameters.get(i))).append('\n');
    }
    return text.toString();
  }

  static String describe(Parameter parameter) {
    return switch (parameter.role()) {
      case COUNT -> "the number of indices";
      case ELEMENTS -> "the elements that a step runs for";
      case SOURCE -> "an object whose members supply the tasks";
      case READ, INPUT -> "a future that it waits for and reads";
      case WRITE -> "a future that it fills in place";
      case MERGE ->
          "a future that it fills a part of, merged with {@code "
              + parameter.requireLink().merge()
              + "}";
      case SIGNAL -> "a future that it signals";
      case AFTER -> "a future that it waits for";
      case OUTPUT -> "a future that it writes";
      case SEALED_OUTPUT -> "a future that it writes, then reads, and so seals";
      case RETURNED_OUTPUT -> "a new future, which it gives a task's result and seals";
      default -> describeValue(parameter);
    };
  }

  private static String describeValue(Parameter parameter) {
    boolean receiver = parameter.role() == Role.RECEIVER;
    if (parameter.isCondition()) {
      return "a condition: if it is false, the task does not run";
    }
    if (!parameter.isResource()) {
      return receiver ? "the receiver" : "an argument";
    }
    return (receiver ? "the receiver, " : "")
        + (parameter.writesResource() ? "a resource that it writes" : "a resource that it reads");
  }
}
