package weft.bench.build;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import weft.bench.TemporaryFolder;
import weft.bench.graph.Build;

/**
 * Times the check of task bodies beside the rest of the same compilation, each in a new JVM. The
 * check is what follows the end of javac's own work. Run it in the checkout's root, with the
 * numbers of tasks as arguments.
 */
public final class CheckCost {
  private static final Path CHECKOUT = Path.of("");
  private static final int RUNS = 3;
  private static final int TASKS_A_CLASS = 10;
  private static final int CLASSES_A_PACKAGE = 10;

  /** A graph of ten tasks, with helpers of its own and calls of libGDX. The last one races. */
  private static final String SYSTEM =
      """
      package game.part#PACKAGE;

      import com.badlogic.gdx.math.*;
      import com.badlogic.gdx.utils.*;
      import java.util.*;
      import weft.annotations.*;

      @TaskGraph
      final class System#N {
        static final class Unit {
          final Vector2 position = new Vector2(), velocity = new Vector2();
          final Rectangle bounds = new Rectangle();
          Unit target;
          int health;
          void steer(Vector2 step, float dt) {
            if (target != null) velocity.mulAdd(step.set(target.position).sub(position).nor(), dt);
          }
          void move(float dt) { bounds.setCenter(position.mulAdd(velocity.limit(9), dt)); }
        }

        static final class Seen {
          final IntArray ids = new IntArray();
          void reset() { ids.clear(); }
          void add(Seen part) { ids.addAll(part.ids); }
        }

        static Unit nearest(Array<Unit> units, Unit from) {
          Unit best = null;
          for (int i = 0; i < units.size; i++) {
            Unit other = units.get(i);
            if (other != from && (best == null
                || other.position.dst2(from.position) < best.position.dst2(from.position))) {
              best = other;
            }
          }
          return best;
        }

        @Task static void spawn(@Writes Array<Unit> units) { units.add(new Unit()); }
        @Task static void aim(@Index int i, @Count @Writes Array<Unit> units) {
          units.get(i).target = nearest(units, units.get(i));
        }
        @Task static void steer(
            @Index int i, @Count @Writes Array<Unit> units, @Scratch Vector2 step, float dt) {
          units.get(i).steer(step, dt);
        }
        @Task static void move(
            @RangeStart int from, @RangeEnd int to, @Count @Writes Array<Unit> units, float dt) {
          for (int i = from; i < to; i++) units.get(i).move(dt);
        }
        @Task static void bury(@Writes Array<Unit> units, @Writes List<Unit> dead) {
          for (Unit unit : units) if (unit.health <= 0) dead.add(unit);
          dead.forEach(unit -> units.removeValue(unit, true));
        }
        @Task static void cull(@Index int i, @Count @Reads Array<Unit> units, Rectangle view,
            @WriteFuture(merge = "add") Seen out) {
          if (view.overlaps(units.get(i).bounds)) out.ids.add(i);
        }
        @Task @WriteFuture static int loot(@Reads List<Unit> dead) {
          return dead.stream().filter(unit -> unit.target != null).mapToInt(unit -> -unit.health).sum();
        }
        @Task static void score(@ReadFuture int loot, @Writes Map<String, Integer> scores) {
          scores.merge("loot", loot, Integer::sum);
        }
        @Task static void draw(@ReadFuture Seen in, @Reads Array<Unit> units, @Writes float[] out) {
          for (int i = 0; i < in.ids.size; i++) out[i] = units.get(in.ids.get(i)).position.len();
        }
        @Task static void follow(@Reads Array<Unit> units, @Writes Vector2 camera) {
          camera.lerp(units.first().position#RACE, 0.1f);
        }
      }
      """;

  private CheckCost() {}

