package weft.processor.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Owner;
import weft.processor.model.Site;
import weft.processor.report.Message;
import weft.processor.report.Problem;
import weft.processor.report.Tag;

/** Takes the problems of one graph, and puts each on a line that the user can see. */
final class GraphReport {
  private final Owner owner;
  private final Program program;
  private final Places places;
  private final List<Problem> problems;

  /** A class that is listed twice would have each of its problems twice. */
  private final Set<Problem> reported = new HashSet<>();

  private boolean failed;

  GraphReport(Owner owner, Program program, Places places, List<Problem> problems) {
    this.owner = owner;
    this.program = program;
    this.places = places;
    this.problems = problems;
  }

  /** A report that has failed already, and that nobody reads. */
  GraphReport muted() {
    GraphReport muted = new GraphReport(owner, program, places, new ArrayList<>());
    muted.failed = true;
    return muted;
  }

  /** {@code Graph_World}. */
  String graph() {
    return owner.type().graphClass().simpleName();
  }

  /** What a message calls the task or step that it points at. */
  String subject(Site site) {
    return hasSource(site) && !site.method().isEmpty() ? site.method() : place(site);
  }

  /** What a message calls another task or step. */
  String place(Site site) {
    if (!site.method().isEmpty()) {
      return places.describe(site);
    }
    GraphDeclaration graph = program.owner(site.type()).graph();
    return graph == null || site.parameter() < 0
        ? site.type().nestedName()
        : "@Step(" + graph.steps().get(site.parameter()).name() + ".class)";
  }

  /** Reports at a site, or at the graph if the site was compiled earlier. */
  void at(Site site, Message message, Object... arguments) {
    Tag tag = message.tag();
    failed |= !tag.isWarning();
    Problem problem = message.at(hasSource(site) ? site : Site.of(owner.type()), arguments);
    if (!(tag.isWarning() && (graphSuppresses(tag) || taskSuppresses(site, tag)))
        && reported.add(problem)) {
      problems.add(problem);
    }
  }

  void atGraph(Message message, Object... arguments) {
    at(Site.of(owner.type()), message, arguments);
  }

  boolean failed() {
    return failed;
  }

  private boolean graphSuppresses(Tag tag) {
    return Objects.requireNonNull(owner.graph()).suppressed().contains(tag.label());
  }

  /** Whether the task at a site, or a class around it, suppresses a warning. */
  boolean taskSuppresses(Site site, Tag tag) {
    return program.owner(site.type()).tasks().stream()
        .anyMatch(
            task ->
                task.method().site().equals(site.atParameter(-1))
                    && task.method().suppressed().contains(tag.label()));
  }

  private boolean hasSource(Site site) {
    return program.owner(site.type()).hasSource();
  }
}
