package weft.bench;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import weft.bench.graph.Build;

/** Lays out the rows that are wired at run time, for one JDK and one number of threads. */
final class Tables {
  private static final List<Row> RACES = Arrays.stream(Row.values()).filter(Row::isRace).toList();
  private static final double LEAST_SHARE = 93;

  private final Results results;
  private final String java;
  private final int threads;

  Tables(Results results, String java, int threads) {
    this.results = results;
    this.java = java;
    this.threads = threads;
  }

  void print(PrintWriter out) {
    bySide("Microseconds a frame", Results.MICROS).print(out);
    ratios().print(out);
    bySide("Bytes a frame, at most", Results.BYTES).print(out);
    variants().print(out);
    paced().print(out);
    others().print(out);
  }

  private Table bySide(String title, String quantity) {
    List<Side> sides =
        List.of(Side.WEFT, Side.TUNED, Side.PLAIN, Side.COMPLETABLE, Side.STREAMS, Side.SERIAL);
    String[] header = new String[1 + sides.size()];
    Arrays.setAll(header, column -> column == 0 ? "Workload" : sides.get(column - 1).title);
    var table = new Table(title, header);
    for (Row row : RACES) {
      table.add(
          row.title,
          sides.stream()
              .map(side -> quantity.equals(Results.BYTES) ? bytes(row, side) : micros(row, side))
              .toArray());
    }
    return table;
  }

  private Table ratios() {
    var table =
        new Table(
            "Weft's time over a peer's",
            "Workload",
            "Over tuned ForkJoin (the tree: plain)",
            "Limit",
            "Over CompletableFuture",
            "Limit");
    for (Row row : RACES) {
      double overRival = over(row, Side.WEFT, row.rival());
      double overCompletable = over(row, Side.WEFT, Side.COMPLETABLE);
      table.add(
          row.title,
          Table.ratio(overRival),
          Table.atMost(overRival, row.limit),
          Table.ratio(overCompletable),
          Table.atMost(overCompletable, row.hasEmptyTasks() ? 0.5 : 1));
    }
    return table;
  }

  private Table variants() {
    var table =
        new Table(
            "Variants of Weft",
            "Workload and variant",
            "Microseconds",
            "Over handles, checks off",
            "Limit",
            "Bytes");
    for (Row row : RACES) {
      for (Side side : Side.values()) {
        if (side != Side.WEFT && side.isWeft()) {
          double ratio = over(row, side, Side.WEFT);
          table.add(
              row.title + ": " + side.title,
              micros(row, side),
              Table.ratio(ratio),
              row == Row.GAME ? Table.atMost(ratio, side.limit()) : "",
              bytes(row, side));
        }
      }
    }
    return table;
  }

  private Table paced() {
    var table =
        new Table(
            Row.PACED.title,
            "Side",
            "% of the cores' time in bodies",
            "Limit",
            "Median µs",
            "p99 µs",
            "Limit",
            "CPU µs between two frames");
    double bestOfPeers =
        Arrays.stream(Side.values())
            .filter(side -> side.isPeer() && !micros(Row.PACED, side).isEmpty())
            .mapToDouble(side -> micros(Row.PACED, side).quantile(0.99))
            .min()
            .orElse(Double.NaN);
    for (Side side : Side.values()) {
      Samples share = of(Row.PACED, side, Results.SHARE);
      double p99 = micros(Row.PACED, side).quantile(0.99);
      table.add(
          side.title,
          share,
          side == Side.WEFT ? Table.atLeast(share.median(), LEAST_SHARE) : "",
          Samples.format(micros(Row.PACED, side).median()),
          Samples.format(p99),
          side == Side.WEFT ? Table.atMost(p99, bestOfPeers) : "",
          of(Row.PACED, side, Results.IDLE_CPU));
    }
    return table;
  }

  private Table others() {
    var table = new Table("Without a limit", "What", "Microseconds", "Bytes");
    for (Row row : List.of(Row.FIBER, Row.CLOSE, Row.FIRST)) {
      for (Side side : Side.values()) {
        table.add(row.title + ": " + side.title, micros(row, side), bytes(row, side));
      }
    }
    return table;
  }

  private double over(Row row, Side side, Side other) {
    return micros(row, side).median() / micros(row, other).median();
  }

  private Samples micros(Row row, Side side) {
    return of(row, side, Results.MICROS);
  }

  private String bytes(Row row, Side side) {
    return Samples.format(of(row, side, Results.BYTES).quantile(1));
  }

  private Samples of(Row row, Side side, String quantity) {
    return results.of(new Cell(row, "", threads, side, java, Build.OWN), quantity);
  }
}
