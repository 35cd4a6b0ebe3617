package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import weft.processor.model.Graph;
import weft.processor.model.Names;

/** Writes the constants that describe a graph and its parts to the runtime, and their code. */
final class GraphTypes implements WiringWriter.Constants {
  private final SourceFile file;
  private final TypeSpec.Builder type;
  private final Names members;
  private final Set<String> reserved;
  private final List<MethodSpec> methods = new ArrayList<>();

  /**
   * Prepares to add them to a class.
   *
   * @param reserved the names that the code uses, which nothing that it declares may obscure
   */
  GraphTypes(SourceFile file, TypeSpec.Builder type, Names members, Set<String> reserved) {
    this.file = file;
    this.type = type;
    this.members = members;
    this.reserved = new HashSet<>(reserved);
    this.reserved.addAll(List.of(PlanWriter.PLAN, PlanWriter.VALUES, WiringWriter.GRAPH));
  }

  /** The methods that the constants need, which belong after the class's public ones. */
  List<MethodSpec> methods() {
    return methods;
  }

  @Override
  public String of(Graph graph, String wish, String label) {
    String name = members.claim(wish);
    type.addField(field(graph, name, label).addModifiers(Modifier.PRIVATE).build());
    return name;
  }

  /** The constant of a graph, less its access. */
  FieldSpec.Builder field(Graph graph, String name, String label) {
    String suffix = name.equals(GraphWriter.SHARED) ? "" : Names.ofConstant(name);
    boolean plain =
        graph.hasPlansForAllTasks()
            && graph.nodes().stream().allMatch(Graph.Push.class::isInstance);
    return FieldSpec.builder(Api.GRAPH_TYPE, name, Modifier.STATIC, Modifier.FINAL)
        .initializer(plain ? plan(graph, suffix, label) : wiring(graph, suffix, label));
  }

  private CodeBlock plan(Graph graph, String suffix, String label) {
    PlanWriter writer = new PlanWriter(file, graph, reserved);
    String name = members.claim("plan" + suffix);
    MethodSpec.Builder plan =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(Api.GRAPH_TYPE)
            .addStatement("$1T $2L = $1T.named($3S)", Api.PLAN, PlanWriter.PLAN, label);
    if (writer.sharedValues() == 0) {
      plan.addCode(writer.methods().get(0));
    } else {
      plan.addStatement("int[] $L = new int[$L]", PlanWriter.VALUES, writer.sharedValues())
          .addCode(
              inClasses(
                  writer.methods(),
                  ParameterSpec.builder(Api.PLAN, PlanWriter.PLAN).build(),
                  ParameterSpec.builder(int[].class, PlanWriter.VALUES).build()));
    }
    methods.add(plan.addStatement("return $L.build()", PlanWriter.PLAN).build());
    return CodeBlock.of("$L()", name);
  }

  private CodeBlock wiring(Graph graph, String suffix, String label) {
    int place = methods.size();
    WiringWriter writer = new WiringWriter(file, graph, this, reserved);
    List<CodeBlock> bodies = writer.methods();
    ParameterSpec wiring = ParameterSpec.builder(Api.WIRING, WiringWriter.GRAPH).build();
    String push = members.claim("pushSteps" + suffix);
    methods.add(
        place,
        MethodSpec.methodBuilder(push)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameter(wiring)
            .addCode(bodies.size() == 1 ? bodies.get(0) : inClasses(bodies, wiring))
            .build());
    List<String> slots = new GraphSlots(graph).names();
    long tasks =
        graph.nodes().stream()
            .filter(node -> node instanceof Graph.Push && node.condition() == Graph.NONE)
            .count();
    String name = members.claim("Steps" + suffix);
    type.addType(
        nested(name)
            .superclass(Api.GRAPH_TYPE)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addStatement(
                        "super($S, $L, $L, $L)", label, slots.size(), tasks, writer.futuresMade())
                    .build())
            .addMethod(
                file.override("wire")
                    .addParameter(wiring)
                    .addStatement("$L($N)", push, wiring)
                    .build())
            .addMethod(Slots.nameMethod(file, CodeBlock.of("$S", String.join(" ", slots))))
            .build());
    return CodeBlock.of("new $L()", name);
  }

  /** Calls each piece of a long method. They are classes, so that none runs out of constants. */
  private CodeBlock inClasses(List<CodeBlock> pieces, ParameterSpec... parameters) {
    List<String> arguments = List.of(parameters).stream().map(ParameterSpec::name).toList();
    CodeBlock.Builder calls = CodeBlock.builder();
    for (CodeBlock piece : pieces) {
      String name = members.claim("Part");
      calls.addStatement("$L.add($L)", name, String.join(", ", arguments));
      type.addType(
          nested(name)
              .addMethod(
                  MethodSpec.methodBuilder("add")
                      .addModifiers(Modifier.STATIC)
                      .addParameters(List.of(parameters))
                      .addCode(piece)
                      .build())
              .build());
    }
    return calls.build();
  }

  private static TypeSpec.Builder nested(String name) {
    return TypeSpec.classBuilder(name)
        .addAnnotation(Api.GENERATED)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
  }
}
