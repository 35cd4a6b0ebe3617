package weft.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import weft.bench.graph.Work;

/** Measures a cell once, in a new JVM. */
final class Forks {
  private static final int PATIENCE_MILLIS = 10_000;
  private static final int ITERATIONS = 5;

  /** After {@link WarmUp}, one short iteration loads JMH's own code. */
  private static final TimeValue FIRST_ITERATION = TimeValue.milliseconds(100);

  private final int warmUpMillis;
  private final int measureMillis;
  private final int ageMillis;
  private final CompiledTasks tasks;
  private final List<String> jvmArgs = new ArrayList<>(List.of("-Xms1g", "-Xmx1g", "-XX:+UseG1GC"));

  Forks(
      int warmUpMillis,
      int measureMillis,
      int ageMillis,
      List<String> jvmArgs,
      CompiledTasks tasks) {
    this.warmUpMillis = warmUpMillis;
    this.measureMillis = measureMillis;
    this.ageMillis = ageMillis;
    this.tasks = tasks;
    this.jvmArgs.add("-D" + WarmUp.LIMIT_PROPERTY + "=" + warmUpMillis);
    this.jvmArgs.add(Work.jvmOption());
    this.jvmArgs.addAll(jvmArgs);
  }

  void measure(Cell cell, Results results)
      throws IOException, InterruptedException, RunnerException {
    String classPath = tasks.classPath(cell);
    var watchdog = new CompletableFuture<Cell>();
    var unused =
        watchdog
            .orTimeout(PATIENCE_MILLIS + longestMillis(cell), TimeUnit.MILLISECONDS)
            .exceptionally(timeout -> endHungFork(cell));
    try {
      if (cell.row().isProbed()) {
        probe(cell, classPath, results);
      } else {
        jmh(cell, classPath, results);
      }
    } catch (IOException | RunnerException e) {
      // A peer that hangs loses this one sample, and not the whole run.
      if (!watchdog.isCompletedExceptionally() || !cell.side().isPeer()) {
        throw e;
      }
    } finally {
      watchdog.complete(cell);
    }
  }

  private long longestMillis(Cell cell) {
    if (cell.row() == Row.ORDER) {
      long frames = OrderProbe.LEARNING_FRAMES + OrderProbe.LEAST_MEASURED_FRAMES;
      long serialNanos = tasks.graph(cell).costs().size() * OrderProbe.MEAN_TASK_NANOS;
      return 2 * frames * serialNanos / 1_000_000 + measureMillis;
    }
    return (cell.row().hasSystems() ? ageMillis : warmUpMillis) + 10L * measureMillis;
  }

  private List<String> jvmArgs(Cell cell) {
    List<String> all = new ArrayList<>(jvmArgs);
    all.add("-D" + CallerPool.THREADS_PROPERTY + "=" + cell.threads());
    return all;
  }

  private static Cell endHungFork(Cell cell) {
    System.err.println(cell + " hangs. Ending its JVM.");
    ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
    return cell;
  }

  private void jmh(Cell cell, String classPath, Results results) throws RunnerException {
    // JMH has no option for the class path of a fork: it copies this property.
    System.setProperty("java.class.path", classPath);
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(
                (cell.row() == Row.CLOSE ? CloseBenchmark.class : FrameBenchmark.class).getName())
            .param("row", cell.row().name())
            .param("side", cell.side().name())
            .forks(1)
            .jvm(cell.java())
            .jvmArgs(jvmArgs(cell).toArray(String[]::new))
            .warmupIterations(1)
            .warmupTime(FIRST_ITERATION)
            .measurementIterations(ITERATIONS)
            .measurementTime(TimeValue.milliseconds(measureMillis / ITERATIONS))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    var micros = new Samples();
    var bytes = new Samples();
    int operations = cell.row() == Row.FIBER ? ((Dag) cell.row().newWorkload()).size : 1;
    for (IterationResult iteration :
        new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults()) {
      micros.add(iteration.getPrimaryResult().getScore() / operations);
      Result<?> allocated = iteration.getSecondaryResults().get(Results.BYTES);
      if (allocated != null) {
        bytes.add(allocated.getScore() / operations);
      }
    }
    results.of(cell, Results.MICROS).add(micros.median());
    if (!bytes.isEmpty()) {
      results.of(cell, Results.BYTES).add(bytes.quantile(1));
    }
  }

  private void probe(Cell cell, String classPath, Results results)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(cell.java()));
    command.addAll(jvmArgs(cell));
    command.addAll(List.of("-cp", classPath, Probe.class.getName()));
    command.addAll(List.of(cell.row().name(), cell.side().name(), tasks.folder(cell).toString()));
    command.addAll(List.of(String.valueOf(measureMillis), String.valueOf(ageMillis)));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(cell + " failed:\n" + output);
    }
    for (String line : output.lines().filter(text -> text.startsWith(Results.PREFIX)).toList()) {
      String[] words = line.split(" ", -1);
      results.of(cell, words[1]).add(Double.parseDouble(words[2]));
    }
  }
}
