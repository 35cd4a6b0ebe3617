package weft.bench;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The frames as parallel streams. A stream has no dependencies, so each layer gets one. */
final class Streams {
  private Streams() {}

  static Runnable frame(Workload workload) {
    if (workload instanceof Loop loop) {
      return () -> IntStream.range(0, Loop.SIZE).parallel().forEach(loop::run);
    }
    Dag dag = (Dag) workload;
    int[][] layers = dag.layers();
    return () -> {
      for (int[] layer : layers) {
        Arrays.stream(layer).parallel().forEach(dag::run);
      }
    };
  }
}
