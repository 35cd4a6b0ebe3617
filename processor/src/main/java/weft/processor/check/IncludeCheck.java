package weft.processor.check;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import weft.processor.model.ClassRef;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Owner;
import weft.processor.model.Site;
import weft.processor.model.Type;
import weft.processor.report.Message;

/** Finds the tasks that {@code include} seems to bring into a graph, and does not. */
final class IncludeCheck {
  private final GraphReport report;

  /** The classes whose tasks are in the graph, in one way or another. */
  private final Set<String> present = new HashSet<>();

  private IncludeCheck(GraphReport report) {
    this.report = report;
  }

  static void check(Owner owner, Program program, GraphReport report) {
    GraphDeclaration declaration = Objects.requireNonNull(owner.graph());
    IncludeCheck check = new IncludeCheck(report);
    check.present.add(owner.type().qualifiedName());
    declaration.parts().forEach(part -> check.present.add(part.text(true)));
    check.checkInherited(owner, Message.OWN_CLASS_INHERITS);
    Set<String> seen = new HashSet<>(Set.of(owner.type().qualifiedName()));
    for (Type included : declaration.include()) {
      ClassRef type = ((Type.Declared) included).ref();
      if (seen.add(type.qualifiedName())) {
        check.checkIncluded(program.owner(type));
      } else {
        report.atGraph(Message.INCLUDED_TWICE, report.graph(), type.nestedName());
      }
    }
  }

  private void checkIncluded(Owner member) {
    String name = member.type().nestedName();
    for (Type part : member.graph() == null ? List.<Type>of() : member.graph().parts()) {
      if (!present.contains(part.text(true))) {
        report.atGraph(Message.INCLUDED_GRAPH, report.graph(), name, part.text(false));
        return;
      }
    }
    if (!checkInherited(member, Message.INCLUDED_INHERITS) && member.tasks().isEmpty()) {
      report.atGraph(Message.INCLUDED_NOTHING, report.graph(), name);
    }
  }

  /** Returns whether it has reported a task. */
  private boolean checkInherited(Owner member, Message message) {
    for (Owner.Inherited inherited : member.inherited()) {
      Site task = inherited.task();
      if (!present.contains(task.type().qualifiedName())) {
        report.atGraph(
            message,
            report.graph(),
            member.type().nestedName(),
            report.place(task),
            task.type().nestedName());
        return true;
      }
    }
    return false;
  }
}
