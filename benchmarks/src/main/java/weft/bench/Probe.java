package weft.bench;

import java.io.IOException;
import java.nio.file.Path;
import weft.bench.graph.GraphFile;

/**
 * Measures what JMH cannot, in a JVM of its own: a young JVM, frames with sleep in or between them,
 * and the very first frame. Prints one name and value a line.
 */
final class Probe {
  private Probe() {}

  /**
   * Takes a row, a side, the folder of its tasks, the milliseconds to measure, and the JVM's age.
   */
  public static void main(String[] args) throws IOException {
    Row row = Row.valueOf(args[0]);
    Side side = Side.valueOf(args[1]);
    Path tasks = Path.of(args[2]);
    int millis = Integer.parseInt(args[3]);
    int ageMillis = Integer.parseInt(args[4]);
    Runnable measurement =
        switch (row) {
          case FIRST -> () -> firstFrame(side);
          case PACED -> () -> PacedProbe.measure(side, Math.max(60, millis / 2));
          case ORDER -> {
            var graph = GraphFile.read(tasks.resolve(CompiledTasks.GRAPH_FILE));
            yield () -> OrderProbe.measure(side, new Sleepers(graph, tasks), millis);
          }
          default -> () -> SystemsProbe.measure(row, side, tasks, ageMillis, millis);
        };
    CallerPool.run(CallerPool.threadsOfThisJvm(), measurement);
  }

  private static void firstFrame(Side side) {
    Dag game = Dag.game();
    long start = System.nanoTime();
    try (var contender = new Contender(Row.FIRST, side, game)) {
      contender.runFrame();
      print(Results.MICROS, (System.nanoTime() - start) / 1e3);
      contender.check();
    }
  }

  static void print(String name, double value) {
    System.out.println(Results.PREFIX + name + " " + value);
  }
}
