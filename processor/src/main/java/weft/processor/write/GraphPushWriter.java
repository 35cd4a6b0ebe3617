package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import javax.lang.model.element.Modifier;
import weft.processor.model.Binding;
import weft.processor.model.ClassRef;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Indexing;
import weft.processor.model.Member;
import weft.processor.model.Method;
import weft.processor.model.Parameter;
import weft.processor.model.Property;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Type;

/** Writes the {@code push} of a graph: it reads the members, copies the elements, and submits. */
final class GraphPushWriter {
  private static final ClassRef LIST = ClassRef.of("java.util", "List");
  private static final ClassRef OBJECTS = ClassRef.of("java.util", "Objects");

  private final SourceFile file;
  private final Graph graph;
  private final String name;
  private final boolean takesLists;
  private final List<Parameter> parameters;
  private final PushSignature signature;
  private final MethodSpec.Builder push =
      MethodSpec.methodBuilder("push")
          .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
          .returns(Api.TASK_HANDLE);

  /** The variable that holds each of the graph's parameters, by its index. */
  private final Map<Integer, String> values = new HashMap<>();

  private final Map<Binding, String> called = new HashMap<>();

  /**
   * Begins the method.
   *
   * @param takesLists whether this is the overload that takes lists in place of arrays of elements
   * @param reserved the names that no variable may obscure
   */
  GraphPushWriter(SourceFile file, Graph graph, boolean takesLists, Set<String> reserved) {
    this.file = file;
    this.graph = graph;
    this.name = graph.owner().graphClass().simpleName();
    this.takesLists = takesLists;
    this.parameters =
        graph.pushParameters().stream()
            .map(it -> takesLists && couldBeList(it) ? it.as(it.name(), listOf(it)) : it)
            .toList();
    this.signature = new PushSignature(file, parameters, graph.varargs(), reserved);
  }

  /** Whether no member and no task says what holds the elements of some step. */
  static boolean hasListOverload(Graph graph) {
    return graph.pushParameters().stream().anyMatch(GraphPushWriter::couldBeList);
  }

  private static boolean couldBeList(Parameter parameter) {
    return parameter.role() == Role.ELEMENTS && !(elementOf(parameter) instanceof Type.Primitive);
  }

  private static Type elementOf(Parameter elements) {
    return ((Type.Array) elements.type()).component();
  }

  private static Type listOf(Parameter elements) {
    return new Type.Declared(
        LIST, null, List.of(new Type.Wildcard(elementOf(elements), false)), null);
  }

  /**
   * The methods of a graph with a mistake in it. As its parameters may be part of that mistake, one
   * takes anything.
   */
  List<MethodSpec> refused() {
    MethodSpec.Builder lenient = push.build().toBuilder();
    new PushSignature(file, List.of(), false, Set.of()).declareLenient(lenient);
    boolean likeLenient = parameters.size() == 1 && parameters.get(0).type() instanceof Type.Array;
    if (likeLenient || graph.varargs() || !Parameter.fitOneMethod(parameters)) {
      return List.of(lenient.build());
    }
    signature.declareRefused(push);
    return List.of(push.build(), lenient.build());
  }

  /**
   * The method.
   *
   * @param constant the graph's {@code GraphType}
   */
  MethodSpec write(GraphSlots slots, String constant) {
    signature.declare(push, name, 0, hasSafeVarargs());
    push.addJavadoc("Creates the graph's futures and pushes all its tasks.\n");
    addBindingsToJavadoc();
    push.addJavadoc("\n$L", signature.javadoc(true))
        .addJavadoc("@return a handle that is done when all of them are\n");
    int taken = graph.sources().size();
    for (int i = 0; i < graph.parameters().size(); i++) {
      Binding binding = graph.bindings().get(i);
      values.put(i, binding == null ? signature.name(taken++) : read(i, binding, slots.flat()));
    }
    List<String> copies = new ArrayList<>();
    for (FlatGraph.Cluster loop : slots.flat().loops()) {
      copies.add(copy(slots.flat(), loop));
    }
    if (!graph.bindings().isEmpty() || !copies.isEmpty()) {
      push.addCode("\n");
    }
    CodeBlock begin = CodeBlock.of("$T.graph($L, $L)", Api.PUSH, signature.launch(), constant);
    return push.addCode(slots.push(begin, this::value, copies, signature.claim("push"), true))
        .build();
  }

  private String value(int index) {
    return Objects.requireNonNull(values.get(index));
  }

  private void addBindingsToJavadoc() {
    if (graph.bindings().isEmpty()) {
      return;
    }
    push.addJavadoc("It first reads these members, once:\n\n<ul>\n");
    for (int i = 0; i < graph.parameters().size(); i++) {
      Binding binding = graph.bindings().get(i);
      if (binding != null) {
        push.addJavadoc(
            "  <li>{@code $L}, $L\n",
            binding.describe(),
            PushSignature.describe(graph.parameters().get(i)));
      }
    }
    push.addJavadoc("</ul>\n");
  }

