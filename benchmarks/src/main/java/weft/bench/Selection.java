package weft.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import weft.bench.graph.Build;
import weft.bench.graph.CostGraph;
import weft.bench.graph.GraphFile;

/** The options that choose what is measured. */
final class Selection {
  static final int MOST_THREADS = 1_024;

  @Option(
      names = "--rows",
      split = ",",
      paramLabel = "ROW",
      description = "Default: all of ${COMPLETION-CANDIDATES}; with --graph or --seeds, ORDER.")
  private List<Row> rows = new ArrayList<>();

  @Option(
      names = "--sides",
      split = ",",
      paramLabel = "SIDE",
      description = "Default: those usual in each row, of ${COMPLETION-CANDIDATES}.")
  private List<Side> sides = new ArrayList<>();

  @Option(
      names = "--threads",
      split = ",",
      paramLabel = "N",
      description = "For each side, the caller included. Default: 2; in ORDER, 4,8,16.")
  private List<Integer> threads = new ArrayList<>();

  @Option(
      names = "--graph",
      paramLabel = "FILE",
      description = "A graph for ORDER, in the format of the Standard Task Graph Set.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--seeds",
      split = ",",
      paramLabel = "N",
      description = "Game-like frames for ORDER. Default: 1,2; with --graph, none.")
  private List<Long> seeds = new ArrayList<>();

  /** Throws, with a message for the user, if the options contradict each other. */
  void check() throws IOException {
    if (threads.stream().anyMatch(count -> count < 1 || count > MOST_THREADS)) {
      throw new IOException("--threads must be from 1 to " + MOST_THREADS + ".");
    }
    if (namesGraphs() && !rows.isEmpty() && !rows.contains(Row.ORDER)) {
      throw new IOException("--graph and --seeds are for the row ORDER, which --rows leaves out.");
    }
  }

  private boolean namesGraphs() {
    return !files.isEmpty() || !seeds.isEmpty();
  }

  /** The graphs of {@link Row#ORDER}, by their names in the table. */
  Map<String, CostGraph> graphs() throws IOException {
    Map<String, CostGraph> graphs = new LinkedHashMap<>();
    for (Path file : files) {
      graphs.put(file.toString(), GraphFile.read(file));
    }
    for (long seed : namesGraphs() ? seeds : List.of(1L, 2L)) {
      graphs.put("Game-like frame " + seed, CostGraph.gameLike(seed));
    }
    return graphs;
  }

  /**
   * The cells for one JDK.
   *
   * @param usualRows what to measure if no row is named
   * @param rivalOnly whether to measure only Weft and its rival if no side is named
   */
  List<Cell> cells(String java, List<String> graphs, List<Row> usualRows, boolean rivalOnly) {
    List<Cell> cells = new ArrayList<>();
    for (Row row : !rows.isEmpty() ? rows : namesGraphs() ? List.of(Row.ORDER) : usualRows) {
      List<Integer> usualThreads = row == Row.ORDER ? List.of(4, 8, 16) : List.of(2);
      for (String graph : row == Row.ORDER ? graphs : List.of("")) {
        for (int count : threads.isEmpty() ? usualThreads : threads) {
          for (Side side : sidesOf(row, rivalOnly)) {
            cells.add(new Cell(row, graph, count, side, java, Build.OWN));
          }
        }
      }
    }
    return cells.stream().distinct().toList();
  }

  private List<Side> sidesOf(Row row, boolean rivalOnly) {
    List<Side> chosen = new ArrayList<>();
    for (Side side : Side.values()) {
      boolean usual =
          side.isUsualIn(row) && (!rivalOnly || side == row.weft() || side == row.rival());
      if (side.runs(row) && (sides.isEmpty() ? usual : sides.contains(side))) {
        chosen.add(side);
      }
    }
    return chosen;
  }
}
