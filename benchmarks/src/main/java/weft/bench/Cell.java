package weft.bench;

/**
 * One figure of the report.
 *
 * @param java the {@code java} program that runs it
 */
record Cell(Row row, Side side, String java) {
  /** Whether a limit is judged on it, so that it deserves every round. */
  boolean isJudged() {
    return switch (row) {
      case LATTICE, FIBER, CLOSE -> false;
      case PACED, FIRST -> true;
      default -> side == Side.WEFT || side == row.rival() || !Double.isNaN(side.limit());
    };
  }
}
