package weft.processor.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Binding;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Property;
import weft.processor.model.Role;
import weft.processor.model.Type;
import weft.processor.report.Message;

/** Finds, in the {@code from} classes of a graph, the member that supplies each parameter. */
final class Binder {
  private final Program program;
  private final String packageName;
  private final List<Parameter> sources;

  /** Each member of each source, accessible or not. */
  private final List<Binding> members = new ArrayList<>();

  /** The same, by how they are written: {@code getScore()}. */
  private final Map<String, List<Binding>> byUse = new HashMap<>();

  Binder(List<Parameter> sources, String packageName, Program program) {
    this.program = program;
    this.packageName = packageName;
    this.sources = sources;
    for (Parameter source : sources) {
      List<Property> properties =
          source.type() instanceof Type.Declared type ? program.properties(type.ref()) : List.of();
      for (Property property : properties) {
        Binding binding = new Binding(source, property);
        members.add(binding);
        byUse.computeIfAbsent(property.member().use(), use -> new ArrayList<>()).add(binding);
      }
    }
  }

  /** The objects that the graph's push takes. */
  List<Parameter> sources() {
    return sources;
  }

  /** What supplies a parameter of the graph, or null if that has been reported. */
  @Nullable Binding bind(Parameter parameter, GraphReport report) {
    return parameter.role() == Role.RECEIVER
        ? receiver(parameter, report)
        : named(parameter, report);
  }

  private @Nullable Binding named(Parameter parameter, GraphReport report) {
    List<Binding> all = namesakes(parameter.name());
    List<Binding> usable = all.stream().filter(this::isUsable).toList();
    List<Binding> rivals = firstOfEach(usable, binding -> binding.source().name());
    if (rivals.size() > 1) {
      return refuse(parameter, report, Message.BOUND_TWICE, list(rivals));
    }
    for (Binding binding : usable.isEmpty() ? itself(parameter.name()) : usable) {
      // What each names is checked once its element is known.
      if (parameter.role() == Role.ELEMENTS
          || program.isAssignable(binding.type(), parameter.type())) {
        return binding;
      }
    }
    if (!usable.isEmpty()) {
      Binding first = usable.get(0);
      boolean alike = first.type().text(false).equals(parameter.type().text(false));
      return refuse(
          parameter,
          report,
          Message.WRONG_MEMBER_TYPE,
          parameter.type().text(alike),
          first.describe(),
          first.type().text(alike));
    }
    boolean namedByStep = parameter.site().method().isEmpty();
    Message missing = namedByStep ? Message.NO_MEMBER_FOR_STEP : Message.NO_MEMBER;
    return all.isEmpty()
        ? refuse(parameter, report, missing, classes(), nearMatches(parameter))
        : refuseUnusable(parameter, report, all.get(0));
  }

  /** The members that stand for a name: source by source, the best first. */
  private List<Binding> namesakes(String name) {
    String capital = Names.capitalize(name);
    List<Binding> found = new ArrayList<>();
    for (String use : List.of(name + "()", "get" + capital + "()", "is" + capital + "()", name)) {
      found.addAll(byUse.getOrDefault(use, List.of()));
    }
    found.sort(Comparator.comparingInt(member -> sources.indexOf(member.source())));
    return found;
  }

  private List<Binding> itself(String name) {
    return objects().stream().filter(object -> object.source().name().equals(name)).toList();
  }

  private List<Binding> objects() {
    return sources.stream().map(source -> new Binding(source, null)).toList();
  }

  /** One of the very class comes before one of a subclass, and an object before its members. */
  private @Nullable Binding receiver(Parameter parameter, GraphReport report) {
    Type type = parameter.type();
    Predicate<Binding> exact = binding -> binding.type().text(true).equals(type.text(true));
    List<Binding> fitting = new ArrayList<>(objects());
    members.stream()
        .filter(member -> !property(member).isStatic())
        .sorted(Comparator.comparing(member -> !property(member).isMethod()))
        .forEach(fitting::add);
    fitting.removeIf(
        binding ->
            !(binding.type() instanceof Type.Declared)
                || !program.isAssignable(binding.type().erased(), type));
    List<Binding> usable = fitting.stream().filter(this::isUsable).toList();
    usable = Lists.prefer(usable, exact);
    usable = Lists.prefer(usable, binding -> binding.property() == null);
    usable = firstOfEach(usable, Binding::key);
    if (usable.size() == 1) {
      return usable.get(0);
    }
    if (usable.size() > 1) {
      return refuse(parameter, report, Message.MANY_RECEIVERS, type.text(false), list(usable));
    }
    return fitting.isEmpty()
        ? refuse(parameter, report, Message.NO_RECEIVER, type.text(false), classes())
        : refuseUnusable(parameter, report, fitting.get(0));
  }

  private static List<Binding> firstOfEach(List<Binding> all, Function<Binding, String> key) {
    Map<String, Binding> first = new LinkedHashMap<>();
    all.forEach(binding -> first.putIfAbsent(key.apply(binding), binding));
    return List.copyOf(first.values());
  }

  private boolean isUsable(Binding binding) {
    Property property = binding.property();
    return property == null
        || (property.member().isAccessibleFrom(packageName) && property.thrown().isEmpty());
  }

  private static Property property(Binding member) {
    return Objects.requireNonNull(member.property());
  }

  /** Those of a similar name, or else the one of the parameter's type. */
  private String nearMatches(Parameter parameter) {
    List<Binding> usable =
        firstOfEach(members.stream().filter(this::isUsable).toList(), Binding::key);
    Type type = parameter.type();
    List<Binding> near =
        NearMatches.of(
            parameter.name(),
            usable,
            member -> property(member).name(),
            member ->
                !(type instanceof Type.Primitive)
                    && member.type().text(true).equals(type.text(true)));
    return Message.nearMatches(near.stream().map(Binding::describe).toList());
  }

  private String classes() {
    return String.join(" or ", sources.stream().map(source -> source.type().text(false)).toList());
  }

  private static String list(List<Binding> bindings) {
    return String.join(" or ", bindings.stream().map(Binding::describe).toList());
  }

  private @Nullable Binding refuseUnusable(
      Parameter parameter, GraphReport report, Binding member) {
    Property property = property(member);
    return property.member().isAccessibleFrom(packageName)
        ? refuse(parameter, report, Message.THROWING_MEMBER, member.describe(), property.thrown())
        : refuse(parameter, report, Message.INACCESSIBLE_MEMBER, member.describe(), report.graph());
  }

  /** Each of these messages begins with who needs the parameter, and with its name. */
  private static @Nullable Binding refuse(
      Parameter parameter, GraphReport report, Message message, String... details) {
    List<String> arguments = new ArrayList<>(List.of(details));
    arguments.addAll(0, List.of(report.subject(parameter.site()), parameter.name()));
    report.at(parameter.site(), message, arguments.toArray());
    return null;
  }
}
