package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import weft.processor.model.Method;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;
import weft.processor.model.Reduction;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.model.TypeParameter;

/** Writes the methods through which the runtime calls one task. */
final class BodyWriter {
  private final SourceFile file;
  private final Task task;
  private final Method method;
  private final Map<String, String> scratchTypes;
  private final Names locals;
  private final String call;

  /**
   * Prepares to write them.
   *
   * @param reserved the names that no local variable may obscure
   * @param scratchTypes the constant that describes each scratch object, by the key of its type
   */
  BodyWriter(SourceFile file, Task task, Set<String> reserved, Map<String, String> scratchTypes) {
    this.file = file;
    this.task = task;
    this.method = task.method();
    this.scratchTypes = scratchTypes;
    this.locals = new Names(reserved);
    this.call = locals.claim("call");
  }

  /** The method that calls the task: once, or for each index of a batch. */
  MethodSpec run(String name) {
    MethodSpec.Builder run = newMethod(name);
    boolean indexed = task.has(Role.INDEX);
    Parameter receiver = task.receiver();
    int slot = 0;
    CodeBlock target =
        receiver == null
            ? CodeBlock.of("$T", file.name(method.owner()))
            : operand(run, receiver, slot++, indexed);
    String index = "";
    List<CodeBlock> arguments = new ArrayList<>();
    for (Parameter parameter : method.parameters()) {
      if (parameter.role() == Role.INDEX) {
        index = locals.claim(parameter.name());
        arguments.add(CodeBlock.of("$L", index));
      } else {
        arguments.add(operand(run, parameter, slot, indexed));
        slot += parameter.role().takesSlot() ? 1 : 0;
      }
    }
    CodeBlock invocation = invocation(target, arguments);
    if (indexed) {
      loop(run, index, invocation);
    } else if (task.result() == null) {
      run.addStatement(invocation);
    } else {
      run.addStatement("$L.result($L)", call, invocation);
    }
    return run.build();
  }

  /** Calls the task for each index of the batch, and folds what it returns. */
  private void loop(MethodSpec.Builder run, String index, CodeBlock invocation) {
    Reduction reduction = task.reduction();
    String result = locals.claim("result");
    CodeBlock statement = invocation;
    if (reduction != null) {
      Type.Primitive type = (Type.Primitive) method.returnType();
      run.addStatement("$T $L = $L", file.type(type), result, identity(reduction, type));
      statement = fold(reduction, type, result, invocation);
    }
    String failure = locals.claim("failure");
    run.addStatement("int $L = $L.start()", index, call)
        .beginControlFlow("try")
        .beginControlFlow(
            "for (int $1L = $2L.end(); $3L < $1L; $3L++)", locals.claim("end"), call, index)
        .addStatement(statement)
        .endControlFlow()
        .nextControlFlow("catch ($T $L)", file.javaLang("Throwable"), failure)
        .addStatement("$L.failedAt($L)", call, index)
        .addStatement("throw $L", failure)
        .endControlFlow();
    if (reduction != null) {
      run.addStatement("$L.result($L)", call, result);
    }
  }

  private CodeBlock identity(Reduction reduction, Type.Primitive type) {
    boolean floating = type == Type.Primitive.FLOAT || type == Type.Primitive.DOUBLE;
    TypeName box = file.type(type.boxed());
    return switch (reduction) {
      case SUM -> CodeBlock.of("0");
      case MIN -> CodeBlock.of(floating ? "$T.POSITIVE_INFINITY" : "$T.MAX_VALUE", box);
      case MAX -> CodeBlock.of(floating ? "$T.NEGATIVE_INFINITY" : "$T.MIN_VALUE", box);
      case ANY -> CodeBlock.of("false");
      case ALL -> CodeBlock.of("true");
    };
  }

