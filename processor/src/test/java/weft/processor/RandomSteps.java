package weft.processor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A random game: steps that repeat, nest and are switched off, over one {@code from} class.
 *
 * <p>Each task hashes all that it can see into all that it can write. The elements of {@code each}
 * are the cells that other tasks know by name, so one object has several names.
 */
final class RandomSteps implements RandomProgram {
  private static final int CELLS = 3;
  private static final int SWITCHES = 3;
  private static final int DEPTH = 2;
  private static final long[] TABLE = {3, 1, 4, 1, 5};
  private static final List<String> REDUCTIONS = List.of("sum", "min", "max");

  /**
   * One task.
   *
   * @param cell the cell that it reads or writes
   * @param condition the switch that is its {@code @RunIf}, or -1
   * @param writesType whether it writes the state that a class stands for, rather than reads it
   */
  private record Task(
      int id,
      boolean inherited,
      int cell,
      boolean writesCell,
      boolean writesType,
      int condition,
      boolean logs) {}

  /** A plain class, whose tasks read a reduction, or else a graph. Each has its own package. */
  private record Part(int id, String reduction, List<Task> tasks, List<Step> steps) {
    String name() {
      return "p" + id + ".Part" + id;
    }
  }

  /** Each number picks one of the world's members, or is -1. */
  private record Step(Part part, int times, int each, int runIf) {}

  private final Random random;
  private final boolean merged;
  private final List<Part> parts = new ArrayList<>();
  private final List<Step> steps;
  private final int[] times;
  private final boolean[] switches = new boolean[SWITCHES];
  private final int[][] elements = new int[2][];
  private int tasks;

  private final long[][] cells = new long[CELLS][1];
  private final List<Long> log = new ArrayList<>();
  private long state;

  RandomSteps(Random random, int size) {
    this.random = random;
    this.merged = random.nextBoolean();
    this.times = random.ints(2, 0, 4).toArray();
    for (int i = 0; i < SWITCHES; i++) {
      switches[i] = random.nextInt(4) > 0;
    }
    Arrays.setAll(elements, i -> random.ints(random.nextInt(4), 0, CELLS).toArray());
    this.steps = steps(size, 0);
  }

