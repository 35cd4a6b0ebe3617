package weft.bench.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import weft.bench.TemporaryFolder;
import weft.bench.graph.Build;

/**
 * Times {@code javac} on a game's tasks with Weft's processor and without it. The difference is the
 * processor, the plugin, and compiling what is generated.
 */
@Command(
    name = "compile",
    description = "Measures what Weft adds to a build. Run it in the checkout's root.")
public final class CompileCost implements Callable<Integer> {
  private static final Path CHECKOUT = Path.of("");
  private static final int WARM_UPS = 5;
  private static final int CLASSES_A_PACKAGE = 10;
  private static final int TASKS_A_CLASS = 10;

  /** Ten tasks of every kind, over three payloads. */
  private static final String SYSTEM =
      """
      package game.part#PACKAGE;

      import java.util.List;
      import weft.annotations.*;

      public final class System#N {
        public static final class Seen {
          int count;
          public void reset() { count = 0; }
          public void add(Seen part) { count += part.count; }
        }

        public static final class Drawn {
          int count;
          public void reset() { count = 0; }
        }

        public interface Shown {}

        int state;

        @Task static void spawn(@Writes float[] xs, long seed) { xs[0] = seed; }
        @Task static void move(@Index int i, @Count @Writes float[] xs, float dt) { xs[i] += dt; }
        @Task static void fade(@RangeStart int from, @RangeEnd int to, @Count @Writes float[] xs) {
          for (int i = from; i < to; i++) xs[i] *= 0.9f;
        }
        @Task static void cull(@Index int i, @Count @Reads float[] xs, @WriteFuture(merge = "add") Seen out) {
          if (xs[i] > 0) out.count++;
        }
        @Task static void addPlayer(@WriteFuture Seen out) { out.count++; }
        @Task static void draw(@ReadFuture Seen in, @WriteFuture Drawn out, @Scratch List<String> names) {
          out.count = in.count + names.size();
        }
        @Task @WriteFuture static int count(@ReadFuture Drawn in) { return in.count; }
        @Task @Writes void store(@ReadFuture int count) { state = count; }
        @Task(queue = "main") @Signal(Shown.class) static void show(@ReadFuture Drawn in) {}
        @Task @After(Shown.class) static void overlay(String text) {}
      }
      """;

  @Option(
      names = "--warm",
      description = "One JVM for all, as in Gradle's daemon. Default: a new one for each.")
  private boolean warm;

  @Option(names = "--runs", paramLabel = "N", description = "Default: 5.")
  private int runs = 5;

  @Parameters(paramLabel = "TASKS", description = "Multiples of 10. Default: 1000 10000.")
  private int[] sizes = {1000, 10_000};

  @Option(names = "--help", usageHelp = true, description = "Prints this.")
  @SuppressWarnings("UnusedVariable") // Read by picocli.
  private boolean help;

  /** Median seconds. */
  private record Times(double without, double with) {
    double added() {
      return with - without;
    }
  }

  private CompileCost() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (runs < 1 || Arrays.stream(sizes).anyMatch(size -> size < 1 || size % TASKS_A_CLASS != 0)) {
      System.err.println("--runs must be positive, and TASKS positive multiples of 10");
      return ExitCode.USAGE;
    }
    System.out.println("| Tasks | Without Weft | With | Added | Ratio to the first row |");
    System.out.println("|---:|---:|---:|---:|---:|");
    double first = 0;
    for (int i = 0; i < sizes.length; i++) {
      Times times = measure(sizes[i], warm && i == 0 ? WARM_UPS : 0);
      first = i == 0 ? times.added() : first;
      System.out.printf(
          Locale.ROOT,
          "| %,d | %.1f s | %.1f s | %.1f s | %.1f |%n",
          sizes[i],
          times.without(),
          times.with(),
          times.added(),
          times.added() / first);
    }
    return ExitCode.OK;
  }

  private Times measure(int tasks, int warmUps) throws IOException, InterruptedException {
    try (var temporary = new TemporaryFolder()) {
      Path folder = temporary.path();
      writeSources(folder, tasks / TASKS_A_CLASS);
      for (int run = 0; run < warmUps; run++) {
        compile(folder, true);
      }
      double[] without = new double[runs];
      double[] with = new double[runs];
      for (int run = 0; run < runs; run++) {
        without[run] = compile(folder, false);
        with[run] = compile(folder, true);
      }
      return new Times(median(without), median(with));
    }
  }

  private static void writeSources(Path folder, int classes) throws IOException {
    List<String> files = new ArrayList<>();
    for (int i = 0; i < classes; i++) {
      Path file = folder.resolve("System" + i + ".java");
      Files.writeString(
          file, SYSTEM.replace("#PACKAGE", "" + i / CLASSES_A_PACKAGE).replace("#N", "" + i));
      files.add('"' + file.toString().replace('\\', '/') + '"');
    }
    Files.write(folder.resolve("sources"), files);
  }

  /** Compiles everything, and returns the seconds that it took. */
  private double compile(Path folder, boolean withWeft) throws IOException, InterruptedException {
    try (var out = new TemporaryFolder()) {
      return compile(folder, out.path(), withWeft);
    }
  }

  private double compile(Path folder, Path out, boolean withWeft)
      throws IOException, InterruptedException {
    String processing =
        withWeft ? "--processor-path=" + Build.jar(CHECKOUT, "processor") : "-proc:none";
    String classPath =
        Build.jar(CHECKOUT, "runtime") + File.pathSeparator + Build.jar(CHECKOUT, "annotations");
    long start = System.nanoTime();
    int status =
        javac(
            List.of(
                processing,
                "-cp",
                classPath,
                "-d",
                out.toString(),
                "@" + folder.resolve("sources")));
    long nanos = System.nanoTime() - start;
    if (status != 0) {
      throw new IOException("javac ended with status " + status);
    }
    if (withWeft && !Files.exists(out.resolve("game/part0/Tasks_System0.class"))) {
      throw new IOException("The processor generated nothing");
    }
    return nanos / 1e9;
  }

  /** Even a warm javac loads the processor anew. */
  private int javac(List<String> arguments) throws IOException, InterruptedException {
    if (warm) {
      return ToolProvider.findFirst("javac")
          .orElseThrow()
          .run(System.out, System.err, arguments.toArray(String[]::new));
    }
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    return new ProcessBuilder(command).inheritIO().start().waitFor();
  }

  private static double median(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
