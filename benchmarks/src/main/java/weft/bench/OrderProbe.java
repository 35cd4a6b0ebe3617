package weft.bench;

/** Measures how far a side's frames are above their lower bound, once it has seen a few of them. */
final class OrderProbe {
  static final long MEAN_TASK_NANOS = 1_000_000;
  static final int LEARNING_FRAMES = 16;
  static final int LEAST_MEASURED_FRAMES = 25;
  private static final long JIT_NANOS = 1_000_000_000;

  private OrderProbe() {}

  static void measure(Side side, Sleepers graph, int millis) {
    // Frames that do not sleep, so that the code is compiled. Then a new scheduler has to learn.
    try (var contender = new Contender(Row.ORDER, side, graph)) {
      for (long start = System.nanoTime(); System.nanoTime() - start < JIT_NANOS; ) {
        contender.runFrame();
      }
    }
    graph.setMeanNanos(MEAN_TASK_NANOS);
    var ratios = new Samples();
    try (var contender = new Contender(Row.ORDER, side, graph)) {
      for (int frame = 0; frame < LEARNING_FRAMES; frame++) {
        contender.runFrame();
      }
      long measured = 0;
      for (int frame = 0; frame < LEAST_MEASURED_FRAMES || measured < millis * 1e6; frame++) {
        long nanos = contender.timeFrame();
        contender.check();
        ratios.add(nanos / graph.lowerBoundNanos(contender.threads()));
        measured += nanos;
      }
    }
    Probe.print(Results.OVER_BOUND, ratios.median());
  }
}
