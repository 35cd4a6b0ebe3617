package weft.processor.check;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Method;
import weft.processor.model.Names;
import weft.processor.model.Owner;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;
import weft.processor.model.Site;
import weft.processor.model.Step;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.report.Message;

/** Checks that what a {@code @TaskGraph} lists can be in a graph, and be used from its package. */
final class LineupCheck {
  private final ClassRef owner;
  private final GraphDeclaration declaration;
  private final Program program;
  private final GraphReport report;
  private final Set<ClassRef> hidden = new HashSet<>();

  LineupCheck(Owner owner, Program program, GraphReport report) {
    this.owner = owner.type();
    this.declaration = Objects.requireNonNull(owner.graph());
    this.program = program;
    this.report = report;
  }

  void check(Lineup lineup) {
    checkSources();
    for (Type included : declaration.include()) {
      if (!(included instanceof Type.Declared)) {
        report.atGraph(Message.INCLUDE_NOT_A_CLASS, report.graph(), included.text(false));
      }
    }
    for (Step step : declaration.steps()) {
      checkNames(step);
    }
    for (Owner member : lineup.owners()) {
      if (!member.complete()) {
        reportMissing(member.type(), member.type().tasksClass());
      }
    }
    lineup.tasks().forEach(this::checkTask);
    lineup.entries().forEach(this::checkEntry);
    for (List<Payload> ports : List.of(declaration.inputs(), declaration.outputs())) {
      for (Payload port : ports) {
        checkAccess(port.types(), Site.of(owner));
      }
    }
  }

  private void checkSources() {
    Set<String> seen = new HashSet<>();
    for (Type source : declaration.from()) {
      if (!(source instanceof Type.Declared)) {
        report.atGraph(Message.FROM_NOT_A_CLASS, report.graph(), source.text(false));
      } else if (!seen.add(source.text(true))) {
        report.atGraph(Message.REPEATED_SOURCE, report.graph(), source.text(false));
      } else {
        checkAccess(List.of(source), Site.of(owner));
      }
    }
  }

  private void checkNames(Step step) {
    for (String name : List.of(step.times(), step.each(), step.as(), step.runIf())) {
      if (!name.isEmpty() && !Names.isIdentifier(name)) {
        report.at(step.site(), Message.NOT_A_NAME, step.name(), name);
        return;
      }
    }
    if (!(step.type() instanceof Type.Declared)) {
      report.at(step.site(), Message.STEP_NOT_A_CLASS, step.name());
    } else if (!step.times().isEmpty() && !step.each().isEmpty()) {
      report.at(step.site(), Message.TIMES_AND_EACH, step.name());
    } else if (!step.each().isEmpty() && step.as().isEmpty()) {
      report.at(step.site(), Message.EACH_WITHOUT_AS, step.name(), step.each());
    } else if (step.each().isEmpty() && !step.as().isEmpty()) {
      report.at(step.site(), Message.AS_WITHOUT_EACH, step.name(), step.as());
    }
  }

  private void checkEntry(Lineup.Entry entry) {
    Step step = entry.step();
    Owner member = program.owner(((Type.Declared) step.type()).ref());
    Graph graph = entry.graph();
    if (member.graph() == null) {
      if (entry.tasks().isEmpty() && member.inherited().isEmpty() && member.complete()) {
        report.at(step.site(), Message.EMPTY_STEP, step.name());
      }
      entry.tasks().forEach(this::checkTask);
    } else if (graph == null) {
      report.at(step.site(), Message.GRAPH_IN_ITSELF, step.name(), report.graph());
    } else if (!graph.valid()) {
      reportMissing(member.type(), member.type().graphClass());
    } else {
      checkAccess(List.of(step.type()), step.site());
      for (Parameter parameter : graph.parameters()) {
        checkAccess(List.of(parameter.type()), parameter.site());
      }
    }
  }

  private void reportMissing(ClassRef member, ClassRef generated) {
    report.atGraph(
        Message.INCLUDE_WITHOUT_STUBS, report.graph(), member.nestedName(), generated.simpleName());
  }

  private void checkTask(Task task) {
    Method method = task.method();
    Site site = method.site();
    Parameter receiver = task.receiver();
    if (!method.typeParameters().isEmpty()
        || (receiver != null && ((Type.Declared) receiver.type()).isRaw())) {
      report.at(site, Message.GENERIC_IN_GRAPH, report.subject(site), report.graph());
    } else if (!method.access().allows(task.packageName(), owner.packageName())) {
      report.at(site, Message.INACCESSIBLE_TASK, report.graph(), report.subject(site));
    } else {
      // The stubs are only as visible as the class that declares the task, which may be a base.
      checkAccess(List.of(Type.Declared.of(method.owner())), site);
      checkAccess(task.signatureTypes(), site);
    }
  }

  private void checkAccess(List<Type> types, Site site) {
    for (Type type : types) {
      ClassRef found = type.inaccessibleFrom(owner.packageName());
      if (found != null) {
        if (hidden.add(found)) {
          report.at(
              site,
              Message.INACCESSIBLE_TYPE,
              report.subject(site),
              found.nestedName(),
              report.graph());
        }
        return;
      }
    }
  }
}
