package weft.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import weft.bench.build.CompileCost;
import weft.bench.graph.Build;
import weft.bench.graph.CostGraph;
import weft.bench.load.LoadReport;

/**
 * Prints the tables. Each round forks one JVM for each cell, a row's sides next to each other and
 * in alternating order, so that a machine's slow minute falls on all of them.
 */
@Command(
    name = "java -jar benchmarks.jar",
    description = "Measures Weft beside its peers, and prints Markdown tables.",
    sortOptions = false,
    subcommands = {CompileCost.class, LoadReport.class})
public final class Report implements Callable<Integer> {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final List<Row> SECOND_JVM_ROWS =
      List.of(Row.SYSTEMS_EMPTY, Row.GAME, Row.MESH_EMPTY, Row.FIBER);

  @Mixin private final Selection selection = new Selection();

  @Option(
      names = "--against",
      paramLabel = "BUILD",
      description =
          "Also measures Weft's sides on another build: a checkout after mvn package, or a class path with its runtime and its processor.")
  private @Nullable String against;

  @Option(names = "--short", description = "Two rounds, and by default only Weft and its rival.")
  private boolean brief;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "Rounds. Default: 3, and 2 for figures on which no close limit is judged.")
  private @Nullable Integer forks;

  @Option(
      names = "--warmup",
      paramLabel = "MS",
      description =
          "The most for each fork; it ends once the JIT is quiet. Default: ${DEFAULT-VALUE}.")
  private int warmUpMillis = WarmUp.DEFAULT_LIMIT_MILLIS;

  @Option(
      names = "--age",
      paramLabel = "MS",
      description =
          "How old a JVM is when the SYSTEMS rows are measured. Default: ${DEFAULT-VALUE}.")
  private int ageMillis = 5_000;

  @Option(names = "--time", paramLabel = "MS", description = "For each fork. Default: 400.")
  private int measureMillis = 400;

  @Option(
      names = "--also-java",
      paramLabel = "PROGRAM",
      description = "Another JDK's java, for some rows of Weft and its rival, or those asked for.")
  private @Nullable String secondJava;

  @Option(names = "--jvm-arg", paramLabel = "ARG", description = "Passed to each fork.")
  private List<String> jvmArgs = new ArrayList<>();

  @Option(names = "--help", usageHelp = true, description = "Prints this.")
  @SuppressWarnings("UnusedVariable") // Read by picocli.
  private boolean help;

  private Report() {}

  /**
   * Runs the report.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Report()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException, RunnerException {
    Map<String, CostGraph> graphs;
    Map<String, String> versions = new LinkedHashMap<>();
    List<Cell> cells;
    try {
      selection.check();
      graphs = selection.graphs();
      cells = cells(List.copyOf(graphs.keySet()));
      for (String java : cells.stream().map(Cell::java).distinct().toList()) {
        versions.put(java, version(java));
      }
    } catch (IOException e) {
      System.err.println(e.getMessage());
      return CommandLine.ExitCode.USAGE;
    }
    Results results;
    try (var tasks = new CompiledTasks(graphs)) {
      results = measure(cells, new Forks(warmUpMillis, measureMillis, ageMillis, jvmArgs, tasks));
    }
    var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    versions.forEach(
        (java, version) -> {
          out.printf("%n## %s, %d cores%n", version, Runtime.getRuntime().availableProcessors());
          print(cells.stream().filter(cell -> cell.java().equals(java)).toList(), results, out);
        });
    return CommandLine.ExitCode.OK;
  }

  private int rounds() {
    return forks != null ? forks : brief ? 2 : 3;
  }

  private List<Cell> cells(List<String> graphs) throws IOException {
    if (rounds() < 1 || warmUpMillis < 10 || measureMillis < 10 || ageMillis < 10) {
      throw new IOException(
          "--forks must be at least 1, and --warmup, --age and --time at least 10.");
    }
    List<Cell> own = new ArrayList<>(selection.cells(JAVA, graphs, List.of(Row.values()), brief));
    if (secondJava != null) {
      own.addAll(selection.cells(secondJava, graphs, SECOND_JVM_ROWS, true));
    }
    if (own.isEmpty()) {
      throw new IOException("None of those sides runs any of those rows.");
    }
    Build other = against == null ? null : Build.at(against);
    List<Cell> cells = new ArrayList<>();
    for (Cell cell : own) {
      cells.add(cell);
      if (other != null && cell.side().isWeft()) {
        cells.add(cell.with(other));
      }
    }
    return cells;
  }

  private Results measure(List<Cell> cells, Forks fork)
      throws IOException, InterruptedException, RunnerException {
    long start = System.nanoTime();
    var results = new Results();
    List<Cell> order = new ArrayList<>(cells);
    for (int round = 1; round <= rounds(); round++) {
      for (Cell cell : order) {
        boolean everyRound = forks != null || (cell.isJudged() && cell.java().equals(JAVA));
        if (everyRound || round == 1 || round == rounds()) {
          double seconds = (System.nanoTime() - start) / 1e9;
          System.err.printf(
              Locale.ROOT, "%5.1f s, round %d of %d: %s%n", seconds, round, rounds(), cell);
          fork.measure(cell, results);
        }
      }
      Collections.reverse(order);
    }
    return results;
  }

  /** Prints the tables of one JDK. */
  private void print(List<Cell> cells, Results results, PrintWriter out) {
    out.println("\nA figure is the median of its forks; in brackets, the least and the greatest.");
    List<Cell> own = cells.stream().filter(cell -> cell.build().equals(Build.OWN)).toList();
    new DeclaredTables(results, own).print(out, ageMillis);
    List<Cell> wired = own.stream().filter(cell -> !cell.row().isGenerated()).toList();
    for (int threads : wired.stream().map(Cell::threads).distinct().toList()) {
      out.printf("%n## Frames wired at run time, %d threads%n", threads);
      new Tables(results, cells.get(0).java(), threads).print(out);
    }
    var builds =
        new Table(
            "Beside " + against + ": microseconds a frame; in ORDER, length over the lower bound",
            "Row and side",
            "This build",
            "The other",
            "This over the other");
    for (Cell other : cells.stream().filter(cell -> !own.contains(cell)).toList()) {
      Cell cell = other.with(Build.OWN);
      builds.add(
          cell.toString(),
          results.headline(cell),
          results.headline(other),
          Table.ratio(results.over(cell, other)));
    }
    builds.print(out);
  }

  private static String version(String java) throws IOException {
    Process process = new ProcessBuilder(java, "--version").start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return output.lines().findFirst().orElse(java);
  }
}
