package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.race.classes.Code;
import weft.processor.report.BodyMessage;
import weft.processor.report.Tag;

/**
 * A graph runs every task of a class, so one of them must not push another. A task of a different
 * class is in the graph because the user listed it, and is left alone.
 */
final class ChildRule {
  private final Bodies bodies;

  /** A class may be a step of several graphs, or twice of one. */
  private final Set<Code> checked = new HashSet<>();

  ChildRule(Bodies bodies) {
    this.bodies = bodies;
  }

  List<Finding> check(Graph graph, FlatGraph flat) {
    Map<String, Task> byStub = new HashMap<>();
    flat.pushes().forEach(push -> byStub.put(stubOf(push.task()), push.task()));
    List<Finding> findings = new ArrayList<>();
    for (FlatGraph.Push push : flat.pushes()) {
      Task task = push.task();
      Code code = bodies.codeOf(task, Bodies.hostOf(task));
      if (code != null
          && checked.add(code)
          && !task.method().suppressed().contains(Tag.RUNS_TWICE.label())) {
        findings.addAll(check(graph, task, code, byStub));
      }
    }
    return findings;
  }

  private List<Finding> check(Graph graph, Task parent, Code code, Map<String, Task> byStub) {
    List<Finding> findings = new ArrayList<>();
    int line = 0;
    for (AbstractInsnNode instruction : code.node().instructions) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction instanceof MethodInsnNode call) {
        Task child = byStub.get(call.owner + "." + call.name);
        if (child != null && isSibling(parent, child)) {
          findings.add(finding(graph, parent, child, line));
        }
      }
    }
    return findings;
  }

  /** A task that pushes itself, to go on or to divide its work, is meant to be in the graph. */
  private static boolean isSibling(Task parent, Task child) {
    return child.method().owner().equals(parent.method().owner())
        && !child.stubName().equals(parent.stubName());
  }

  private static String stubOf(Task task) {
    return Names.internal(task.method().owner().tasksClass()) + "." + task.stubName();
  }

  private static Finding finding(Graph graph, Task parent, Task child, int line) {
    String text =
        BodyMessage.CHILD_IN_GRAPH.format(
            List.of(),
            parent.method().name(),
            child.method().name(),
            graph.owner().graphClass().simpleName(),
            parent.method().owner().nestedName());
    Site site = parent.method().site();
    return new Finding(Tag.RUNS_TWICE, text, site, line, "", site);
  }
}
