package weft.processor.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Link;
import weft.processor.model.Mark;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.report.Message;

/** Works out what a graph's push takes: receivers, arguments, inputs and outputs. */
final class GraphSignature {
  private final GraphReport report;
  private final List<Parameter> parameters = new ArrayList<>();
  private final Map<String, Integer> slots = new HashMap<>();
  private final Set<String> clashing = new HashSet<>();
  private final Set<String> misListed = new HashSet<>();
  private final Names names;
  private int varargsSlot = -1;

  GraphSignature(List<Task> tasks, GraphReport report) {
    this.report = report;
    List<String> declared = new ArrayList<>();
    for (Task task : tasks) {
      for (Parameter parameter : task.stubParameters()) {
        if (isArgument(parameter)) {
          declared.add(key(task, parameter));
        }
      }
    }
    this.names = new Names(declared);
    for (Task task : tasks) {
      Parameter receiver = task.receiver();
      if (receiver != null) {
        add(task, receiver);
      }
    }
    for (Task task : tasks) {
      for (Parameter parameter : task.stubParameters()) {
        if (isArgument(parameter)) {
          add(task, parameter);
        }
      }
    }
  }

  private static boolean isArgument(Parameter parameter) {
    return parameter.role() == Role.ARGUMENT || parameter.role() == Role.COUNT;
  }

  /** Equal for parameters that the graph takes as one. */
  private static String key(Task task, Parameter parameter) {
    return switch (parameter.role()) {
      case RECEIVER -> task.method().owner().qualifiedName() + ".this";
      case COUNT -> task.method().name() + "Count";
      default -> parameter.name();
    };
  }

  private void add(Task task, Parameter parameter) {
    String key = key(task, parameter);
    Integer slot = slots.putIfAbsent(key, parameters.size());
    if (slot != null) {
      parameters.set(slot, merge(parameters.get(slot), parameter));
      return;
    }
    if (parameter.equals(task.varargs())) {
      varargsSlot = parameters.size();
    }
    boolean receiver = parameter.role() == Role.RECEIVER;
    parameters.add(
        new Parameter(
            receiver ? names.claim(Names.variable(task.method().owner().simpleName())) : key,
            parameter.type(),
            receiver ? Role.RECEIVER : Role.ARGUMENT,
            parameter.marks(),
            null,
            null,
            parameter.nullable(),
            parameter.site()));
  }

  private Parameter merge(Parameter first, Parameter next) {
    Type type = first.type();
    if (!type.text(true).equals(next.type().text(true))) {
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

  /** Adds the caller's futures, and notes in their channels where they come in. */
  void addPorts(GraphDeclaration declaration, Channels channels, Site site) {
    addPorts(declaration.inputs(), "inputs", channels, site);
    addPorts(declaration.outputs(), "outputs", channels, site);
  }

  private void addPorts(List<Payload> literals, String port, Channels channels, Site site) {
    List<String> keys = literals.stream().map(Payload::key).toList();
    for (int i = 0; i < keys.size(); i++) {
      int mentions = Collections.frequency(keys.subList(i, keys.size()), keys.get(i));
      addPort(find(literals.get(i), mentions, channels, port), port, site);
    }
  }

  /**
   * A class literal has neither type arguments nor a name, so it may fit several futures.
   *
   * @param mentions how often it is listed, from here on
   */
  private Channel find(Payload literal, int mentions, Channels channels, String port) {
    String type = literal.type().text(true);
    List<Channel> fitting =
        channels.all().stream()
            .filter(channel -> channel.link.payload().type().erased().text(true).equals(type))
            .toList();
    if (fitting.isEmpty()) {
      return channels.of(Link.to(literal));
    }
    fitting = prefer(fitting, channel -> channel.port.isEmpty());
    fitting = prefer(fitting, channel -> channel.writers.isEmpty() == port.equals("inputs"));
    fitting = prefer(fitting, channel -> channel.link.name().isEmpty());
    if (fitting.size() > mentions && port.equals("outputs")) {
      fitting = prefer(fitting, channel -> channel.readers.isEmpty());
    }
    if (fitting.size() > mentions && misListed.add(type)) {
      List<String> choices = fitting.stream().map(channel -> channel.link.describe()).toList();
      report.atGraph(
          Message.AMBIGUOUS_PORT,
          literal.type().text(false),
          port,
          report.graph(),
          String.join(" or ", choices));
    }
    return fitting.get(0);
  }

  private static List<Channel> prefer(List<Channel> all, Predicate<Channel> test) {
    List<Channel> preferred = all.stream().filter(test).toList();
    return preferred.isEmpty() ? all : preferred;
  }

  private void addPort(Channel channel, String port, Site site) {
    String type = channel.link.payload().type().erased().text(true);
    if (!channel.port.isEmpty() && misListed.add(type)) {
      report.atGraph(Message.REPEATED_PORT, report.graph(), channel.literal());
    }
    channel.port = port;
    channel.slot = parameters.size();
    parameters.add(
        Parameter.implied(
            names.claim(channel.link.variable()),
            channel.link.payload().type(),
            role(channel),
            Set.of(),
            channel.link,
            site));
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

  /** The parameter that supplies a task's receiver, count or argument. */
  int slot(Task task, Parameter parameter) {
    return Objects.requireNonNull(slots.get(key(task, parameter)));
  }
}