  /**
   * Prints the table.
   *
   * @param arguments multiples of ten; by default, 1000 and 10000
   * @throws IOException if a compilation does not go as it should
   * @throws InterruptedException if the wait for one is interrupted
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.out.println("| Code | The rest of the compilation | The check | Ratio |");
    System.out.println("|---|---:|---:|---:|");
    try (var folder = new TemporaryFolder()) {
      // JSpecify is in no jar of the build's.
      for (String name : List.of("NullMarked", "Nullable")) {
        Files.writeString(
            folder.path().resolve(name + ".java"),
            "package org.jspecify.annotations; import java.lang.annotation.*;"
                + " @Target({ElementType.PACKAGE, ElementType.TYPE_USE}) public @interface "
                + name
                + " {}");
      }
      row("The example game", 0, Path.of("example-game/src/main/java"), folder.path());
    }
    for (String tasks : arguments.length == 0 ? new String[] {"1000", "10000"} : arguments) {
      try (var folder = new TemporaryFolder()) {
        for (int i = 0; i < Integer.parseInt(tasks) / TASKS_A_CLASS; i++) {
          Files.writeString(
              folder.path().resolve("System" + i + ".java"),
              SYSTEM
                  .replace("#PACKAGE", "" + i / CLASSES_A_PACKAGE)
                  .replace("#N", "" + i)
                  .replace("#RACE", i == 0 ? ".nor()" : ""));
        }
        row(String.format(Locale.ROOT, "%,d tasks", Integer.parseInt(tasks)), 1, folder.path());
      }
    }
  }

  private static void row(String name, int findings, Path... folders)
      throws IOException, InterruptedException {
    double[] rest = new double[RUNS];
    double[] check = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      String[] printed = compileInNewJvm(folders).split(" ", -1);
      if (Integer.parseInt(printed[2]) != findings) {
        throw new IOException(name + " had " + printed[2] + " diagnostics, and not " + findings);
      }
      rest[run] = Long.parseLong(printed[0]) / 1e9;
      check[run] = Long.parseLong(printed[1]) / 1e9;
    }
    Arrays.sort(rest);
    Arrays.sort(check);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f s | %.2f s | %.0f%% |%n",
        name,
        rest[RUNS / 2],
        check[RUNS / 2],
        100 * check[RUNS / 2] / rest[RUNS / 2]);
  }

  private static String compileInNewJvm(Path... folders) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Once.class.getName()));
    Stream.of(folders).map(Path::toString).forEach(command::add);
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("The compilation failed");
    }
    return printed.strip();
  }

  /** One compilation. Its listener comes before the processor's, so it hears of the end first. */
  static final class Once implements TaskListener {
    private long end;

    @Override
    public void finished(TaskEvent event) {
      if (event.getKind() == TaskEvent.Kind.COMPILATION) {
        end = System.nanoTime();
      }
    }

    /** Prints the nanoseconds before the check and in it, and the number of diagnostics. */
    public static void main(String[] folders) throws IOException {
      List<Path> sources = new ArrayList<>();
      for (String folder : folders) {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
          files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
        }
      }
      JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
      var diagnostics = new DiagnosticCollector<JavaFileObject>();
      try (var out = new TemporaryFolder();
          var files = javac.getStandardFileManager(null, null, null)) {
        List<String> options =
            List.of(
                "-g",
                "-d",
                out.path().toString(),
                "--processor-path=" + Build.jar(CHECKOUT, "processor"),
                "-cp",
                "example-game/target/example-game.jar"
                    + File.pathSeparator
                    + Build.jar(CHECKOUT, "annotations"));
        Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromPaths(sources);
        JavacTask task = (JavacTask) javac.getTask(null, files, diagnostics, options, null, units);
        Once clock = new Once();
        task.addTaskListener(clock);
        long start = System.nanoTime();
        if (!task.call()) {
          throw new IOException(diagnostics.getDiagnostics().toString());
        }
        long check = System.nanoTime() - clock.end;
        System.out.println(
            (clock.end - start) + " " + check + " " + diagnostics.getDiagnostics().size());
      }
    }
  }
}
