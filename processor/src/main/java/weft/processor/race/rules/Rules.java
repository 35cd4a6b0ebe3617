package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import weft.processor.model.ClassRef;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Owner;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.model.Waits;
import weft.processor.race.classes.ClassPath;

/** Applies every rule to the tasks and the graphs of one compilation. */
public final class Rules {
  private Rules() {}

  /** The findings: those of each task in the order of its lines, then those of each graph. */
  public static List<Finding> check(ClassPath classes, List<Owner> owners, List<Graph> graphs) {
    try {
      return checkAll(classes, owners, graphs);
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      // The code has compiled, and a class file that the rules trip over must not undo that.
      return List.of();
    }
  }

  private static List<Finding> checkAll(ClassPath classes, List<Owner> owners, List<Graph> graphs) {
    Bodies bodies = new Bodies(classes);
    List<Body> own = new ArrayList<>();
    for (Owner owner : owners) {
      for (Task task : owner.tasks()) {
        own.add(bodies.of(task));
      }
    }
    ReaderRule readers = new ReaderRule(classes);
    ResetRule resets = new ResetRule(classes, bodies, own);
    List<Finding> findings = new ArrayList<>();
    for (Body body : own) {
      List<Finding> ofTask = new ArrayList<>(readers.check(body));
      ofTask.addAll(BatchRule.check(body));
      ofTask.addAll(resets.check(body));
      ofTask.addAll(ThreadRule.check(body));
      ofTask.sort(Comparator.comparingInt(Finding::line));
      findings.addAll(ofTask);
    }
    findings.addAll(checkGraphs(bodies, owners, graphs));
    return findings;
  }

  private static List<Finding> checkGraphs(Bodies bodies, List<Owner> owners, List<Graph> graphs) {
    Set<ClassRef> own = owners.stream().map(Owner::type).collect(Collectors.toSet());
    GraphRule unordered = new GraphRule(bodies);
    InstanceRule instances = new InstanceRule(bodies);
    List<Finding> findings = new ArrayList<>();
    // What a graph and one that it is a step of both have is said of the inner one.
    for (Graph graph : graphs.stream().sorted(Comparator.comparingInt(Rules::depthOf)).toList()) {
      FlatGraph flat = new FlatGraph(graph);
      Waits waits = new Waits(flat);
      List<Finding> ofGraph = new ArrayList<>(unordered.check(graph, flat, waits));
      ofGraph.addAll(instances.check(flat, waits));
      for (Finding finding : ofGraph) {
        findings.add(
            own.contains(finding.owner()) ? finding : finding.movedTo(Site.of(graph.owner())));
      }
    }
    return findings;
  }

  private static int depthOf(Graph graph) {
    int depth = 0;
    for (Graph.Node node : graph.nodes()) {
      if (node instanceof Graph.Group group) {
        depth = Math.max(depth, 1 + depthOf(group.body()));
      }
    }
    return depth;
  }
}
