package weft.processor.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Link;
import weft.processor.model.Method;
import weft.processor.model.Owner;
import weft.processor.model.Parameter;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.report.Message;
import weft.processor.report.Problem;

/**
 * Wires one {@code @TaskGraph}. Each stage of checks runs only if those before it found nothing.
 */
public final class GraphWiring {
  private final ClassRef owner;
  private final GraphDeclaration declaration;
  private final List<Owner> members;
  private final List<Task> tasks = new ArrayList<>();
  private final GraphReport report;

  /**
   * Prepares to wire a graph.
   *
   * @param members the class with the annotation, then those that it includes
   */
  public GraphWiring(List<Owner> members, Places places, List<Problem> problems) {
    Owner first = members.get(0);
    this.owner = first.type();
    this.declaration = Objects.requireNonNull(first.graph());
    this.members = members;
    this.report = new GraphReport(first, members, places, problems);
    for (Owner member : members) {
      tasks.addAll(member.tasks());
    }
  }

  /**
   * Checks and wires the graph.
   *
   * @param sound false if a mistake in a member was reported, so that more would only be noise
   */
  public Graph wire(boolean sound) {
    if (sound) {
      checkMembers();
    }
    boolean usable = sound && !report.failed();
    Channels channels = new Channels(tasks);
    GraphSignature signature = new GraphSignature(tasks, usable ? report : report.muted());
    signature.addPorts(declaration, channels, Site.of(owner));
    List<Parameter> parameters = signature.parameters();
    if (usable && !Parameter.fitOneMethod(parameters)) {
      report.atGraph(
          Message.TOO_MANY_PARAMETERS, report.graph() + ".push", Parameter.jvmSlots(parameters));
    }
    List<Graph.Step> steps = new ArrayList<>();
    if (usable && !report.failed()) {
      for (int index : checkFlow(channels)) {
        steps.add(step(tasks.get(index), channels, signature));
      }
    }
    List<Graph.Future> futures = new ArrayList<>();
    for (Channel channel : channels.all()) {
      futures.add(new Graph.Future(channel.link, channel.slot, channel.returner() != null));
    }
    return new Graph(
        owner, parameters, signature.endsInVarargs(), futures, steps, usable && !report.failed());
  }

  private void checkMembers() {
    for (Type included : declaration.include()) {
      if (!(included instanceof Type.Declared)) {
        report.atGraph(Message.INCLUDE_NOT_A_CLASS, report.graph(), included.text(false));
      }
    }
    for (Owner member : members) {
      if (!member.complete()) {
        report.atGraph(
            Message.INCLUDE_WITHOUT_STUBS,
            report.graph(),
            member.type().nestedName(),
            member.type().tasksClass().simpleName());
      }
    }
    for (Task task : tasks) {
      checkTask(task);
    }
    for (var ports : List.of(declaration.inputs(), declaration.outputs())) {
      for (var port : ports) {
        checkAccess(port.types(), Site.of(owner), owner.nestedName());
      }
    }
  }

  private void checkTask(Task task) {
    Method method = task.method();
    Site site = method.site();
    if (!method.typeParameters().isEmpty()) {
      report.at(site, Message.GENERIC_IN_GRAPH, report.subject(site), report.graph());
    } else if (!method.access().allows(task.packageName(), owner.packageName())) {
      report.at(site, Message.INACCESSIBLE_TASK, report.graph(), report.subject(site));
    } else {
      checkAccess(task.signatureTypes(), site, report.subject(site));
    }
  }

  private void checkAccess(List<Type> types, Site site, String subject) {
    for (Type type : types) {
      ClassRef hidden = type.inaccessibleFrom(owner.packageName());
      if (hidden != null) {
        report.at(site, Message.INACCESSIBLE_TYPE, subject, hidden.nestedName(), report.graph());
        return;
      }
    }
  }

  /** Returns the push order, or nothing after an error. */
  private List<Integer> checkFlow(Channels channels) {
    FlowCheck flow = new FlowCheck(tasks, channels, report);
    flow.checkWriters();
    if (report.failed()) {
      return List.of();
    }
    List<Integer> order = PushOrder.of(channels);
    if (order == null) {
      flow.reportCycles();
      return List.of();
    }
    if (!declaration.mayGoUnread()) {
      flow.checkReaders();
    }
    return order;
  }

  private static Graph.Step step(Task task, Channels channels, GraphSignature signature) {
    List<Integer> operands = new ArrayList<>();
    for (Parameter parameter : task.stubParameters()) {
      operands.add(
          parameter.role().isFuture()
              ? channels.of(parameter.requireLink()).index
              : signature.slot(task, parameter));
    }
    Link result = task.result();
    return new Graph.Step(task, operands, result == null ? Graph.NONE : channels.of(result).index);
  }
}
