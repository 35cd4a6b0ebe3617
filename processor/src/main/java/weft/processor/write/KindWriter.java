package weft.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.StringJoiner;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Reduction;
import weft.processor.model.Role;
import weft.processor.model.Task;

/**
 * Writes the nested class whose constants describe tasks to the runtime. One class with a switch
 * compiles and loads much faster than a class for each task.
 */
final class KindWriter {
  /**
   * Until HotSpot has optimised a switch, each call steps through all its cases. And it optimises
   * so few tasks in one piece, which is much less work than one by one.
   */
  private static final int MOST_TASKS = 16;

  private final SourceFile file;
  private final String name;
  private final TypeName self;
  private final TypeSpec.Builder type;
  private final Names constants = new Names(List.of("LOOP", "SCOPE", "FIBER", "CONDITIONAL"));
  private final StringBuilder runs = new StringBuilder();
  private final StringBuilder counts = new StringBuilder();
  private final StringBuilder conditions = new StringBuilder();
  private final CodeBlock.Builder reductions = CodeBlock.builder();
  private int size;

  KindWriter(SourceFile file, ClassName self) {
    this.file = file;
    this.name = self.simpleName();
    this.self = self;
    this.type =
        TypeSpec.classBuilder(name)
            .addJavadoc("Describes each task to the runtime.\n")
            .addAnnotation(Api.GENERATED)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .superclass(Api.TASK_TYPE);
  }

  boolean isFull() {
    return size == MOST_TASKS;
  }

  /**
   * Adds a task, and returns the expression for its constant.
   *
   * @param run the method that runs it
   * @param count the method that reads its count, if it has one
   * @param enabled the method that reads its conditions, if futures hold any
   */
  String add(Task task, String run, @Nullable String count, @Nullable String enabled) {
    List<String> slots =
        task.stubParameters().stream()
            .filter(parameter -> parameter.role().takesSlot())
            .map(Parameter::name)
            .toList();
    String constant = constants.claim(Names.constant(task.method().name()));
    CodeBlock value =
        CodeBlock.of(
            "new $L($L, $S, $L, $L, $S, $L, $S)",
            name,
            size,
            task.name(),
            slots.size(),
            traits(task, enabled != null),
            task.queue(),
            task.batch(),
            String.join(" ", slots));
    type.addField(
        FieldSpec.builder(self, constant, Modifier.STATIC, Modifier.FINAL)
            .initializer(value)
            .build());
    runs.append("  case ").append(size).append(" -> ").append(run).append("(call);\n");
    if (count != null) {
      counts.append("  case ").append(size).append(" -> ").append(count).append("(call);\n");
    }
    if (enabled != null) {
      conditions.append("  case ").append(size).append(" -> ").append(enabled).append("(call);\n");
    }
    Reduction reduction = task.reduction();
    if (reduction != null) {
      reductions.add("  case $L -> $T.$L;\n", size, Api.REDUCTION, reduction.name());
    }
    size++;
    return name + "." + constant;
  }

  private static String traits(Task task, boolean conditional) {
    StringJoiner traits = new StringJoiner(" | ").setEmptyValue("0");
    if (task.loops()) {
      traits.add("LOOP");
    }
    if (task.has(Role.SCOPE)) {
      traits.add("SCOPE");
    }
    if (task.has(Role.FIBER)) {
      traits.add("FIBER");
    }
    if (conditional) {
      traits.add("CONDITIONAL");
    }
    return traits.toString();
  }

  TypeSpec finish() {
    TypeName string = file.javaLang("String");
    type.addField(TypeName.INT, "id", Modifier.PRIVATE, Modifier.FINAL)
        .addField(string, "slotNames", Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(TypeName.INT, "id")
                .addParameter(string, "name")
                .addParameter(TypeName.INT, "slots")
                .addParameter(TypeName.INT, "traits")
                .addParameter(string, "queue")
                .addParameter(TypeName.INT, "batch")
                .addParameter(string, "slotNames")
                .addStatement("super(name, slots, traits, queue, batch)")
                .addStatement("this.id = id")
                .addStatement("this.slotNames = slotNames")
                .build())
        .addMethod(
            callback("run")
                .addCode(
                    "switch (id) {\n$L  default -> throw new $T(id);\n}\n",
                    runs,
                    file.javaLang("AssertionError"))
                .build());
    if (!counts.isEmpty()) {
      type.addMethod(
          callback("count")
              .returns(TypeName.INT)
              .addCode("return switch (id) {\n$L  default -> super.count(call);\n};\n", counts)
              .build());
    }
    if (!conditions.isEmpty()) {
      type.addMethod(
          file.override("isEnabled")
              .returns(TypeName.BOOLEAN)
              .addParameter(Api.CALL, "call")
              .addCode("return switch (id) {\n$L  default -> true;\n};\n", conditions)
              .build());
    }
    if (!reductions.isEmpty()) {
      type.addMethod(
          file.override("reduction")
              .returns(Api.REDUCTION)
              .addCode(
                  "return switch (id) {\n$L  default -> super.reduction();\n};\n",
                  reductions.build())
              .build());
    }
    return type.addMethod(Slots.nameMethod(file, CodeBlock.of("slotNames"))).build();
  }

  private MethodSpec.Builder callback(String method) {
    return file.override(method)
        .addParameter(Api.CALL, "call")
        .addException(file.javaLang("Throwable"));
  }
}
