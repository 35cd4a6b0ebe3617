package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Parameter;
import weft.processor.model.Role;

/**
 * The slots of a graph's push: its parameters, then a copy of the elements for each step with
 * {@code each}, at any depth. What only such steps use has no slot but those copies.
 */
final class GraphSlots {
  /** The compiler's stack limits the length of a chain of calls. */
  private static final int MOST_CHAINED = 255;

  private final Graph graph;
  private final FlatGraph flat;
  private final List<Integer> stored = new ArrayList<>();
  private final int[] slotOfParameter;

  /** Whether a task that always runs writes a parameter, for those that such a task declares. */
  private final Map<Integer, Boolean> written = new HashMap<>();

  GraphSlots(Graph graph) {
    this.graph = graph;
    this.flat = new FlatGraph(graph);
    this.slotOfParameter = new int[graph.parameters().size()];
    for (int i = 0; i < slotOfParameter.length; i++) {
      slotOfParameter[i] = stored.size();
      if (graph.parameters().get(i).role() != Role.ELEMENTS) {
        stored.add(i);
      }
    }
    for (FlatGraph.Push push : flat.pushes()) {
      for (int i = 0; push.alwaysRuns() && i < push.operands().size(); i++) {
        Parameter parameter = push.task().stubParameters().get(i);
        if (parameter.isResource()) {
          written.merge(push.operands().get(i), parameter.writesResource(), Boolean::logicalOr);
        }
      }
    }
  }

  FlatGraph flat() {
    return flat;
  }

  int ofParameter(int index) {
    return slotOfParameter[index];
  }

  /** The slot of the copy for one of {@link FlatGraph#loops}. */
  int ofLoop(int index) {
    return stored.size() + index;
  }

  List<String> names() {
    List<String> names = new ArrayList<>();
    stored.forEach(index -> names.add(graph.parameters().get(index).name()));
    flat.loops().forEach(loop -> names.add(loop.step().each()));
    return names;
  }

  /**
   * The statements that push the graph.
   *
   * @param begin the expression that begins the push
   * @param values gives the expression for a parameter, by its index
   * @param copies the expression for each copy of elements
   * @param local a free name
   * @param returns whether the last statement returns the handle
   */
  CodeBlock push(
      CodeBlock begin,
      IntFunction<String> values,
      List<String> copies,
      String local,
      boolean returns) {
    List<String> calls = new ArrayList<>();
    stored.forEach(index -> calls.add(store(index, values.apply(index))));
    copies.forEach(copy -> calls.add("argument(" + copy + ")"));
    String end = returns ? "return " : "";
    CodeBlock.Builder code = CodeBlock.builder();
    if (calls.size() <= MOST_CHAINED) {
      code.add("$L$L\n", end, begin);
      calls.forEach(call -> code.add("    .$L\n", call));
      return code.add("    .submit();\n").build();
    }
    code.addStatement("$T $L = $L", Api.PUSH, local, begin);
    calls.forEach(call -> code.addStatement("$L.$L", local, call));
    return code.addStatement("$L$L.submit()", end, local).build();
  }

  /** A resource whose tasks may all be off is a plain argument here, as it may then be null. */
  private String store(int index, String value) {
    Role role = graph.parameters().get(index).role();
    if (role == Role.RETURNED_OUTPUT) {
      return "resultFuture(" + value + ")";
    }
    if (role.isFuture()) {
      return (role == Role.INPUT ? "readFuture(" : "writeFuture(") + value + ", null)";
    }
    Boolean writes = written.get(index);
    String method = writes == null ? "argument" : writes ? "writeResource" : "readResource";
    return method + "(" + value + ")";
  }
}
