package weft.bench;

import weft.bench.graph.Build;

/**
 * One figure of the report.
 *
 * @param graph the name of the graph in {@link Row#ORDER}, and empty in any other row
 * @param threads how many the run gives to each side
 * @param java the {@code java} program that runs it
 * @param build the build of Weft that runs it
 */
record Cell(Row row, String graph, int threads, Side side, String java, Build build) {
  Cell with(Side other) {
    return new Cell(row, graph, threads, other, java, build);
  }

  Cell with(Build other) {
    return new Cell(row, graph, threads, side, java, other);
  }

  /** Whether a limit is judged on it, so that it deserves every round. */
  boolean isJudged() {
    return switch (row) {
      case LATTICE, FIBER, CLOSE, SYSTEMS_PACED -> false;
      case PACED, FIRST, SYSTEMS_EMPTY, SYSTEMS_450, SYSTEMS_4400 -> true;
      case ORDER -> side != Side.TUNED;
      default -> side == Side.WEFT || side == row.rival() || !Double.isNaN(side.limit());
    };
  }

  @Override
  public String toString() {
    return (row + " " + graph).strip()
        + (", " + threads + " threads, " + side)
        + (build.equals(Build.OWN) ? "" : " of the other build");
  }
}
