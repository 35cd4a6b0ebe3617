package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import weft.processor.model.ClassRef;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Owner;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.model.Waits;
import weft.processor.race.classes.ClassPath;
import weft.processor.report.Tag;

/** Applies every rule to the tasks and the graphs of one compilation. */
public final class Rules {
  private final Bodies bodies;
  private final ReaderRule readers;
  private final ResetRule resets;
  private final GraphRule unordered;
  private final InstanceRule instances;
  private final ChildRule children;
  private final Set<Body> inheritedSeen = new HashSet<>();

  private Rules(ClassPath classes) {
    bodies = new Bodies(classes);
    readers = new ReaderRule(classes);
    resets = new ResetRule(classes, bodies);
    unordered = new GraphRule(bodies);
    instances = new InstanceRule(bodies);
    children = new ChildRule(bodies);
  }

  /** The findings: those of each task in the order of its lines, then those of each graph. */
  public static List<Finding> check(ClassPath classes, List<Owner> owners, List<Graph> graphs) {
    Rules rules = new Rules(classes);
    List<Body> ownBodies = new ArrayList<>();
    for (Owner owner : owners) {
      for (Task task : owner.tasks()) {
        ownBodies.addAll(attempt(() -> List.of(rules.takeIn(task))));
      }
    }
    List<Finding> findings = new ArrayList<>();
    for (Body body : ownBodies) {
      findings.addAll(attempt(() -> rules.checkTask(body)));
    }
    Set<ClassRef> own = owners.stream().map(Owner::type).collect(Collectors.toSet());
    // What a graph and one that it is a step of both have is said of the inner one.
    for (Graph graph : graphs.stream().sorted(Comparator.comparingInt(Rules::depthOf)).toList()) {
      for (Finding finding : attempt(() -> rules.checkGraph(graph))) {
        if (own.contains(finding.owner())) {
          findings.add(finding);
        } else if (!suppresses(owners, graph, finding.tag())) {
          findings.add(finding.movedTo(Site.of(graph.owner())));
        }
      }
    }
    return findings;
  }

  /** The tasks of another module cannot be edited, so their findings are silenced at the graph. */
  private static boolean suppresses(List<Owner> owners, Graph graph, Tag tag) {
    return owners.stream()
        .filter(owner -> owner.type().equals(graph.owner()))
        .map(Owner::graph)
        .anyMatch(
            declaration -> declaration != null && declaration.suppressed().contains(tag.label()));
  }

  /** Does the work for one task or one graph, so that a failure costs no other its findings. */
  private static <T> List<T> attempt(Supplier<List<T>> work) {
    try {
      return work.get();
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      // The code has compiled, and a class file that the rules trip over must not undo that.
      return List.of();
    }
  }

  private Body takeIn(Task task) {
    Body body = bodies.of(task);
    resets.note(body);
    return body;
  }

  private List<Finding> checkTask(Body body) {
    List<Finding> findings = new ArrayList<>(readers.check(body));
    findings.addAll(BatchRule.check(body));
    findings.addAll(resets.check(body));
    findings.addAll(ThreadRule.check(body));
    findings.sort(Comparator.comparingInt(Finding::line));
    return findings;
  }

  private List<Finding> checkGraph(Graph graph) {
    FlatGraph flat = new FlatGraph(graph);
    Waits waits = new Waits(flat);
    List<Finding> findings = new ArrayList<>();
    List<Body> inherited =
        flat.pushes().stream()
            .map(FlatGraph.Push::task)
            .filter(Task::isInherited)
            .map(this::takeIn)
            .toList();
    for (Body body : inherited) {
      if (inheritedSeen.add(body)) {
        findings.addAll(attempt(() -> checkInherited(body)));
      }
    }
    findings.addAll(unordered.check(graph, flat, waits));
    findings.addAll(instances.check(flat, waits));
    findings.addAll(children.check(graph, flat));
    return findings;
  }

  /** What the overrides of a subclass add to the findings that a task has in its own class. */
  private List<Finding> checkInherited(Body body) {
    List<Finding> findings = checkTask(body);
    for (Finding said : checkTask(bodies.asDeclared(body.task))) {
      findings.removeIf(each -> each.tag() == said.tag() && each.subject().equals(said.subject()));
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
