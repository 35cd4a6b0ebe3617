package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.Method;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Role;

/** Writes a {@code Graph_X}. */
public final class GraphWriter {
  /** A string constant holds 65,535 bytes, and a character takes up to three. */
  private static final int MOST_CHARACTERS = 16_000;

  private final SourceFile file;
  private final Graph graph;
  private final ClassRef self;
  private final TypeSpec.Builder type;
  private final Mentions mentions = new Mentions();
  private final MethodSpec.Builder push =
      MethodSpec.methodBuilder("push")
          .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
          .returns(Api.TASK_HANDLE);
  private final MethodSpec.Builder dot;

  private GraphWriter(Graph graph, Destination destination) {
    this.file = new SourceFile(destination);
    this.graph = graph;
    this.self = graph.owner().graphClass();
    this.type = file.newClass(self, graph.owner().access() == Access.PUBLIC);
    this.dot =
        MethodSpec.methodBuilder("dot")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(file.javaLang("String"));
  }

  /**
   * The source of the class.
   *
   * @param valid false after an error, when only the signature is of use
   */
  public static String write(Graph graph, boolean valid, Destination destination) {
    GraphWriter writer = new GraphWriter(graph, destination);
    return valid ? writer.write() : writer.writeRefused();
  }

  private String writeRefused() {
    new PushSignature(file, graph.parameters(), graph.varargs(), Set.of()).declareRefused(push);
    return file.finish(
        type.addMethod(push.build()).addMethod(dot.addCode("return \"\";\n").build()));
  }

  private String write() {
    for (Graph.Step step : graph.steps()) {
      mentions.add(step.task());
    }
    for (Parameter parameter : graph.parameters()) {
      mentions.add(parameter.type());
    }
    Names members = new Names(mentions.names());
    String constant = members.claim("TYPE");
    Drawing drawing = new Drawing(graph);
    addJavadoc(drawing);
    addConstant(constant);
    addPush(constant);
    addDot(drawing.dot());
    addWiring(members);
    return file.finish(type);
  }

  private void addJavadoc(Drawing drawing) {
    type.addJavadoc("The task graph of {@link $T}.\n", file.name(graph.owner()));
    if (graph.steps().isEmpty()) {
      return;
    }
    type.addJavadoc("Its tasks, in push order:\n\n<ol>\n");
    Iterator<Graph.Step> steps = graph.steps().iterator();
    for (Drawing.Node node : drawing.nodes()) {
      if (node.isTask) {
        List<String> waits = new ArrayList<>();
        node.waits.forEach(
            (index, edge) -> {
              Drawing.Node earlier = drawing.nodes().get(index);
              waits.add(
                  earlier.isTask
                      ? earlier.name + " (" + edge.label() + ")"
                      : "every writer of " + earlier.name);
            });
        type.addJavadoc(
            "  <li>$L$L\n",
            StubWriter.link(file, steps.next().task().method()),
            waits.isEmpty() ? "" : Escapes.javadoc(", after " + String.join(", ", waits)));
      }
    }
    type.addJavadoc("</ol>\n");
  }

  private void addConstant(String name) {
    long made = graph.futures().stream().filter(future -> future.slot() == Graph.NONE).count();
    long forwarded = graph.futures().stream().filter(Graph.Future::isForwarded).count();
    TypeSpec graphType =
        TypeSpec.anonymousClassBuilder(
                "$S, $L, $L, $L",
                self.simpleName(),
                graph.parameters().size(),
                graph.steps().size() + forwarded,
                made + forwarded)
            .superclass(Api.GRAPH_TYPE)
            .addMethod(
                MethodSpec.methodBuilder("wire")
                    .addAnnotation(file.javaLang("Override"))
                    .addModifiers(Modifier.PUBLIC)
                    .addParameter(Api.WIRING, WiringWriter.GRAPH)
                    .addStatement("pushTasks($L)", WiringWriter.GRAPH)
                    .build())
            .build();
    type.addField(
        FieldSpec.builder(Api.GRAPH_TYPE, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer("$L", graphType)
            .build());
  }

  private void addPush(String constant) {
    Set<String> reserved = mentions.forPush();
    reserved.add(constant);
    PushSignature signature =
        new PushSignature(file, graph.parameters(), graph.varargs(), reserved);
    signature.declare(push, self.simpleName(), 0, hasSafeVarargs());
    push.addJavadoc(
            "Creates the graph's futures and pushes all its tasks.\n\n$L", signature.javadoc(true))
        .addJavadoc("@return a handle that is done when all of them are\n")
        .addCode("return $T.graph($L, $L)\n", Api.PUSH, signature.launch(), constant);
    for (int i = 0; i < graph.parameters().size(); i++) {
      Parameter parameter = graph.parameters().get(i);
      if (parameter.role() == Role.RETURNED_OUTPUT) {
        push.addCode("    .resultFuture($L)\n", signature.name(i));
      } else if (parameter.role().isFuture()) {
        String method = parameter.role() == Role.INPUT ? "readFuture" : "writeFuture";
        push.addCode("    .$L($L, null)\n", method, signature.name(i));
      } else {
        push.addCode("    .$L($L)\n", Slots.store(parameter), signature.name(i));
      }
    }
    type.addMethod(push.addCode("    .submit();\n").build());
  }

  private boolean hasSafeVarargs() {
    List<Parameter> parameters = graph.parameters();
    for (Graph.Step step : graph.steps()) {
      Parameter varargs = step.task().varargs();
      if (varargs != null && varargs.site().equals(parameters.get(parameters.size() - 1).site())) {
        return step.task().method().is(Method.Trait.SAFE_VARARGS);
      }
    }
    return false;
  }

  private void addDot(List<String> lines) {
    String text = String.join("\n", lines) + "\n";
    dot.addJavadoc(
        """
        Draws what waits for what, less each wait that others imply. A solid edge stands for a
        future, and a dashed one for a resource.

        @return the graph in Graphviz's DOT language
        """);
    dot.addCode("return ");
    for (int start = 0, end; start < text.length(); start = end) {
      end = Math.min(text.length(), start + MOST_CHARACTERS);
      int lineEnd = text.lastIndexOf('\n', end - 1) + 1;
      end = lineEnd > start ? lineEnd : end;
      // A line that is cut short ends in an escape that joins it to the next.
      String part = Escapes.textBlock(text.substring(start, end)) + (end == lineEnd ? "" : "\\\n");
      dot.addCode(
          start == 0 ? "$>$>\"\"\"\n$L\"\"\"$<$<" : ".concat($>$>\"\"\"\n$L\"\"\"$<$<)", part);
    }
    type.addMethod(dot.addCode(";\n").build());
  }

  /** The parts of a long graph are classes, so that none runs out of constants. */
  private void addWiring(Names members) {
    List<CodeBlock> parts = new WiringWriter(file, graph).parts();
    if (parts.size() == 1) {
      type.addMethod(pushTasks(parts.get(0)));
      return;
    }
    CodeBlock.Builder calls = CodeBlock.builder();
    for (int i = 0; i < parts.size(); i++) {
      String name = members.claim("Part" + (i + 1));
      calls.addStatement("$L.pushTasks($L)", name, WiringWriter.GRAPH);
      type.addType(
          TypeSpec.classBuilder(name)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .addMethod(pushTasks(parts.get(i)))
              .build());
    }
    type.addMethod(pushTasks(calls.build()));
  }

  private static MethodSpec pushTasks(CodeBlock code) {
    return MethodSpec.methodBuilder("pushTasks")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .addParameter(Api.WIRING, WiringWriter.GRAPH)
        .addCode(code)
        .build();
  }
}