  private CodeBlock fold(Reduction reduction, Type.Primitive type, String result, CodeBlock next) {
    boolean narrow =
        Set.of(Type.Primitive.BYTE, Type.Primitive.SHORT, Type.Primitive.CHAR).contains(type);
    return switch (reduction) {
      case SUM -> CodeBlock.of("$L += $L", result, next);
      case ANY -> CodeBlock.of("$L |= $L", result, next);
      case ALL -> CodeBlock.of("$L &= $L", result, next);
      case MIN, MAX ->
          CodeBlock.of(
              "$1L = $2L$3T.$4L($1L, $5L)",
              result,
              narrow ? Slots.narrowing(type) : "",
              file.javaLang("Math"),
              reduction.label(),
              next);
    };
  }

  private CodeBlock invocation(CodeBlock target, List<CodeBlock> arguments) {
    List<TypeParameter> own = new ArrayList<>();
    for (TypeParameter variable : method.typeParameters()) {
      if (variable.ofMethod()) {
        own.add(variable);
      }
    }
    String name = method.javaName();
    if (method.is(Method.Trait.DEPRECATED)) {
      file.suppress("deprecation", "removal");
    }
    CodeBlock.Builder code =
        CodeBlock.builder().add("$L.$L$L(", target, SourceFile.typeArguments(own), name);
    for (int i = 0; i < arguments.size(); i++) {
      code.add(i == 0 ? "" : ",$W").add(arguments.get(i));
    }
    return code.add(")").build();
  }

  /** The method that reads the count of a parallel for from one of its parameters. */
  MethodSpec count(String name, Parameter counted) {
    String counter = file.use(Objects.requireNonNull(counted.counter()));
    return newMethod(name)
        .returns(int.class)
        .addStatement("return $L.$L", value(counted, slotOf(counted), true), counter)
        .build();
  }

  /** The method that reads the conditions that are futures. */
  MethodSpec enabled(String name) {
    List<CodeBlock> conditions =
        task.conditions().stream()
            .filter(condition -> condition.role().isFuture())
            .map(condition -> value(condition, slotOf(condition), true))
            .toList();
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(boolean.class)
        .addParameter(Api.CALL, call)
        .addStatement("return $L", CodeBlock.join(conditions, " && "))
        .build();
  }

  private int slotOf(Parameter wanted) {
    return task.stubParameters().stream()
        .filter(parameter -> parameter.role().takesSlot())
        .toList()
        .indexOf(wanted);
  }

  private MethodSpec.Builder newMethod(String name) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .addTypeVariables(file.variables(method.typeParameters()))
        .addParameter(Api.CALL, call)
        .addException(file.javaLang("Throwable"));
  }

  /** A value for the call. Before a loop, it is put in a local variable. */
  private CodeBlock operand(MethodSpec.Builder run, Parameter parameter, int slot, boolean hoist) {
    if (!hoist || parameter.role() == Role.SCOPE) {
      return value(parameter, slot, true);
    }
    String local = locals.claim(parameter.name());
    run.addStatement(
        "$T $L = $L", file.type(parameter.type()), local, value(parameter, slot, false));
    return CodeBlock.of("$L", local);
  }

  private CodeBlock value(Parameter parameter, int slot, boolean typed) {
    Type type = parameter.type();
    return switch (parameter.role()) {
      case READ, WRITE, MERGE -> Slots.payload(file, call, type, slot, typed);
      case RANGE_START -> CodeBlock.of("$L.start()", call);
      case RANGE_END -> CodeBlock.of("$L.end()", call);
      case SCOPE -> CodeBlock.of("$L.scope()", call);
      case FIBER -> CodeBlock.of("$L.fiber()", call);
      case SCRATCH -> scratch(parameter.payload());
      default -> Slots.argument(file, call, type, slot, typed);
    };
  }

  private CodeBlock scratch(Payload payload) {
    String constant = Objects.requireNonNull(scratchTypes.get(payload.key()));
    return payload.typeParameters().isEmpty()
        ? CodeBlock.of("$L.scratch($L)", call, constant)
        : CodeBlock.of("($T) $L.scratch($L)", file.type(payload.type()), call, constant);
  }
}
