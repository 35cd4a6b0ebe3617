package weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Type;

/**
 * Writes the code that pushes a graph piece by piece: its groups, as often as they run, and the
 * tasks between them as plans. Tasks whose stubs have no plan are pushed through those stubs.
 */
final class WiringWriter {
  /** The name of the {@code Wiring} in that code. */
  static final String GRAPH = "graph";

  /** Keeps a method below the 8,000 bytes at which HotSpot stops compiling it. */
  private static final int MOST_OPERANDS = 250;

  /** Gives the graphs inside this one their constants. */
  interface Constants {
    /**
     * Returns the name of a new constant.
     *
     * @param label the graph's name in failures, or empty
     */
    String of(Graph graph, String wish, String label);
  }

  /** A node, or else a run of tasks. */
  private record Piece(
      Graph.@Nullable Node node,
      Runs.@Nullable Run run,
      List<Integer> operands,
      List<Parameter> parameters) {}

  private final SourceFile file;
  private final Graph graph;
  private final GraphSlots slots;
  private final Constants constants;
  private final Set<String> reserved;
  private final boolean byStubs;
  private final List<Piece> pieces = new ArrayList<>();
  private final Map<Integer, Integer> lastUse = new HashMap<>();
  private final Set<Integer> made = new HashSet<>();
  private final Map<Integer, Integer> kept = new HashMap<>();

  /** How many of the flat graph's loops the groups so far have had. */
  private int loops;

  /**
   * Prepares to write it.
   *
   * @param reserved the names that no local variable may obscure
   */
  WiringWriter(SourceFile file, Graph graph, Constants constants, Set<String> reserved) {
    this.file = file;
    this.graph = graph;
    this.slots = new GraphSlots(graph);
    this.constants = constants;
    this.reserved = reserved;
    this.byStubs = !graph.hasPlansForAllTasks();
    Runs runs = new Runs(graph);
    List<Graph.Node> nodes = graph.nodes();
    for (int start = 0, end; start < nodes.size(); start = end) {
      Graph.Node node = nodes.get(start);
      end = start + 1;
      if (byStubs || node instanceof Graph.Group) {
        add(new Piece(node, null, node.operands(), node.parameters()));
        continue;
      }
      while (end < nodes.size() && nodes.get(end) instanceof Graph.Push) {
        end++;
      }
      Runs.Run run = runs.cut(start, end);
      add(new Piece(null, run, run.operands(), run.graph().parameters()));
    }
  }

  private void add(Piece piece) {
    for (int i = 0; i < piece.operands().size(); i++) {
      if (piece.parameters().get(i).role().isFuture()) {
        lastUse.put(piece.operands().get(i), pieces.size());
      }
    }
    pieces.add(piece);
  }

  /** The bodies of methods that are to be called in turn: one, unless the graph is long. */
  List<CodeBlock> methods() {
    List<CodeBlock> methods = new ArrayList<>();
    for (int start = 0, end = 0; start < pieces.size(); start = end) {
      for (int size = 0; end < pieces.size() && size < MOST_OPERANDS; end++) {
        size += pieces.get(end).operands().size() + 2;
      }
      methods.add(new Body(end).write(start));
    }
    return methods;
  }

  /** {@code INPUT}, or {@code INPUT_TO_HUD} for the tasks of several classes. */
  private static String nameOf(Runs.Run run) {
    List<Graph.Node> nodes = run.graph().nodes();
    String first = classOf((Graph.Push) nodes.get(0));
    String last = classOf((Graph.Push) nodes.get(nodes.size() - 1));
    return first.equals(last) ? first : first + "_TO_" + last;
  }

  private static String classOf(Graph.Push push) {
    ClassRef type =
        push.step() != null && push.step().type() instanceof Type.Declared declared
            ? declared.ref()
            : push.task().method().owner();
    return Names.constant(type.simpleName());
  }

  /** How many futures that code makes. Valid once it is written. */
  int futuresMade() {
    return made.size();
  }

  /** One method, with the local variables that it has declared. */
  private final class Body {
    private final int end;
    private final Names names = new Names(reserved);
    private final Map<Integer, String> arguments = new HashMap<>();
    private final Map<Integer, String> futures = new HashMap<>();
    private final CodeBlock.Builder head = CodeBlock.builder();
    private final CodeBlock.Builder pushes = CodeBlock.builder();

    Body(int end) {
      this.end = end;
    }

    CodeBlock write(int start) {
      for (Piece piece : pieces.subList(start, end)) {
        Runs.Run run = piece.run();
        if (run != null) {
          CodeBlock constant = CodeBlock.of("$L", constants.of(run.graph(), nameOf(run), ""));
          pushGraph(run.graph(), constant, i -> operand(piece, i), List.of());
        } else if (piece.node() instanceof Graph.Group group) {
          pushGroup(group, piece);
        } else if (piece.node() instanceof Graph.Push push) {
          pushStub(push, piece);
        }
      }
      return head.add(head.isEmpty() ? "" : "\n").add(pushes.build()).build();
    }

    private void pushGraph(
        Graph inner, CodeBlock constant, IntFunction<String> values, List<String> copies) {
      CodeBlock begin = CodeBlock.of("$T.graph($L.next(), $L)", Api.PUSH, GRAPH, constant);
      pushes.add(new GraphSlots(inner).push(begin, values, copies, names.claim("push"), false));
    }

