package weft.processor.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Indexing;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Step;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.report.Message;

/** Checks what shows only when the steps of a wired graph are opened up: elements and counts. */
final class FlatCheck {
  private final FlatGraph flat;
  private final String packageName;
  private final Program program;
  private final GraphReport report;

  FlatCheck(Graph graph, Program program, GraphReport report) {
    this.flat = new FlatGraph(graph);
    this.packageName = graph.owner().packageName();
    this.program = program;
    this.report = report;
  }

  /** Returns how to go through what each step with {@code each} names, by its cluster's index. */
  Map<Integer, Indexing> check() {
    checkCounts();
    return checkElements();
  }

  private Map<Integer, Indexing> checkElements() {
    Map<Integer, Indexing> indexings = new HashMap<>();
    Map<Integer, Type> elements = new HashMap<>();
    for (FlatGraph.Cluster cluster : flat.loops()) {
      Step step = cluster.step();
      int value = cluster.repetition();
      Type collection = elements.getOrDefault(value, flat.suppliedType(value));
      Indexing indexing = program.indexing(collection, packageName);
      Parameter element = flat.values().get(cluster.element());
      if (indexing == null) {
        report.at(
            step.site(), Message.NOT_INDEXED, step.name(), step.each(), collection.text(false));
        break;
      }
      indexings.put(cluster.index(), indexing);
      elements.put(cluster.element(), indexing.element());
      if (element.role() != Role.ELEMENTS
          && !program.isAssignable(indexing.element(), element.type())) {
        report.at(
            step.site(),
            Message.WRONG_ELEMENT,
            step.name(),
            step.as(),
            element.type().text(false),
            step.each(),
            indexing.element().text(false));
      }
    }
    return indexings;
  }

  private void checkCounts() {
    Map<Integer, FlatGraph.Push> firsts = new HashMap<>();
    Set<Integer> reported = new HashSet<>();
    for (FlatGraph.Push push : flat.pushes()) {
      List<Parameter> parameters = push.task().stubParameters();
      for (int i = 0; i < parameters.size(); i++) {
        int value = push.operands().get(i);
        FlatGraph.Push first =
            parameters.get(i).role() == Role.COUNT ? firsts.putIfAbsent(value, push) : null;
        if (first != null
            && !classOf(first.task()).equals(classOf(push.task()))
            && !inOneGraph(first, push)
            && reported.add(value)) {
          Site site = push.task().method().site();
          report.at(
              site,
              Message.SHARED_COUNT,
              classOf(push.task()).text(false) + "." + site.method(),
              classOf(first.task()).text(false) + "." + site.method(),
              flat.values().get(value).name(),
              report.graph());
        }
      }
    }
  }

  private static Type classOf(Task task) {
    Parameter receiver = task.receiver();
    return receiver == null ? Type.Declared.of(task.method().owner()) : receiver.type();
  }

  /** A graph among the steps has been checked by itself. */
  private static boolean inOneGraph(FlatGraph.Push first, FlatGraph.Push second) {
    FlatGraph.Cluster one = first.cluster();
    FlatGraph.Cluster other = second.cluster();
    return one != null
        && other != null
        && one.root().isGraph()
        && one.root().step().type().equals(other.root().step().type());
  }
}
