package weft.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import weft.bench.build.CompileCost;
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
  private static final List<Row> SECOND_JVM_ROWS = List.of(Row.GAME, Row.MESH_EMPTY, Row.FIBER);

  @Option(
      names = "--rows",
      split = ",",
      paramLabel = "ROW",
      description = "Default: all of ${COMPLETION-CANDIDATES}.")
  private List<Row> rows = new ArrayList<>();

  @Option(
      names = "--sides",
      split = ",",
      paramLabel = "SIDE",
      description = "Default: those usual in each row, of ${COMPLETION-CANDIDATES}.")
  private List<Side> sides = new ArrayList<>();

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
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> javas = secondJava == null ? List.of(java) : List.of(java, secondJava);
    List<String> versions = new ArrayList<>();
    List<Cell> cells = new ArrayList<>(cells(java, List.of(Row.values()), brief));
    if (secondJava != null) {
      cells.addAll(cells(secondJava, SECOND_JVM_ROWS, true));
    }
    int rounds = forks != null ? forks : brief ? 2 : 3;
    if (cells.isEmpty() || rounds < 1 || warmUpMillis < 10 || measureMillis < 10) {
      System.err.println(
          cells.isEmpty()
              ? "None of those sides runs any of those rows."
              : "--forks must be at least 1, and --warmup and --time at least 10.");
      return CommandLine.ExitCode.USAGE;
    }
    for (String program : javas) {
      versions.add(version(program));
    }

    long start = System.nanoTime();
    var results = new Results();
    var fork = new Forks(warmUpMillis, measureMillis, Math.max(60, measureMillis / 2), jvmArgs);
    for (int round = 0; round < rounds; round++) {
      for (Cell cell : cells) {
        boolean everyRound =
            forks != null || brief || (cell.isJudged() && cell.java().equals(java));
        if (everyRound || round == 0 || round == rounds - 1) {
          System.err.printf(
              Locale.ROOT,
              "%5.1f s, round %d of %d: %s, %s%n",
              (System.nanoTime() - start) / 1e9,
              round + 1,
              rounds,
              cell.row(),
              cell.side());
          fork.measure(cell, results);
        }
      }
      Collections.reverse(cells);
    }

    var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    for (int i = 0; i < javas.size(); i++) {
      out.printf(
          "%n## %s, %d cores%n", versions.get(i), Runtime.getRuntime().availableProcessors());
      out.println(
          "\nA figure is the median of its forks; in brackets, the least and the greatest.");
      new Tables(results, javas.get(i)).print(out);
    }
    return CommandLine.ExitCode.OK;
  }

  private List<Cell> cells(String java, List<Row> usualRows, boolean rivalOnly) {
    List<Cell> cells = new ArrayList<>();
    for (Row row : rows.isEmpty() ? usualRows : rows) {
      for (Side side : Side.values()) {
        boolean usual =
            side.isUsualIn(row) && (!rivalOnly || side == Side.WEFT || side == row.rival());
        if (side.runs(row) && (sides.isEmpty() ? usual : sides.contains(side))) {
          cells.add(new Cell(row, side, java));
        }
      }
    }
    return cells;
  }

  private static String version(String java) throws IOException {
    Process process = new ProcessBuilder(java, "--version").start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return output.lines().findFirst().orElse(java);
  }
}