  /** The first step keeps cell0 a parameter of the graph, so that it can be the element. */
  private List<Step> steps(int count, int depth) {
    List<Step> made = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int repetition = random.nextInt(3);
      made.add(
          new Step(
              part(depth),
              repetition == 1 ? random.nextInt(times.length) : -1,
              repetition == 2 && i > 0 ? random.nextInt(elements.length) : -1,
              maybeSwitch()));
    }
    return made;
  }

  private int maybeSwitch() {
    return random.nextInt(3) == 0 ? random.nextInt(SWITCHES) : -1;
  }

  private Part part(int depth) {
    if (!parts.isEmpty() && random.nextInt(5) == 0) {
      Part again = parts.get(random.nextInt(parts.size()));
      if (again.steps().isEmpty() || depth == 0) {
        return again;
      }
    }
    boolean isGraph = depth < DEPTH && random.nextInt(4) == 0;
    List<Step> inner = isGraph ? steps(1 + random.nextInt(3), depth + 1) : List.of();
    List<Task> own = new ArrayList<>();
    int inherited = random.nextInt(3);
    for (int i = 0, count = isGraph ? 0 : 1 + random.nextInt(3); i < count; i++) {
      own.add(
          new Task(
              tasks++,
              i < inherited,
              i == 0 ? 0 : random.nextInt(CELLS),
              random.nextBoolean(),
              random.nextInt(4) == 0,
              maybeSwitch(),
              i == 0 || random.nextBoolean()));
    }
    Part part = new Part(parts.size(), REDUCTIONS.get(random.nextInt(3)), own, inner);
    parts.add(part);
    return part;
  }

  @Override
  public Map<String, String> sources() {
    Map<String, String> files = new HashMap<>();
    StringBuilder receivers = new StringBuilder();
    for (Part part : parts) {
      String head = "package p" + part.id() + "; import java.util.*; import weft.annotations.*;\n";
      String path = "p" + part.id() + "/";
      if (!part.steps().isEmpty()) {
        files.put(
            path + "Part" + part.id() + ".java",
            head
                + "@TaskGraph(outputs = List.class, steps = %s) public class Part%s {}"
                    .formatted(source(part.steps()), part.id()));
        continue;
      }
      receivers.append("final %s part%s = new %1$s();\n".formatted(part.name(), part.id()));
      files.put(
          path + "Base.java",
          head
              + """
              public class Base {
                @Task(batch = 2) @WriteFuture(value = "r%s", merge = "%s")
                public static long reduce(@Index int i, @Count @Reads long[] table, @Reads long[] cell0) { return table[i] * cell0[0]; }
                %s
              }
              """
                  .formatted(part.id(), part.reduction(), source(part, true)));
      files.put(
          path + "Part" + part.id() + ".java",
          head
              + "public class Part%s extends Base { %s }"
                  .formatted(part.id(), source(part, false)));
    }
    files.put("game/State.java", "package game; public class State { public static long value; }");
    files.put("Main.java", main(receivers));
    return files;
  }

  private String main(CharSequence receivers) {
    return """
        import java.util.*;
        import weft.annotations.*;

        @TaskGraph(from = Main.World.class, steps = %s)
        public class Main {
          static class World {
            final long[] cell0 = new long[1], cell1 = new long[1], cell2 = new long[1];
            final long[] table = {%s};
            final List<Long> result = new ArrayList<>();
            final int times0 = %s;
            final boolean on0 = %s, on1 = %s;
            final long[][] each0 = {%s};
            %s
            int times1() { return %s; }
            boolean isOn2() { return %s; }
            List<long[]> getEach1() { return List.of(new long[][] {%s}); }
          }

          /** Declared before every writer, which all move up. */
          @Task static void collect(@ReadFuture List<Long> log, @Writes List<Long> result) { result.addAll(log); }

          public static Object run(weft.Scheduler scheduler) {
            game.State.value = 0;
            World world = new World();
            scheduler.run(scope -> Graph_Main.push(scope, world));
            return world.result + " " + game.State.value + " " + Arrays.deepToString(new long[][] {world.cell0, world.cell1, world.cell2});
          }
        }
        """
        .formatted(
            source(steps),
            LongStream.of(TABLE).mapToObj(Long::toString).collect(Collectors.joining(", ")),
            times[0],
            switches[0],
            switches[1],
            cellNames(elements[0]),
            receivers,
            times[1],
            switches[2],
            cellNames(elements[1]));
  }

  private static String cellNames(int[] indices) {
    return IntStream.of(indices).mapToObj(i -> "cell" + i).collect(Collectors.joining(", "));
  }

  private static String source(List<Step> steps) {
    StringJoiner text = new StringJoiner(",\n", "{", "}");
    for (Step step : steps) {
      text.add(
          "@Step(value = "
              + step.part().name()
              + ".class"
              + (step.times() < 0 ? "" : ", times = \"times" + step.times() + "\"")
              + (step.each() < 0 ? "" : ", each = \"each" + step.each() + "\", as = \"cell0\"")
              + (step.runIf() < 0 ? ")" : ", runIf = \"on" + step.runIf() + "\")"));
    }
    return text.toString();
  }

  private String source(Part part, boolean inherited) {
    StringBuilder text = new StringBuilder();
    for (Task task : part.tasks()) {
      if (task.inherited() != inherited) {
        continue;
      }
      String cell = "cell" + task.cell();
      text.append(
          """
          @Task %s(game.State.class)
          public void task%s(@ReadFuture("r%s") long reduced, %s long[] %s%s%s) {
            long h = ((%2$s * 31 + reduced) * 31 + %5$s[0]) * 31 + game.State.value;
            %s %s %s
          }
          """
              .formatted(
                  task.writesType() ? "@Writes" : "@Reads",
                  task.id(),
                  part.id(),
                  task.writesCell() ? "@Writes" : "@Reads",
                  cell,
                  task.condition() < 0 ? "" : ", @RunIf boolean on" + task.condition(),
                  task.logs()
                      ? ", @WriteFuture(merge = \""
                          + (merged ? "addAll" : "")
                          + "\") List<Long> log"
                      : "",
                  task.writesCell() ? cell + "[0] = h;" : "",
                  task.writesType() ? "game.State.value = h;" : "",
                  task.logs() ? "log.add(h);" : ""));
    }
    return text.toString();
  }

  @Override
  public String evaluate() {
    run(steps, cells[0]);
    return log + " " + state + " " + Arrays.deepToString(cells);
  }

  private void run(List<Step> all, long[] cell0) {
    for (Step step : all) {
      int instances = step.times() < 0 ? 1 : times[step.times()];
      instances = step.each() < 0 ? instances : elements[step.each()].length;
      for (int i = 0; isOn(step.runIf()) && i < instances; i++) {
        long[] first = step.each() < 0 ? cell0 : cells[elements[step.each()][i]];
        run(step.part().steps(), first);
        run(step.part(), first);
      }
    }
  }

  private boolean isOn(int condition) {
    return condition < 0 || switches[condition];
  }

  private void run(Part part, long[] cell0) {
    var values = LongStream.of(TABLE).map(value -> value * cell0[0]).summaryStatistics();
    long reduced =
        switch (part.reduction()) {
          case "sum" -> values.getSum();
          case "min" -> values.getMin();
          default -> values.getMax();
        };
    for (Task task : part.tasks()) {
      if (isOn(task.condition())) {
        long[] cell = task.cell() == 0 ? cell0 : cells[task.cell()];
        long h = ((task.id() * 31L + reduced) * 31 + cell[0]) * 31 + state;
        cell[0] = task.writesCell() ? h : cell[0];
        state = task.writesType() ? h : state;
        if (task.logs()) {
          log.add(h);
        }
      }
    }
  }
}