    private void pushGroup(Graph.Group group, Piece piece) {
      int depth = 0;
      if (group.condition() != Graph.NONE) {
        pushes.beginControlFlow("if ($L)", argument(group.condition()));
        depth++;
      }
      FlatGraph.Cluster loop = null;
      String index = "";
      String element = "";
      if (group.step().repeats()) {
        index = names.claim("i");
        String copy = group.step().each().isEmpty() ? null : copy(loops);
        String count = copy == null ? argument(group.repetition()) : copy + ".size()";
        pushes.beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", index, count);
        depth++;
        if (copy != null) {
          loop = slots.flat().loops().get(loops++);
          element = element(slots.flat().values().get(loop.element()), copy, index);
        }
      }
      List<String> copies = new ArrayList<>();
      for (int inner = new FlatGraph(group.body()).loops().size(); inner > 0; inner--) {
        boolean ofElement =
            loop != null
                && slots.flat().suppliersOf(slots.flat().loops().get(loops)).contains(loop);
        copies.add(copy(loops++) + (ofElement ? ".reference(" + index + ")" : ""));
      }
      String own = element;
      pushBody(
          group, i -> group.operands().get(i) == Graph.ELEMENT ? own : operand(piece, i), copies);
      for (; depth > 0; depth--) {
        pushes.endControlFlow();
      }
    }

    private String element(Parameter element, String copy, String index) {
      if (element.role() == Role.ELEMENTS) {
        return "";
      }
      String local = names.claim(element.name());
      CodeBlock value = Slots.argument(file, copy, element.type(), index, false);
      pushes.addStatement("$T $L = $L", file.type(element.type()), local, value);
      return local;
    }

    private void pushBody(Graph.Group group, IntFunction<String> values, List<String> copies) {
      Graph body = group.body();
      if (!group.declared()) {
        String name =
            constants.of(body, Names.constant(body.owner().simpleName()), group.step().name());
        pushGraph(body, CodeBlock.of("$L", name), values, copies);
      } else if (GraphWriter.sharesItsType(body)) {
        CodeBlock type =
            CodeBlock.of("$T.$L", file.name(body.owner().graphClass()), GraphWriter.SHARED);
        pushGraph(body, type, values, copies);
      } else {
        pushes.addStatement(
            call(
                CodeBlock.of("$T.push", file.name(body.owner().graphClass())),
                body.parameters(),
                values));
      }
    }

    private void pushStub(Graph.Push push, Piece piece) {
      Task task = push.task();
      if (task.twinOwner() != null) {
        file.suppress("deprecation");
      }
      CodeBlock stub =
          CodeBlock.of("$T.$L", file.name(task.method().owner().tasksClass()), task.stubName());
      CodeBlock call = call(stub, piece.parameters(), i -> operand(piece, i));
      String condition = push.condition() == Graph.NONE ? null : argument(push.condition());
      Graph.Future result = push.result() == Graph.NONE ? null : graph.futures().get(push.result());
      if (result == null || !(result.isForwarded() || lastUse.containsKey(push.result()))) {
        if (condition == null) {
          pushes.addStatement(call);
        } else {
          pushes.beginControlFlow("if ($L)", condition).addStatement(call).endControlFlow();
        }
        return;
      }
      // Its readers are of the same step, so the empty future is never read.
      CodeBlock value =
          condition == null
              ? call
              : CodeBlock.of("$L ?$W$L :$W$L", condition, call, create(result));
      String local = make(pushes, push.result(), value);
      if (result.isForwarded()) {
        pushes.addStatement(
            "$1L.forward($2L, $1L.reference($3L))", GRAPH, local, slots.ofParameter(result.slot()));
      }
    }

    private CodeBlock call(
        CodeBlock method, List<Parameter> parameters, IntFunction<String> values) {
      CodeBlock.Builder call = CodeBlock.builder().add("$L($L.next()", method, GRAPH);
      for (int i = 0; i < parameters.size(); i++) {
        call.add(",$W$L", values.apply(i));
      }
      return call.add(")").build();
    }

    private String operand(Piece piece, int index) {
      int operand = piece.operands().get(index);
      return piece.parameters().get(index).role().isFuture() ? future(operand) : argument(operand);
    }

    private String argument(int index) {
      String local = arguments.get(index);
      if (local == null) {
        Parameter parameter = graph.parameters().get(index);
        local = names.claim(parameter.name());
        arguments.put(index, local);
        CodeBlock value =
            Slots.argument(file, GRAPH, parameter.type(), slots.ofParameter(index), false);
        head.addStatement("$T $L = $L", file.type(parameter.type()), local, value);
      }
      return local;
    }

    private String copy(int loop) {
      String local = names.claim(slots.flat().loops().get(loop).step().each());
      head.addStatement("$T $L = $L.reference($L)", Api.ELEMENTS, local, GRAPH, slots.ofLoop(loop));
      return local;
    }

    private String future(int index) {
      String local = futures.get(index);
      if (local != null) {
        return local;
      }
      Graph.Future future = graph.futures().get(index);
      if (made.contains(index)) {
        return declare(head, index, CodeBlock.of("$L.kept($L)", GRAPH, keptIndex(index)));
      }
      if (future.slot() != Graph.NONE) {
        int slot = slots.ofParameter(future.slot());
        return declare(head, index, CodeBlock.of("$L.reference($L)", GRAPH, slot));
      }
      return make(head, index, create(future));
    }

    private CodeBlock create(Graph.Future future) {
      return CodeBlock.of(
          "$T.create($L.scope())", file.futureClass(future.link().payload()), GRAPH);
    }

    private String make(CodeBlock.Builder code, int index, CodeBlock value) {
      made.add(index);
      String local = declare(code, index, value);
      if (lastUse.getOrDefault(index, Graph.NONE) >= end) {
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
