package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import weft.processor.model.Graph;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Task;
import weft.processor.model.Type;

/** Writes the code that describes a graph of tasks alone to a {@code Plan}. */
final class PlanWriter {
  /** The name of the {@code Plan} in that code. */
  static final String PLAN = "plan";

  /** The array in which the methods of a long plan share its values. */
  static final String VALUES = "values";

  /** Keeps a method below the 8,000 bytes at which HotSpot stops compiling it. */
  private static final int MOST_OPERANDS = 1000;

  /** What a statement takes besides its operands, counted in operands. */
  private static final int STATEMENT = 4;

  private final SourceFile file;
  private final Graph graph;
  private final Names names;
  private final boolean isLong;
  private final Set<Integer> usedFutures = new HashSet<>();
  private final List<String> slots = new ArrayList<>();
  private final Map<Integer, String> futures = new HashMap<>();
  private final List<CodeBlock.Builder> methods = new ArrayList<>(List.of(CodeBlock.builder()));
  private int values;
  private int operands;

  /**
   * Writes the code.
   *
   * @param reserved the names that no local variable may obscure
   */
  PlanWriter(SourceFile file, Graph graph, Set<String> reserved) {
    this.file = file;
    this.graph = graph;
    this.names = new Names(reserved);
    int size = (graph.parameters().size() + graph.futures().size()) * STATEMENT;
    for (Graph.Node node : graph.nodes()) {
      size += STATEMENT + node.operands().size();
      usedFutures.addAll(node.futureOperands());
    }
    this.isLong = size > MOST_OPERANDS;
    addValues();
    if (values > 0 && !isLong) {
      methods.get(0).add("\n");
    }
    graph.nodes().forEach(node -> addTask((Graph.Push) node));
  }

  /** The bodies of methods that are to be called in turn: one, unless the plan is long. */
  List<CodeBlock> methods() {
    return methods.stream().map(CodeBlock.Builder::build).toList();
  }

  /** The length that {@link #VALUES} needs, or 0 if the code has local variables instead. */
  int sharedValues() {
    return isLong ? Math.max(1, values) : 0;
  }

  private void addValues() {
    // An input that no task reads gets no variable, which ecj would warn of.
    Set<Integer> unused = new HashSet<>();
    for (int i = 0; i < graph.futures().size(); i++) {
      if (!graph.futures().get(i).returned() && !usedFutures.contains(i)) {
        unused.add(graph.futures().get(i).slot());
      }
    }
    for (Parameter parameter : graph.parameters()) {
      boolean primitive =
          !parameter.role().isFuture() && parameter.type() instanceof Type.Primitive;
      String method = primitive ? "primitive" : "reference";
      CodeBlock value = CodeBlock.of("$L.$L($S)", PLAN, method, parameter.name());
      if (unused.contains(slots.size())) {
        add(value);
        slots.add("");
      } else {
        slots.add(declare(parameter.name(), value));
      }
    }
    for (int i = 0; i < graph.futures().size(); i++) {
      Graph.Future future = graph.futures().get(i);
      if (future.returned()) {
        continue;
      }
      futures.put(
          i,
          future.slot() != Graph.NONE
              ? slots.get(future.slot())
              : declare(
                  future.link().variable(),
                  CodeBlock.of(
                      "$L.future($T.TYPE)", PLAN, file.futureClass(future.link().payload()))));
    }
  }

  private void addTask(Graph.Push push) {
    Task task = push.task();
    CodeBlock.Builder call =
        CodeBlock.builder()
            .add("$T.$L($L", file.name(task.method().owner().tasksClass()), task.planName(), PLAN);
    for (int i = 0; i < push.operands().size(); i++) {
      int operand = push.operands().get(i);
      boolean isFuture = task.stubParameters().get(i).role().isFuture();
      call.add(",$W$L", isFuture ? futures.get(operand) : slots.get(operand));
    }
    call.add(")");
    operands += push.operands().size();
    if (task.isInherited()) {
      call.add("$Z.named($S)", task.name());
    }
    if (push.condition() != Graph.NONE) {
      call.add("$Z.runIf($L)", slots.get(push.condition()));
    }
    Graph.Future result = push.result() == Graph.NONE ? null : graph.futures().get(push.result());
    if (result == null || !(result.isForwarded() || usedFutures.contains(push.result()))) {
      add(call.build());
      return;
    }
    String value = declare(result.link().variable(), call.add("$Z.result()").build());
    futures.put(push.result(), value);
    if (result.isForwarded()) {
      add(CodeBlock.of("$L.forward($L, $L)", PLAN, value, slots.get(result.slot())));
    }
  }

  /** Adds the statement that keeps a value, and returns the expression for it. */
  private String declare(String wish, CodeBlock value) {
    String variable = isLong ? VALUES + "[" + values + "]" : names.claim(wish);
    values++;
    add(CodeBlock.of(isLong ? "$L = $L" : "int $L = $L", variable, value));
    return variable;
  }

  private void add(CodeBlock statement) {
    operands += STATEMENT;
    if (isLong && operands > MOST_OPERANDS) {
      methods.add(CodeBlock.builder());
      operands = 0;
    }
    methods.get(methods.size() - 1).addStatement(statement);
  }
}
