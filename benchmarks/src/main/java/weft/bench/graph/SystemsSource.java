package weft.bench.graph;

import static weft.bench.graph.Sources.each;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * A frame as a game declares it: 240 different systems over 48 tables. Each system writes one table
 * and reads one to three. One in seven fills a future, and one in four reads an earlier one.
 *
 * <p>The frame's constructor takes the tables, a {@code long[][]}, and the rounds of {@link Work}.
 */
public final class SystemsSource {
  /** The number of systems. */
  public static final int SYSTEMS = 240;

  /** The number of tables. */
  public static final int TABLES = 48;

  private static final int NONE = -1;

  /** A future is known by the number of the system that fills it. */
  private record Declaration(int number, int writes, List<Integer> reads, int readsFuture) {
    boolean fillsFuture() {
      return number % 7 == 0;
    }

    boolean conflictsWith(Declaration other) {
      return writes == other.writes || reads.contains(other.writes) || other.reads.contains(writes);
    }

    /** The system's parameters or arguments, given a pattern for each kind. */
    String list(String written, String read, String filled, String received, String rounds) {
      List<String> items = new ArrayList<>(List.of(written.replace("#", "" + writes)));
      reads.forEach(table -> items.add(read.replace("#", "" + table)));
      if (fillsFuture()) {
        items.add(filled.replace("#", "" + number));
      }
      if (readsFuture != NONE) {
        items.add(received.replace("#", "" + readsFuture));
      }
      items.add(rounds);
      return String.join(", ", items);
    }
  }

  private final List<Declaration> systems = new ArrayList<>();

  /** Draws the frame, which is the same each time. */
  public SystemsSource() {
    var random = new SplittableRandom(1);
    for (int number = 0; number < SYSTEMS; number++) {
      List<Integer> tables =
          random.ints(0, TABLES).distinct().limit(random.nextInt(2, 5)).boxed().toList();
      int readsFuture = number % 4 == 3 ? 7 * random.nextInt((number - 1) / 7 + 1) : NONE;
      systems.add(
          new Declaration(number, tables.get(0), tables.subList(1, tables.size()), readsFuture));
    }
  }

  /** {@return the order that the declarations imply, for a peer that cannot read them} */
  public Precedence precedence() {
    List<Set<Integer>> waits = new ArrayList<>();
    for (Declaration system : systems) {
      Set<Integer> before = new HashSet<>();
      for (Declaration earlier : systems.subList(0, system.number)) {
        if (earlier.conflictsWith(system) || earlier.number == system.readsFuture) {
          before.add(earlier.number);
        }
      }
      waits.add(before);
    }
    return new Precedence(waits);
  }

  /** {@return the text of each class, by its name} */
  public Map<String, String> classes() {
    return Map.of("Systems", tasks(), "Main", main(), "Events", events());
  }

  private static String events() {
    return Sources.HEAD + "final class Events { long sum; void reset() { sum = 0; } }\n";
  }

  private String tasks() {
    return Sources.HEAD
        + "@TaskGraph final class Systems {\n"
        + each(0, SYSTEMS, "", number -> task(systems.get(number)))
        + "}\n";
  }

  private static String task(Declaration system) {
    String parameters =
        system.list(
            "@Writes long[] table#",
            "@Reads long[] table#",
            "@WriteFuture(\"events#\") Events out",
            "@ReadFuture(\"events#\") Events in",
            "int rounds");
    String own = "table" + system.writes + "[0]";
    String inputs =
        system.reads.stream().map(table -> " + table" + table + "[0]").collect(Collectors.joining())
            + (system.readsFuture == NONE ? "" : " + in.sum");
    return ("@Task static void system" + system.number + "(" + parameters + ") {\n")
        + (own + " = Work.on(" + own + " * " + (2 * system.number + 3) + inputs + ", rounds);\n")
        + (system.fillsFuture() ? "out.sum = " + own + ";\n" : "")
        + "}\n";
  }

  private String main() {
    return Sources.HEAD
        + "public final class Main implements GeneratedFrame {\n"
        + "private final int rounds;\n"
        + each(0, TABLES, "", table -> "private final long[] table" + table + ";\n")
        + each(0, SYSTEMS, "", number -> fieldsOf(systems.get(number)))
        + "public Main(long[][] tables, int rounds) {\nthis.rounds = rounds;\n"
        + each(0, TABLES, "", table -> "table" + table + " = tables[" + table + "];\n")
        + "}\n"
        + ("public void pushGraph(Frame frame) { Graph_Systems.push(frame, "
            + graphArguments()
            + "); }\n")
        + Sources.pushByHand(SYSTEMS, number -> push(systems.get(number)))
        + "public void run(int task) {\nswitch (task) {\n"
        + each(0, SYSTEMS, "", number -> "case " + number + " -> run" + number + "();\n")
        + "}\n}\n"
        + each(0, SYSTEMS, "", number -> call(systems.get(number)))
        + "}\n";
  }

  private static String fieldsOf(Declaration system) {
    return system.fillsFuture()
        ? "private final Events events# = new Events();\nprivate Future_Events future#;\n"
            .replace("#", "" + system.number)
        : "";
  }

  /** A graph takes its parameters in the order of their first declaration. */
  private String graphArguments() {
    return systems.stream()
        .flatMap(
            system ->
                List.of(system.list("table#", "table#", "", "", "rounds").split(", ", -1)).stream())
        .filter(name -> !name.isEmpty())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private static String push(Declaration system) {
    String arguments = system.list("table#", "table#", "future#", "future#", "rounds");
    return (system.fillsFuture()
            ? "future" + system.number + " = Future_Events.create(frame);\n"
            : "")
        + ("Tasks_Systems.pushSystem" + system.number + "(frame, " + arguments + ");");
  }

  private static String call(Declaration system) {
    String arguments = system.list("table#", "table#", "events#", "events#", "rounds");
    return ("private void run" + system.number + "() { ")
        + ("Systems.system" + system.number + "(" + arguments + "); }\n");
  }
}
