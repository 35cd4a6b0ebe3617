package weft.bench.graph;

import static weft.bench.graph.Sources.each;

import java.util.HashMap;
import java.util.Map;

/**
 * Any graph as Weft tasks: one method for each task, which returns a future and reads those of its
 * predecessors. The frame's constructor takes the body, an {@code IntConsumer} of the task's
 * number.
 */
public final class PrecedenceSource {
  private static final int TASKS_A_CLASS = 100;

  private final Precedence graph;

  /**
   * Prepares the source.
   *
   * @param graph the tasks
   */
  public PrecedenceSource(Precedence graph) {
    this.graph = graph;
  }

  /** {@return the text of each class, by its name} */
  public Map<String, String> classes() {
    int parts = (graph.size() - 1) / TASKS_A_CLASS + 1;
    Map<String, String> classes = new HashMap<>(Map.of("Main", main(parts)));
    for (int part = 0; part < parts; part++) {
      int start = part * TASKS_A_CLASS;
      String tasks = each(start, Math.min(start + TASKS_A_CLASS, graph.size()), "", this::task);
      classes.put("Part" + part, Sources.HEAD + "final class Part" + part + " {\n" + tasks + "}\n");
    }
    return classes;
  }

  private String main(int parts) {
    return Sources.HEAD
        + ("@TaskGraph(include = {"
            + each(0, parts, ", ", part -> "Part" + part + ".class")
            + "})\n")
        + "public final class Main implements GeneratedFrame {\n"
        + "private final IntConsumer body;\n"
        + ("private final Future_Int[] done = new Future_Int[" + graph.size() + "];\n")
        + "public Main(IntConsumer body) { this.body = body; }\n"
        + "public void pushGraph(Frame frame) { Graph_Main.push(frame, body); }\n"
        + Sources.pushByHand(graph.size(), this::push)
        + "public void run(int task) { body.accept(task); }\n"
        + "}\n";
  }

  private String task(int task) {
    return ("@Task @WriteFuture(\"done" + task + "\") static int task" + task + "(IntConsumer body")
        + forPredecessors(task, ", @ReadFuture(\"done#\") int done#")
        + (") { body.accept(" + task + "); return 0; }\n");
  }

  private String push(int task) {
    return ("done[" + task + "] = Tasks_Part" + task / TASKS_A_CLASS + ".pushTask" + task)
        + ("(frame, body" + forPredecessors(task, ", done[#]") + ");");
  }

  private String forPredecessors(int task, String pattern) {
    int[] before = graph.predecessors(task);
    return each(0, before.length, "", i -> pattern.replace("#", "" + before[i]));
  }
}
