package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.Link;
import weft.processor.model.Mark;
import weft.processor.model.Method;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.TypeParameter;

/** Writes the method that pushes one task. */
final class StubWriter {
  private static final int MOST_IN_ONE_CALL = 2;

  private final SourceFile file;
  private final Task task;
  private final Method method;
  private final PushSignature signature;

  /** The parameters of a lambda that merges. */
  private final String whole;

  private final String part;

  private final MethodSpec.Builder stub;

  /**
   * Begins a stub.
   *
   * @param reserved the names that its body may use
   */
  StubWriter(SourceFile file, Task task, Set<String> reserved) {
    this.file = file;
    this.task = task;
    this.method = task.method();
    List<Parameter> parameters = task.stubParameters();
    boolean varargs =
        task.varargs() != null && parameters.get(parameters.size() - 1).role() == Role.ARGUMENT;
    this.signature = new PushSignature(file, parameters, varargs, reserved);
    this.whole = signature.claim("whole");
    this.part = signature.claim("part");
    this.stub = MethodSpec.methodBuilder(task.stubName()).addModifiers(Modifier.STATIC);
    addAccess(stub);
  }

  private void addAccess(MethodSpec.Builder generated) {
    if (method.access() == Access.PUBLIC) {
      generated.addModifiers(Modifier.PUBLIC);
    } else if (method.access() == Access.PROTECTED) {
      generated.addModifiers(Modifier.PROTECTED);
    }
  }

  /** The stub of a task with a mistake in it. */
  MethodSpec refused() {
    signature.declareRefused(stub);
    Link result = task.result();
    if (result == null || !method.marks().contains(Mark.WRITE_FUTURE)) {
      return stub.returns(Api.TASK_HANDLE).build();
    }
    Payload payload = result.payload();
    if (!payload.typeParameters().isEmpty()) {
      file.suppress("rawtypes");
    }
    return stub.returns(file.futureClass(payload)).build();
  }

  /**
   * The stub.
   *
   * @param index the place of the task in its class
   * @param taskType the constant that describes the task
   */
  MethodSpec write(int index, String taskType) {
    addJavadoc();
    signature.declare(stub, task.name(), index, method.is(Method.Trait.SAFE_VARARGS));
    stub.addTypeVariables(file.variables(method.typeParameters()));

    if (method.is(Method.Trait.OVERLOADED) && method.is(Method.Trait.TAKES_INTERFACE)) {
      file.suppress("overloads");
    }
    Link result = task.result();
    return stub.returns(result == null ? Api.TASK_HANDLE : futureType(result.payload()))
        .addCode(isSmall() ? oneCall(taskType) : steps(taskType))
        .build();
  }

  /** The method that adds the task to the plan of a graph, as the stub adds it to a push. */
  MethodSpec plan(String taskType) {
    String plan = signature.claim("plan");
    MethodSpec.Builder added =
        MethodSpec.methodBuilder(task.planName())
            .addJavadoc("For generated graphs: adds $L to a plan.\n", link(file, method))
            .addModifiers(Modifier.STATIC)
            .returns(Api.ENTRY)
            .addParameter(Api.PLAN, plan);
    addAccess(added);
    for (int i = 0; i < task.stubParameters().size(); i++) {
      added.addParameter(int.class, signature.name(i));
    }
    Link result = task.result();
    String returns = result == null ? "" : "\n    .returns(" + resultType(result) + ")";
    return added
        .addCode("return $L.task($L)$L$L;\n", plan, taskType, declarations(), returns)
        .build();
  }

  private boolean isSmall() {
    List<Parameter> parameters = task.stubParameters();
    return task.result() == null
        && task.queue().isEmpty()
        && task.classResources().isEmpty()
        && task.conditions().isEmpty()
        && !task.loops()
        && !task.has(Role.FIBER)
        && parameters.size() <= MOST_IN_ONE_CALL
        && parameters.stream().noneMatch(each -> each.role().isFuture() || each.isResource());
  }

  private CodeBlock oneCall(String taskType) {
    CodeBlock.Builder call =
        CodeBlock.builder().add("return $T.small($L, $L", Api.PUSH, signature.launch(), taskType);
    for (int i = 0; i < task.stubParameters().size(); i++) {
      call.add(",$W$L", Slots.bits(task.stubParameters().get(i).type(), signature.name(i)));
    }
    return call.add(");\n").build();
  }

  private CodeBlock steps(String taskType) {
    Link result = task.result();
    return CodeBlock.of(
        "return $T.task($L, $L)$L\n    .submit($L);\n",
        Api.PUSH,
        signature.launch(),
        taskType,
        declarations(),
        result == null ? "" : resultType(result));
  }

