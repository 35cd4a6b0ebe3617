package weft.processor.wiring;

import com.sun.source.tree.IdentifierTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;
import weft.processor.report.Message;

/** Gathers all that reaches each use in a body, then reports what is wrong on every path. */
final class Findings {
  /** A use, the uses of its push, and the states in which its future arrives. */
  private record Arrival(Use use, List<Use> push, Set<Fact> facts) {}

  private final Reporter reporter;
  private final Map<Use, Arrival> arrivals = new LinkedHashMap<>();
  private final Map<Origin, String> variableNames = new LinkedHashMap<>();
  private final Map<Origin, Set<Use>> writers = new HashMap<>();
  private final Set<Origin> read = new HashSet<>();

  /** Futures to say no more about: they escaped, or have had their one message. */
  private final Set<Origin> settled = new HashSet<>();

  Findings(Reporter reporter) {
    this.reporter = reporter;
  }

  void stored(Element variable, List<Fact> facts) {
    origins(facts)
        .forEach(origin -> variableNames.putIfAbsent(origin, variable.getSimpleName().toString()));
  }

  void escaped(List<Fact> facts) {
    settled.addAll(origins(facts));
  }

  void consulted(List<Fact> facts) {
    read.addAll(origins(facts));
  }

  void reached(Use use, List<Use> push, List<Fact> facts) {
    arrivals
        .computeIfAbsent(use, unused -> new Arrival(use, push, new HashSet<>()))
        .facts()
        .addAll(facts);
    if (use.role().seals()) {
      consulted(facts);
    }
    if (use.role().writes()) {
      origins(facts)
          .forEach(
              origin -> writers.computeIfAbsent(origin, unused -> new LinkedHashSet<>()).add(use));
    }
  }

  void report() {
    boolean wrong = false;
    for (Arrival arrival : arrivals.values()) {
      List<Origin> origins = origins(arrival.facts());
      if (!origins.isEmpty()
          && arrival.facts().stream()
              .allMatch(fact -> fact.origin() != null && !settled.contains(fact.origin()))
          && reportError(arrival, reporter.first(origins, Origin::call))) {
        settled.addAll(origins);
        wrong = true;
      }
    }
    // Beside an error, an unread future is mostly the other half of the same mistake.
    if (!wrong) {
      variableNames.forEach(this::reportIfUnread);
    }
  }

  private boolean reportError(Arrival arrival, Origin origin) {
    Use use = arrival.use();
    String future = describe(use, origin);
    for (Use other : arrival.push()) {
      if (use.role().writes() != other.role().writes()
          && arrival.facts().stream().allMatch(fact -> fact.holders().contains(other.argument()))) {
        Use writer = use.role().writes() ? use : other;
        Use reader = use.role().writes() ? other : use;
        reporter.error(
            use,
            Message.WIRED_SELF_DEPENDENCY,
            use.by(),
            reader.role().verb(),
            writer.role().verb(),
            future);
        return true;
      }
    }
    if (use.role().needsWriter() && arrival.facts().stream().noneMatch(Fact::written)) {
      reportNoWriter(use, origin, future);
      return true;
    }
    if (use.role().writes() && arrival.facts().stream().allMatch(Fact::sealed)) {
      reportSealed(arrival, origin, future);
      return true;
    }
    return false;
  }

  private void reportNoWriter(Use use, Origin origin, String future) {
    Use writer = firstWriter(origin);
    if (writer == null) {
      reporter.error(
          use,
          Message.WIRED_NO_WRITER,
          use.by(),
          use.role().verb(),
          future,
          reporter.place(origin.call()),
          use.role() == Use.Role.AFTER ? "signals or writes" : "writes");
    } else {
      reporter.error(
          use,
          Message.WIRED_WRITER_ELSEWHERE,
          use.by(),
          use.role().verb(),
          future,
          writer.by(),
          reporter.place(writer.argument()),
          writer.role().verb());
    }
  }

  private void reportSealed(Arrival arrival, Origin origin, String future) {
    Use use = arrival.use();
    List<Use> sealers =
        arrival.facts().stream().map(Fact::sealedBy).filter(Objects::nonNull).toList();
    if (sealers.isEmpty()) {
      reporter.error(
          use,
          Message.WIRED_WRITE_TO_RESULT,
          use.by(),
          use.role().verb(),
          future,
          origin.by(),
          reporter.place(origin.call()),
          origin.type());
    } else {
      Use sealer = reporter.first(sealers, Use::argument);
      reporter.error(
          use,
          Message.WIRED_WRITE_AFTER_READ,
          use.by(),
          use.role().verb(),
          future,
          sealer.by(),
          reporter.place(sealer.argument()));
    }
  }

  /** A wrapped object and a returned value may be wanted without anything reading the future. */
  private void reportIfUnread(Origin origin, String variable) {
    Use writer = firstWriter(origin);
    if (writer != null
        && origin.kind() == Origin.Kind.CREATED
        && !read.contains(origin)
        && !settled.contains(origin)) {
      reporter.warning(
          origin.call(),
          Message.WIRED_UNREAD_FUTURE,
          writer.by(),
          writer.role().verb(),
          describe(variable, origin));
    }
  }

  private @Nullable Use firstWriter(Origin origin) {
    return writers.getOrDefault(origin, Set.of()).stream().findFirst().orElse(null);
  }

  private String describe(Use use, Origin origin) {
    String name =
        ControlFlow.withoutParentheses(use.argument()) instanceof IdentifierTree variable
            ? variable.getName().toString()
            : variableNames.get(origin);
    return name == null ? "a " + origin.type() : describe(name, origin);
  }

  private static String describe(String variable, Origin origin) {
    return origin.type() + " '" + variable + "'";
  }

  private static List<Origin> origins(Iterable<Fact> facts) {
    List<Origin> origins = new ArrayList<>();
    for (Fact fact : facts) {
      if (fact.origin() != null) {
        origins.add(fact.origin());
      }
    }
    return origins;
  }
}
