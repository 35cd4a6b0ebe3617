package weft.processor.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Names;
import weft.processor.model.Owner;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.model.Site;
import weft.processor.model.Step;
import weft.processor.model.Type;
import weft.processor.report.Message;
import weft.processor.report.Problem;

/** Checks and wires one {@code @TaskGraph}. */
public final class GraphWiring {
  /** A push reads its members in one method, whose size the JVM limits. */
  private static final int MOST_PARAMETERS = 2500;

  private final Owner owner;
  private final GraphDeclaration declaration;
  private final Program program;
  private final Lineup lineup;
  private final GraphReport report;
  private final Binder binder;
  private FittingWriters fitting = FittingWriters.NONE;

  private GraphWiring(Owner owner, Program program, Places places, List<Problem> problems) {
    this.owner = owner;
    this.declaration = Objects.requireNonNull(owner.graph());
    this.program = program;
    this.lineup = new Lineup(owner, program);
    GraphReport loud = new GraphReport(owner, program, places, problems);
    boolean sound = owner.isResolved() && lineup.isSound();
    if (sound) {
      new LineupCheck(owner, program, loud).check(lineup);
    }
    // After a mistake in its parts, the rest is worked out only for the signature of its push.
    this.report = sound && !loud.failed() ? loud : loud.muted();
    this.binder = new Binder(sources(), owner.type().packageName(), program);
  }

  /** Wires the graph of a class, and adds its problems to a list. */
  public static Graph wire(Owner owner, Program program, Places places, List<Problem> problems) {
    return new GraphWiring(owner, program, places, problems).wire();
  }

  private List<Parameter> sources() {
    List<Parameter> sources = new ArrayList<>();
    Names names = new Names(List.of());
    for (Type type : declaration.from()) {
      String name = type instanceof Type.Declared declared ? declared.ref().simpleName() : "source";
      sources.add(
          Parameter.implied(
              names.claim(Names.variable(name)),
              type,
              Role.SOURCE,
              Set.of(),
              null,
              Site.of(owner.type())));
    }
    return sources;
  }

  private Graph wire() {
    if (!report.failed()) {
      IncludeCheck.check(owner, program, report);
    }
    // Which futures a step has to itself depends on all the others, so they are first seen as one.
    List<Unit> loose = looseUnits();
    fitting = FittingWriters.of(loose, declaration.inputs(), program);
    Channels channels = new Channels(loose, fitting);
    List<Ports.Port> ports = Ports.of(declaration, channels, report);
    Set<String> ownFutures = ownFutures(loose, channels);

    Assembly assembly =
        new Assembly(owner.type(), units(ownFutures), ports, fitting, program, report);
    List<Parameter> sources = binder.sources();
    if (!sources.isEmpty() && !report.failed()) {
      assembly.bind(binder, "", report);
    }
    if (sources.isEmpty() && !Parameter.fitOneMethod(assembly.parameters())) {
      report.atGraph(
          Message.GRAPH_TOO_WIDE, report.graph(), Parameter.jvmSlots(assembly.parameters()));
    } else if (assembly.parameters().size() > MOST_PARAMETERS) {
      report.atGraph(
          Message.TOO_MANY_MEMBERS, report.graph(), assembly.parameters().size(), MOST_PARAMETERS);
    }
    Graph graph = assembly.finish(sources, !declaration.steps().isEmpty());
    if (graph.valid()) {
      graph = graph.withIndexings(new FlatCheck(graph, program, report).check());
    }
    return report.failed() ? graph.refused() : graph;
  }

  /** The units as if no step repeated. */
  private List<Unit> looseUnits() {
    List<Unit> units = new ArrayList<>();
    lineup.tasks().forEach(task -> units.add(new Unit.Single(task)));
    lineup.entries().forEach(entry -> units.addAll(unitsOf(entry, Set.of())));
    return units;
  }

  private static List<Unit> unitsOf(Lineup.Entry entry, Set<String> ownFutures) {
    Graph graph = entry.graph();
    return graph != null
        ? List.of(new Unit.Whole(entry.step(), graph, true))
        : entry.tasks().stream()
            .<Unit>map(task -> new Unit.Single(task, entry.step(), ownFutures))
            .toList();
  }

  /** The keys of the futures that each step among their users has to itself. */
  private static Set<String> ownFutures(List<Unit> units, Channels channels) {
    Set<String> keys = new HashSet<>();
    for (Channel channel : channels.all()) {
      if (channel.port.isEmpty() && isOwn(channel, units)) {
        keys.add(channel.link.key());
      }
    }
    return keys;
  }

  /** Whether only one plain class uses a future, or subclasses that inherit all of its uses. */
  private static boolean isOwn(Channel channel, List<Unit> units) {
    Map<String, Set<Site>> usesByClass = new HashMap<>();
    for (Channel.End end :
        Stream.concat(channel.writers.stream(), channel.readers.stream()).toList()) {
      if (!(units.get(end.unit()) instanceof Unit.Single single) || single.step() == null) {
        return false;
      }
      usesByClass
          .computeIfAbsent(single.step().type().text(true), type -> new HashSet<>())
          .add(end.site());
    }
    return Set.copyOf(usesByClass.values()).size() == 1;
  }

  private List<Unit> units(Set<String> ownFutures) {
    List<Unit> units = new ArrayList<>();
    lineup.tasks().forEach(task -> units.add(new Unit.Single(task)));
    for (Lineup.Entry entry : lineup.entries()) {
      if (entry.graph() == null && entry.step().repeats()) {
        units.add(new Unit.Whole(entry.step(), body(entry, ownFutures), false));
      } else {
        units.addAll(unitsOf(entry, ownFutures));
      }
    }
    for (Unit unit : units) {
      if (unit instanceof Unit.Whole whole) {
        checkElement(whole);
      }
    }
    return units;
  }

  /** One instance of a repeated class, as a graph whose ports are the futures that it shares. */
  private Graph body(Lineup.Entry entry, Set<String> ownFutures) {
    List<Unit> units = entry.tasks().stream().<Unit>map(Unit.Single::new).toList();
    List<Ports.Port> ports =
        new Channels(units, fitting)
            .all().stream()
                .filter(channel -> !ownFutures.contains(channel.link.key()))
                .map(channel -> new Ports.Port(channel.link, channel.writers.isEmpty()))
                .toList();
    ClassRef type = ((Type.Declared) entry.step().type()).ref();
    Assembly assembly = new Assembly(type, units, ports, fitting, program, report);
    // Only to learn which parameters are one object. The outer graph reports what is unbound.
    assembly.bind(binder, entry.step().as(), report.muted());
    return assembly.finish(List.of(), true);
  }

  private void checkElement(Unit.Whole unit) {
    Step step = unit.step();
    if (step.as().isEmpty() || unit.parameters().stream().anyMatch(unit::isElement)) {
      return;
    }
    List<String> names =
        unit.parameters().stream()
            .filter(parameter -> !parameter.role().isFuture())
            .map(Parameter::name)
            .toList();
    List<String> near = NearMatches.of(step.as(), names, name -> name, name -> names.size() == 1);
    report.at(step.site(), Message.NO_ELEMENT, step.name(), step.as(), Message.nearMatches(near));
  }
}