  private String resultType(Link result) {
    return constant(result.payload(), "TYPE", "type");
  }

  /** The calls that declare the task, which are the same for a push and for a plan. */
  private CodeBlock declarations() {
    CodeBlock.Builder calls = CodeBlock.builder();
    List<Parameter> parameters = task.stubParameters();
    // First, as resources may be null once it is off.
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).isCondition() && !parameters.get(i).role().isFuture()) {
        calls.add("\n    .runIf($L)", signature.name(i));
      }
    }
    for (int i = 0; i < parameters.size(); i++) {
      calls.add("\n    .$L", step(parameters.get(i), signature.name(i)));
    }
    for (Task.ClassResource resource : task.classResources()) {
      calls.add(
          "\n    .$L($T.class)",
          resource.writes() ? "writeType" : "readType",
          file.type(resource.type()));
    }
    return calls.build();
  }

  private String step(Parameter parameter, String name) {
    return switch (parameter.role()) {
      case COUNT -> "count(" + name + ")";
      case SIGNAL -> "signalFuture(" + name + ")";
      case AFTER -> "afterFuture(" + name + ")";
      case READ -> "readFuture(" + name + ", " + payloadType(parameter) + ")";
      case WRITE -> "writeFuture(" + name + ", " + payloadType(parameter) + ")";
      case MERGE ->
          "mergeFuture(" + name + ", " + payloadType(parameter) + ", " + merger(parameter) + ")";
      default -> Slots.store(parameter) + "(" + name + ")";
    };
  }

  private String merger(Parameter parameter) {
    String merge = file.use(Objects.requireNonNull(parameter.requireLink().merger()));
    return "(" + whole + ", " + part + ") -> " + whole + "." + merge + "(" + part + ")";
  }

  private String payloadType(Parameter parameter) {
    Payload payload = parameter.payload();
    return payload.recipe(file.packageName()) == null || parameter.readsSubtypes()
        ? "null"
        : constant(payload, "PAYLOAD", "payload");
  }

  /** A constant of a future class, or the method that stands for it in a generic one. */
  private String constant(Payload payload, String field, String genericMethod) {
    List<TypeParameter> variables = payload.typeParameters();
    return file.futureClass(payload).simpleName()
        + "."
        + (variables.isEmpty()
            ? field
            : SourceFile.typeArguments(variables) + genericMethod + "()");
  }

  private TypeName futureType(Payload payload) {
    List<TypeVariableName> variables = file.variables(payload.typeParameters());
    return SourceFile.generic(file.futureClass(payload), variables);
  }

  private void addJavadoc() {
    StringBuilder text = new StringBuilder();
    if (task.loops()) {
      text.append(", a parallel for");
      for (Parameter parameter : method.parameters()) {
        if (parameter.counter() != null) {
          text.append(" over {@code ").append(parameter.name()).append('.');
          text.append(parameter.counter().use()).append('}');
        }
      }
      text.append(task.batch() == 0 ? "" : " in batches of " + task.batch());
    } else if (task.has(Role.FIBER)) {
      text.append(", a fiber");
    }
    if (task.reduction() != null) {
      text.append(", whose results are folded with {@code ")
          .append(task.reduction().label())
          .append('}');
    }
    for (Task.ClassResource resource : task.classResources()) {
      text.append(resource.writes() ? ", writing " : ", reading ");
      text.append("{@code ").append(resource.label()).append('}');
    }
    if (!task.queue().isEmpty()) {
      text.append(", on the queue \"").append(Escapes.javadoc(task.queue())).append('"');
    }
    text.append(".\n\n");
    for (TypeParameter variable : method.typeParameters()) {
      text.append("@param <").append(variable.name()).append("> as in the task\n");
    }
    text.append(signature.javadoc(false));
    text.append(
        task.result() == null ? "@return its handle\n" : "@return the future of its result\n");
    stub.addJavadoc("Pushes $L$L", link(file, method), text);
  }

  /** A Javadoc link to a method. */
  static CodeBlock link(SourceFile file, Method method) {
    String types = "";
    if (method.is(Method.Trait.OVERLOADED)) {
      List<String> erased =
          method.parameters().stream().map(each -> each.type().erased().text(true)).toList();
      types = "(" + String.join(", ", erased) + ")";
    }
    ClassRef owner = method.owner();
    String name = method.javaName();
    // An import that only a comment uses would be a warning on ecj.
    return owner.packageName().equals(file.packageName())
        ? CodeBlock.of("{@link $T#$L$L}", file.name(owner), name, types)
        : CodeBlock.of("{@link $L#$L$L}", owner.qualifiedName(), name, types);
  }
}
