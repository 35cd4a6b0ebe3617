package weft.processor.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import weft.processor.model.Owner;
import weft.processor.model.Site;
import weft.processor.report.Message;
import weft.processor.report.Problem;

/** Takes the problems of one graph, and puts each on a line that the user can see. */
final class GraphReport {
  private final Owner owner;
  private final Places places;
  private final List<Problem> problems;
  private final Set<String> withSource = new HashSet<>();
  private boolean failed;

  GraphReport(Owner owner, List<Owner> members, Places places, List<Problem> problems) {
    this.owner = owner;
    this.places = places;
    this.problems = problems;
    for (Owner member : members) {
      if (member.hasSource()) {
        withSource.add(member.type().qualifiedName());
      }
    }
  }

  /** A report that nobody reads. */
  GraphReport muted() {
    return new GraphReport(owner, List.of(), places, new ArrayList<>());
  }

  /** {@code Graph_World}. */
  String graph() {
    return owner.type().graphClass().simpleName();
  }

  /** What a message calls the task that it points at. */
  String subject(Site site) {
    return hasSource(site) ? site.method() : place(site);
  }

  /** What a message calls another task. */
  String place(Site site) {
    return places.describe(site);
  }

  /** Reports at a site, or at the graph if the site was compiled earlier. */
  void at(Site site, Message message, Object... arguments) {
    failed |= !message.tag().isWarning();
    problems.add(message.at(hasSource(site) ? site : Site.of(owner.type()), arguments));
  }

  void atGraph(Message message, Object... arguments) {
    at(Site.of(owner.type()), message, arguments);
  }

  boolean failed() {
    return failed;
  }

  private boolean hasSource(Site site) {
    return withSource.contains(site.type().qualifiedName());
  }
}