  /** Into a variable, as no code of the user's may run once the push has begun. */
  private String read(int index, Binding binding, FlatGraph flat) {
    String source = signature.name(graph.sources().indexOf(binding.source()));
    Property property = binding.property();
    if (property == null) {
      return source;
    }
    Parameter parameter = graph.parameters().get(index);
    boolean iterated = flat.loops().stream().anyMatch(loop -> loop.repetition() == index);
    CodeBlock owner =
        property.isStatic()
            ? CodeBlock.of("$T", file.type(binding.source().type()))
            : CodeBlock.of("$L", source);
    CodeBlock value = CodeBlock.of("$L.$L", owner, file.use(property.member()));
    if (property.isMethod() && Collections.frequency(graph.bindings().values(), binding) > 1) {
      value = CodeBlock.of("$L", callOnce(binding, value));
    }
    String local = signature.claim(parameter.name());
    push.addStatement(
        "$T $L = $L", file.type(iterated ? binding.type() : parameter.type()), local, value);
    if (binding.type().parts().stream()
        .anyMatch(it -> it instanceof Type.Declared d && d.isRaw())) {
      file.suppress("unchecked");
    }
    return local;
  }

  /**
   * The variable for a method that supplies several parameters, such as a receiver and a resource.
   */
  private String callOnce(Binding binding, CodeBlock call) {
    return called.computeIfAbsent(
        binding,
        first -> {
          String local = signature.claim("member");
          push.addStatement("var $L = $L", local, call);
          return local;
        });
  }

  /** Copies the elements of a step, and returns the variable of the copy. */
  private String copy(FlatGraph flat, FlatGraph.Cluster loop) {
    String copy = newCopy(loop);
    List<FlatGraph.Cluster> chain = flat.suppliersOf(loop);
    fillIfOn(copy, value(chain.get(0).repetition()), chain, flat);
    return copy;
  }

  /** Leaves the copy empty if the first of the loops is off, as its collection may then be null. */
  private void fillIfOn(
      String copy, String collection, List<FlatGraph.Cluster> chain, FlatGraph flat) {
    StringJoiner conditions = new StringJoiner(" && ");
    for (FlatGraph.Cluster at = chain.get(0); at != null; at = at.parent()) {
      if (values.containsKey(at.condition())) {
        conditions.add(value(at.condition()));
      }
    }
    if (conditions.length() > 0) {
      push.beginControlFlow("if ($L)", conditions);
    }
    fill(copy, collection, chain, flat);
    if (conditions.length() > 0) {
      push.endControlFlow();
    }
  }

  private String newCopy(FlatGraph.Cluster loop) {
    String copy = signature.claim(loop.step().each() + "Copy");
    push.addStatement("$T $L = $T.elements($L)", Api.ELEMENTS, copy, Api.PUSH, signature.launch());
    return copy;
  }

  /**
   * If a step goes through the elements of steps around it, each of those has a copy of its own.
   */
  private void fill(String copy, String collection, List<FlatGraph.Cluster> chain, FlatGraph flat) {
    FlatGraph.Cluster loop = chain.get(0);
    Indexing indexing = indexing(loop);
    String index = signature.claim("i");
    push.addStatement(
        "$T.requireNonNull($L, $S)",
        file.name(OBJECTS),
        collection,
        name + " was given null for " + loop.step().each());
    push.beginControlFlow(
        "for (int $1L = 0; $1L < $2L.$3L; $1L++)", index, collection, file.use(indexing.size()));
    Parameter declared = flat.values().get(loop.element());
    boolean last = chain.size() == 1;
    Type type = last && declared.role() != Role.ELEMENTS ? declared.type() : indexing.element();
    String element = signature.claim(declared.name());
    Member get = indexing.get();
    push.addStatement(
        "$T $L = $L",
        file.type(type),
        element,
        collection + (get == null ? "[" + index + "]" : "." + file.use(get) + "(" + index + ")"));
    if (last) {
      push.addStatement("$L.add($L)", copy, Slots.bits(type, element));
    } else {
      String inner = newCopy(chain.get(1));
      fillIfOn(inner, element, chain.subList(1, chain.size()), flat);
      push.addStatement("$L.add($L)", copy, inner);
    }
    push.endControlFlow();
  }

  private Indexing indexing(FlatGraph.Cluster loop) {
    Indexing found = Objects.requireNonNull(graph.indexings().get(loop.index()));
    boolean isList =
        takesLists
            && values.containsKey(loop.repetition())
            && couldBeList(graph.parameters().get(loop.repetition()));
    return isList
        ? new Indexing(Member.open("size()"), Member.open("get"), found.element())
        : found;
  }

  private boolean hasSafeVarargs() {
    for (Graph.Node node : graph.varargs() ? graph.nodes() : List.<Graph.Node>of()) {
      if (node instanceof Graph.Push pushed) {
        Task task = pushed.task();
        Parameter varargs = task.varargs();
        if (varargs != null
            && varargs.site().equals(parameters.get(parameters.size() - 1).site())) {
          return task.method().is(Method.Trait.SAFE_VARARGS);
        }
      }
    }
    return false;
  }
}
