package weft.processor.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import weft.processor.model.Graph;
import weft.processor.model.Mark;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Type;
import weft.processor.report.Message;

/** Works out the parameters of a graph: receivers, arguments, inputs and outputs. */
final class GraphSignature {
  private final Program program;
  private final GraphReport report;
  private final List<Parameter> parameters = new ArrayList<>();
  private final Map<String, Integer> slots = new HashMap<>();
  private final Set<String> clashing = new HashSet<>();
  private final Names names;
  private int varargsSlot = -1;

  GraphSignature(List<Unit> units, Program program, GraphReport report) {
    this.program = program;
    this.report = report;
    List<String> declared = new ArrayList<>();
    for (Unit unit : units) {
      for (Parameter parameter : unit.values()) {
        if (parameter.role() != Role.RECEIVER) {
          declared.add(unit.nameOf(parameter));
        }
      }
    }
    this.names = new Names(declared);
    for (boolean receivers : new boolean[] {true, false}) {
      for (Unit unit : units) {
        for (Parameter parameter : unit.values()) {
          if ((parameter.role() == Role.RECEIVER) == receivers) {
            add(unit, parameter);
          }
        }
      }
    }
  }

  private void add(Unit unit, Parameter parameter) {
    Integer slot = slots.putIfAbsent(unit.key(parameter), parameters.size());
    if (slot != null) {
      parameters.set(slot, merge(parameters.get(slot), parameter));
      return;
    }
    if (unit instanceof Unit.Single single && parameter.equals(single.task().varargs())) {
      varargsSlot = parameters.size();
    }
    String name =
        parameter.type() instanceof Type.Declared type && parameter.role() == Role.RECEIVER
            ? names.claim(Names.variable(type.ref().simpleName()))
            : unit.nameOf(parameter);
    parameters.add(
        new Parameter(
            name,
            parameter.type(),
            parameter.role() == Role.COUNT ? Role.ARGUMENT : parameter.role(),
            parameter.marks(),
            null,
            null,
            parameter.nullable(),
            parameter.site()));
  }

  private Parameter merge(Parameter first, Parameter next) {
    // Only a task's parameter gives a type to what each names.
    if (next.role() == Role.ELEMENTS) {
      boolean narrower =
          first.role() == Role.ELEMENTS && program.isAssignable(next.type(), first.type());
      return narrower ? next : first;
    }
    if (first.role() == Role.ELEMENTS) {
      return next.role() == Role.COUNT
          ? Parameter.implied(first.name(), next.type(), Role.ARGUMENT, Set.of(), null, next.site())
          : next;
    }
    Type type = first.type();
    if (type.hasWildcard() && program.isSubtype(next.type(), type)) {
      type = next.type();
    } else if (!type.text(true).equals(next.type().text(true))
        && !(next.type().hasWildcard() && program.isSubtype(type, next.type()))) {
      if (clashing.add(first.name())) {
        boolean alike = type.text(false).equals(next.type().text(false));
        report.at(
            next.site(),
            Message.PARAMETER_CLASH,
            report.graph(),
            first.name(),
            next.type().text(alike),
            report.subject(next.site()),
            type.text(alike),
            report.place(first.site()));
      }
      // Whichever of the two the caller passes, it is not reported as well.
      type = Type.Declared.OBJECT;
    }
    Set<Mark> marks = EnumSet.noneOf(Mark.class);
    marks.addAll(first.marks());
    marks.addAll(next.marks());
    return new Parameter(
        first.name(),
        type,
        first.role(),
        marks,
        null,
        null,
        next.nullable() == null ? null : first.nullable(),
        first.site());
  }

  /**
   * Adds a future of the caller's, and notes in its channel where it comes in.
   *
   * @param site where messages about it point if no task uses it
   */
  void addPort(Channel channel, Site site) {
    Role role = role(channel);
    List<Channel.End> ends = role == Role.INPUT ? channel.readers : channel.writers;
    ends = Lists.prefer(ends, end -> end.role() != Role.AFTER && end.role() != Role.SIGNAL);
    Role use = ends.isEmpty() ? Role.AFTER : ends.get(0).role();
    Set<Mark> marks =
        use == Role.AFTER
            ? Set.of(Mark.AFTER)
            : use == Role.SIGNAL ? Set.of(Mark.SIGNAL) : Set.of();
    channel.slot = parameters.size();
    parameters.add(
        Parameter.implied(
            names.claim(channel.link.variable()),
            channel.link.payload().type(),
            role,
            marks,
            channel.link,
            ends.isEmpty() ? site : ends.get(0).site()));
  }

  private static Role role(Channel port) {
    if (port.writers.isEmpty()) {
      return Role.INPUT;
    }
    if (port.returner() != null) {
      return Role.RETURNED_OUTPUT;
    }
    return port.readers.isEmpty() ? Role.OUTPUT : Role.SEALED_OUTPUT;
  }

  List<Parameter> parameters() {
    return List.copyOf(parameters);
  }

  boolean endsInVarargs() {
    return varargsSlot >= 0
        && varargsSlot == parameters.size() - 1
        && parameters.get(varargsSlot).type() instanceof Type.Array;
  }

  /** The parameter that supplies a unit's receiver, count or argument. */
  int slot(Unit unit, Parameter parameter) {
    return Objects.requireNonNull(slots.get(unit.key(parameter)));
  }

  /** The parameter that a step names, or {@link Graph#NONE} for the empty name. */
  int slot(String name) {
    return slots.getOrDefault(name, Graph.NONE);
  }
}
