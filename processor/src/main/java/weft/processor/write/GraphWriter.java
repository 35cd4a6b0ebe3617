package weft.processor.write;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Link;
import weft.processor.model.Names;
import weft.processor.model.Type;
import weft.processor.model.Waits;

/** Writes a {@code Graph_X}. */
public final class GraphWriter {
  /** The name of the constant that describes the whole graph. */
  static final String SHARED = "TYPE";

  /** A string constant holds 65,535 bytes, and a character takes up to three. */
  private static final int MOST_CHARACTERS = 16_000;

  private final SourceFile file;
  private final Graph graph;
  private final ClassRef self;
  private final TypeSpec.Builder type;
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

  /** The futures whose classes the graph's own package needs. */
  public static List<Link> futuresNamedBy(Graph graph) {
    List<Link> links = new ArrayList<>();
    // A stub makes the future that it returns, but steps hand a result on through one more.
    boolean hasSteps = false;
    for (Graph.Node node : graph.nodes()) {
      hasSteps |= node instanceof Graph.Group || node.condition() != Graph.NONE;
      if (node instanceof Graph.Group group && !group.declared()) {
        links.addAll(futuresNamedBy(group.body()));
      }
    }
    for (Graph.Future future : graph.futures()) {
      if (hasSteps || !future.returned() || future.slot() != Graph.NONE) {
        links.add(future.link());
      }
    }
    return links;
  }

  /** Whether other graphs push it through its constant, as its push takes other parameters. */
  static boolean sharesItsType(Graph graph) {
    return !graph.sources().isEmpty() || !graph.indexings().isEmpty();
  }

  private String writeRefused() {
    type.addMethods(new GraphPushWriter(file, graph, false, Set.of()).refused());
    return file.finish(type.addMethod(dot.addCode("return \"\";\n").build()));
  }

  private List<Boolean> overloads() {
    return GraphPushWriter.hasListOverload(graph) ? List.of(false, true) : List.of(false);
  }

  private String write() {
    GraphSlots slots = new GraphSlots(graph);
    FlatGraph flat = slots.flat();
    Mentions mentions = mentions(flat);
    Set<String> reserved = namesInCode(flat, mentions);
    Set<String> taken = new HashSet<>(reserved);
    taken.addAll(mentions.names());
    flat.values().forEach(value -> taken.add(value.name()));
    flat.futures().forEach(future -> taken.add(future.variable()));
    GraphTypes types = new GraphTypes(file, type, new Names(taken), reserved);
    FieldSpec.Builder constant = types.field(graph, SHARED, self.simpleName());
    if (sharesItsType(graph)) {
      constant
          .addModifiers(Modifier.PUBLIC)
          .addJavadoc("For the graphs that have this one as a step.\n");
    } else {
      constant.addModifiers(Modifier.PRIVATE);
    }
    type.addField(constant.build());

    Set<String> usedByPush = mentions.forPush();
    usedByPush.add(SHARED);
    if (!flat.loops().isEmpty()) {
      usedByPush.addAll(List.of("Objects", "java"));
    }
    for (boolean takesLists : overloads()) {
      type.addMethod(new GraphPushWriter(file, graph, takesLists, usedByPush).write(slots, SHARED));
    }
    Waits waits = new Waits(flat);
    addJavadoc(waits);
    addDot(Drawing.dot(self.simpleName(), flat, waits));
    return file.finish(type.addMethods(types.methods()));
  }

  private Mentions mentions(FlatGraph flat) {
    Mentions mentions = new Mentions();
    flat.pushes().forEach(push -> mentions.add(push.task()));
    mentions.add(Type.Declared.of(graph.owner()));
    flat.clusters().forEach(cluster -> mentions.add(cluster.step().type()));
    flat.values().forEach(value -> mentions.add(value.type()));
    graph.sources().forEach(source -> mentions.add(source.type()));
    graph.bindings().values().forEach(binding -> mentions.add(binding.type()));
    return mentions;
  }

  /** The names that stand before a dot in the code that plans and pushes the tasks. */
  private Set<String> namesInCode(FlatGraph flat, Mentions mentions) {
    List<ClassRef> classes = new ArrayList<>();
    flat.pushes().forEach(push -> classes.add(push.task().method().owner().tasksClass()));
    for (FlatGraph.Cluster cluster : flat.clusters()) {
      classes.add(((Type.Declared) cluster.step().type()).ref().graphClass());
    }
    Set<String> names = mentions.forPush();
    names.addAll(List.of(SHARED, "Plan"));
    for (ClassRef used : classes) {
      names.add(used.simpleName());
      if (!used.packageName().equals(file.packageName())) {
        names.add(Mentions.root(used.packageName()));
      }
    }
    for (Link future : futuresNamedBy(graph)) {
      names.add(file.futureClass(future.payload()).simpleName());
    }
    return names;
  }

  private void addJavadoc(Waits waits) {
    type.addJavadoc("The task graph of {@link $T}.\n", file.name(graph.owner()));
    if (waits.nodes().isEmpty()) {
      return;
    }
    type.addJavadoc("Its tasks, in push order:\n\n<ol>\n");
    for (Waits.Node node : waits.nodes()) {
      FlatGraph.Push push = node.push();
      if (push != null) {
        type.addJavadoc(
            "  <li>$L$L\n",
            StubWriter.link(file, push.task().method()),
            Escapes.javadoc(place(push) + after(node, waits)));
      }
    }
    type.addJavadoc("</ol>\n");
  }

  /** The steps that a task is in, the innermost first, and its own conditions. */
  private static String place(FlatGraph.Push push) {
    StringBuilder text = new StringBuilder();
    for (FlatGraph.Cluster at = push.cluster(); at != null; at = at.parent()) {
      text.append(" in [").append(at.step().describe()).append(']');
    }
    push.task().conditions().forEach(it -> text.append(", if ").append(it.name()));
    return text.toString();
  }

  private static String after(Waits.Node node, Waits waits) {
    List<String> all = new ArrayList<>();
    node.waits()
        .forEach(
            (index, edge) -> {
              Waits.Node earlier = waits.nodes().get(index);
              all.add(
                  earlier.push() != null
                      ? earlier.name() + " (" + edge.label() + ")"
                      : "every writer of " + earlier.name());
            });
    return all.isEmpty() ? "" : ", after " + String.join(", ", all);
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
}
