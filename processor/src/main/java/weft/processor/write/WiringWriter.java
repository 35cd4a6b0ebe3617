package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;

/** Writes the code that creates a graph's futures and pushes its tasks. */
final class WiringWriter {
  /** The name of the {@code Wiring} in that code. */
  static final String GRAPH = "graph";

  /** Keeps a method below the 8,000 bytes at which HotSpot stops compiling it. */
  private static final int MOST_OPERANDS = 250;

  private final SourceFile file;
  private final Graph graph;
  private final Set<String> reserved = new HashSet<>(Set.of(GRAPH));
  private final int[] lastUse;
  private final Set<Integer> made = new HashSet<>();
  private final Map<Integer, Integer> kept = new HashMap<>();

  WiringWriter(SourceFile file, Graph graph) {
    this.file = file;
    this.graph = graph;
    this.lastUse = new int[graph.futures().size()];
    Arrays.fill(lastUse, Graph.NONE);
    for (int i = 0; i < graph.steps().size(); i++) {
      Graph.Step step = graph.steps().get(i);
      ClassRef stubs = step.task().method().owner().tasksClass();
      reserved.add(stubs.simpleName());
      if (!stubs.packageName().equals(file.packageName())) {
        reserved.add(Mentions.root(stubs.packageName()));
      }
      for (int k = 0; k < step.operands().size(); k++) {
        if (step.task().stubParameters().get(k).role().isFuture()) {
          lastUse[step.operands().get(k)] = i;
        }
      }
    }
    for (Graph.Future future : graph.futures()) {
      if (!future.returned()) {
        reserved.add(file.futureClass(future.link().payload()).simpleName());
      }
    }
  }

  /** The bodies of methods that are to be called in turn: one, unless the graph is long. */
  List<CodeBlock> parts() {
    List<CodeBlock> parts = new ArrayList<>();
    int start = 0;
    do {
      int end = start;
      for (int size = 0; end < graph.steps().size() && size < MOST_OPERANDS; end++) {
        size += graph.steps().get(end).operands().size() + 2;
      }
      parts.add(new Part(end).write(start));
      start = end;
    } while (start < graph.steps().size());
    return parts;
  }

  /** One method, with the local variables that it has declared. */
  private final class Part {
    private final int end;
    private final Names names = new Names(reserved);
    private final Map<Integer, String> arguments = new HashMap<>();
    private final Map<Integer, String> futures = new HashMap<>();
    private final CodeBlock.Builder head = CodeBlock.builder();
    private final CodeBlock.Builder pushes = CodeBlock.builder();

    Part(int end) {
      this.end = end;
    }

    CodeBlock write(int start) {
      for (Graph.Step step : graph.steps().subList(start, end)) {
        push(step);
      }
      return head.add(head.isEmpty() ? "" : "\n").add(pushes.build()).build();
    }

    private void push(Graph.Step step) {
      CodeBlock.Builder call =
          CodeBlock.builder()
              .add(
                  "$T.$L($L.next()",
                  file.name(step.task().method().owner().tasksClass()),
                  step.task().stubName(),
                  GRAPH);
      for (int i = 0; i < step.operands().size(); i++) {
        int operand = step.operands().get(i);
        boolean isFuture = step.task().stubParameters().get(i).role().isFuture();
        call.add(",$W$L", isFuture ? future(operand) : argument(operand));
      }
      call.add(")");
      Graph.Future result = step.result() == Graph.NONE ? null : graph.futures().get(step.result());
      if (result != null && result.isForwarded()) {
        String local = make(pushes, step.result(), call.build());
        pushes.addStatement("$1L.forward($2L, $1L.reference($3L))", GRAPH, local, result.slot());
      } else if (result == null || lastUse[step.result()] == Graph.NONE) {
        pushes.addStatement(call.build());
      } else {
        make(pushes, step.result(), call.build());
      }
    }

    private String argument(int slot) {
      String local = arguments.get(slot);
      if (local == null) {
        Parameter parameter = graph.parameters().get(slot);
        local = names.claim(parameter.name());
        arguments.put(slot, local);
        CodeBlock value = Slots.argument(file, GRAPH, parameter.type(), slot, false);
        head.addStatement("$T $L = $L", file.type(parameter.type()), local, value);
      }
      return local;
    }

    private String future(int index) {
      String local = futures.get(index);
      if (local != null) {
        return local;
      }
      Graph.Future future = graph.futures().get(index);
      if (future.slot() != Graph.NONE && !future.returned()) {
        return declare(head, index, CodeBlock.of("$L.reference($L)", GRAPH, future.slot()));
      }
      if (made.contains(index)) {
        return declare(head, index, CodeBlock.of("$L.kept($L)", GRAPH, keptIndex(index)));
      }
      Payload payload = future.link().payload();
      return make(
          head, index, CodeBlock.of("$T.create($L.scope())", file.futureClass(payload), GRAPH));
    }

    private String make(CodeBlock.Builder code, int index, CodeBlock value) {
      made.add(index);
      String local = declare(code, index, value);
      if (lastUse[index] >= end) {
        code.addStatement("$L.keep($L, $L)", GRAPH, keptIndex(index), local);
      }
      return local;
    }

    private String declare(CodeBlock.Builder code, int index, CodeBlock value) {
      Graph.Future future = graph.futures().get(index);
      String local = names.claim(future.link().variable());
      futures.put(index, local);
      code.addStatement("$T $L =$W$L", file.taskFuture(future.link().payload()), local, value);
      return local;
    }
  }

  /** Numbers the futures that the graph makes and keeps, with no gaps. */
  private int keptIndex(int future) {
    return kept.computeIfAbsent(future, key -> kept.size());
  }
}
