package weft.bench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import weft.bench.graph.SystemsSource;

/** Lays out the rows whose frames are declared: the 240 systems, and the order of tasks. */
final class DeclaredTables {
  private static final List<Side> SYSTEMS_SIDES =
      List.of(Side.GRAPH, Side.STUBS, Side.TUNED, Side.SERIAL);
  private static final double GRAPH_OVER_LIST = 1.05;
  private static final double STUBS_OVER_LIST = 1.10;

  private final Results results;

  /** One cell for each line of the tables. */
  private final List<Cell> lines;

  DeclaredTables(Results results, List<Cell> cells) {
    this.results = results;
    lines = cells.stream().map(cell -> cell.with(Side.GRAPH)).distinct().toList();
  }

  void print(PrintWriter out, int ageMillis) {
    systems(
            "240 systems: nanoseconds a system, in a JVM " + ageMillis + " ms old",
            cell -> results.headline(cell).times(1e3 / SystemsSource.SYSTEMS))
        .print(out);
    systemsRatios().print(out);
    systems(
            "240 systems: nanoseconds a system, in the first second",
            cell -> results.of(cell, Results.FIRST_SECOND))
        .print(out);
    systems(
            "240 systems: milliseconds of the first frame",
            cell -> results.of(cell, Results.FIRST_FRAME))
        .print(out);
    systems(
            "240 systems: bytes a frame, at most",
            cell -> Samples.format(results.of(cell, Results.BYTES).quantile(1)))
        .print(out);
    order().print(out);
  }

  private List<Cell> systemsLines() {
    return lines.stream().filter(line -> line.row().hasSystems()).toList();
  }

  private Table systems(String title, Function<Cell, Object> figure) {
    var table =
        new Table(
            title,
            "Work in a system",
            "`@TaskGraph`",
            "By hand",
            "ForkJoin, graph built once",
            "Plain loop");
    for (Cell line : systemsLines()) {
      table.add(name(line), SYSTEMS_SIDES.stream().map(line::with).map(figure).toArray());
    }
    return table;
  }

  private Table systemsRatios() {
    var table =
        new Table(
            "240 systems: Weft's time over the better peer's (with no work, over ForkJoin's)",
            "Work in a system",
            "`@TaskGraph`",
            "Limit",
            "By hand",
            "Limit");
    for (Cell line : systemsLines()) {
      Cell forkJoin = line.with(Side.TUNED);
      Cell loop = line.with(Side.SERIAL);
      boolean loopCounts = line.row().systemNanos() > 0;
      if (loopCounts
          && (results.headline(loop).isEmpty() || results.headline(forkJoin).isEmpty())) {
        continue;
      }
      Cell peer = loopCounts && results.over(loop, forkJoin) < 1 ? loop : forkJoin;
      List<Object> figures = new ArrayList<>();
      for (Side side : List.of(Side.GRAPH, Side.STUBS)) {
        double ratio = results.over(line.with(side), peer);
        figures.addAll(List.of(Table.ratio(ratio), Table.atMost(ratio, limit(line.row(), side))));
      }
      table.add(name(line), figures.toArray());
    }
    return table;
  }

  private static double limit(Row row, Side side) {
    boolean graph = side == Side.GRAPH;
    return switch (row) {
      case SYSTEMS_EMPTY -> graph ? 1.5 : 6;
      case SYSTEMS_450 -> graph ? 1.25 : 2;
      case SYSTEMS_4400 -> graph ? 1.03 : 1.10;
      default -> Double.NaN;
    };
  }

  private static String name(Cell line) {
    return line.row().title + ", " + line.threads() + " threads";
  }

  private Table order() {
    var table =
        new Table(
            Row.ORDER.title,
            "Graph",
            "`@TaskGraph`",
            "By hand",
            "ForkJoin",
            "List scheduler",
            "Graph over list",
            "Limit",
            "By hand over list",
            "Limit");
    for (Cell line : lines.stream().filter(cell -> cell.row() == Row.ORDER).toList()) {
      double graph = results.over(line, line.with(Side.LIST));
      double byHand = results.over(line.with(Side.STUBS), line.with(Side.LIST));
      table.add(
          line.graph() + ", " + line.threads() + " threads",
          results.headline(line),
          results.headline(line.with(Side.STUBS)),
          results.headline(line.with(Side.TUNED)),
          results.headline(line.with(Side.LIST)),
          Table.ratio(graph),
          Table.atMost(graph, GRAPH_OVER_LIST),
          Table.ratio(byHand),
          Table.atMost(byHand, STUBS_OVER_LIST));
    }
    return table;
  }
}
