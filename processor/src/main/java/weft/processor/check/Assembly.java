package weft.processor.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Binding;
import weft.processor.model.ClassRef;
import weft.processor.model.FlatGraph;
import weft.processor.model.Graph;
import weft.processor.model.Link;
import weft.processor.model.Parameter;
import weft.processor.model.Site;
import weft.processor.model.Step;

/**
 * Connects units into a graph: that of a {@code @TaskGraph}, or the body of a repeated class. Each
 * stage of checks runs only if those before it found nothing.
 */
final class Assembly {
  private final ClassRef owner;
  private final List<Unit> units;
  private final GraphReport report;
  private final Channels channels;
  private final GraphSignature signature;
  private final Map<Integer, Binding> bindings = new HashMap<>();

  Assembly(
      ClassRef owner,
      List<Unit> units,
      List<Ports.Port> ports,
      FittingWriters fitting,
      Program program,
      GraphReport report) {
    this.owner = owner;
    this.units = units;
    this.report = report;
    this.channels = new Channels(units, fitting);
    this.signature = new GraphSignature(units, program, report);
    for (Ports.Port port : ports) {
      Channel channel = channels.shared(port.link());
      channel.port = port.list();
      signature.addPort(channel, Site.of(owner));
    }
  }

  List<Parameter> parameters() {
    return signature.parameters();
  }

  /**
   * Looks for the member that supplies each receiver and argument.
   *
   * @param element the name of a parameter that none supplies, or empty
   * @param to takes what is wrong
   */
  void bind(Binder binder, String element, GraphReport to) {
    List<Parameter> parameters = parameters();
    for (int slot = 0; slot < parameters.size(); slot++) {
      Parameter parameter = parameters.get(slot);
      boolean supplied = parameter.role().isFuture() || parameter.name().equals(element);
      Binding binding = supplied ? null : binder.bind(parameter, to);
      if (binding != null) {
        bindings.put(slot, binding);
      }
    }
  }

  /**
   * Checks the futures, and puts the units in order.
   *
   * @param sources the objects that the graph's push takes, if it has {@code from}
   * @param keepConflicts whether units that conflict must stay in the order of their declaration
   */
  Graph finish(List<Parameter> sources, boolean keepConflicts) {
    List<Graph.Node> nodes = new ArrayList<>();
    for (int index : order(keepConflicts)) {
      nodes.add(node(units.get(index)));
    }
    List<Graph.Future> futures = new ArrayList<>();
    for (Channel channel : channels.all()) {
      Channel.End returner = channel.returner();
      boolean returned = returner != null && units.get(returner.unit()) instanceof Unit.Single;
      futures.add(new Graph.Future(channel.link, channel.slot, returned));
    }
    return new Graph(
        owner,
        parameters(),
        sources.isEmpty() && signature.endsInVarargs(),
        sources,
        sources.isEmpty() ? Map.of() : bindings,
        Map.of(),
        futures,
        nodes,
        !report.failed());
  }

  private List<Integer> order(boolean keepConflicts) {
    FlowCheck flow = new FlowCheck(units, channels, report);
    if (!report.failed()) {
      flow.checkWriters();
    }
    if (report.failed()) {
      return List.of();
    }
    Conflicts conflicts = new Conflicts(units, this::identity);
    List<Integer> order = new Ordering(units, channels, conflicts, report).order(keepConflicts);
    if (!report.failed()) {
      flow.checkReaders();
    }
    return order;
  }

  private String identity(Unit unit, Parameter parameter) {
    Step step = unit.step();
    return step != null && unit.isElement(parameter)
        ? FlatGraph.elementsOf(Binding.identity(bindings, signature.slot(step.each())))
        : Binding.identity(bindings, signature.slot(unit, parameter));
  }

  private Graph.Node node(Unit unit) {
    List<Integer> operands = new ArrayList<>();
    for (Parameter parameter : unit.parameters()) {
      if (parameter.role().isFuture()) {
        operands.add(future(unit, parameter.requireLink()));
      } else {
        operands.add(unit.isElement(parameter) ? Graph.ELEMENT : signature.slot(unit, parameter));
      }
    }
    Step step = unit.step();
    int condition = step == null ? Graph.NONE : signature.slot(step.runIf());
    if (unit instanceof Unit.Whole whole) {
      int repetition = signature.slot(whole.step().times() + whole.step().each());
      return new Graph.Group(
          whole.step(), whole.body(), whole.declared(), operands, repetition, condition);
    }
    Unit.Single single = (Unit.Single) unit;
    int result = future(unit, single.task().result());
    return new Graph.Push(single.task(), operands, result, step, condition);
  }

  private int future(Unit unit, @Nullable Link link) {
    return link == null ? Graph.NONE : channels.of(unit, link).index;
  }
}
