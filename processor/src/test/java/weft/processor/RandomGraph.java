package weft.processor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A random graph: its sources, and what running its tasks one after another gives.
 *
 * <p>Each task hashes all that it can see into all that it can write, so a task that runs out of
 * order or gets a wrong argument changes the result.
 */
final class RandomGraph implements RandomProgram {
  private static final int CLASSES = 3;
  private static final int RESOURCES = 3;
  private static final int INDICES = 5;
  private static final List<String> PRIMITIVES = List.of("byte", "short", "char", "int", "long");

  /** How a future is written. */
  private enum Way {
    IN_PLACE,
    MERGED,
    RETURNED
  }

  /**
   * One task. Futures are numbered so that a task reads only those below the one that it writes.
   *
   * @param resource the cell that it reads or writes
   * @param argument the index of its argument's type
   */
  private record Task(
      int id,
      int owner,
      boolean instance,
      boolean loops,
      List<Integer> reads,
      int future,
      int resource,
      boolean writesResource,
      int argument) {}

  private final List<Way> ways = new ArrayList<>();
  private final List<Task> declared = new ArrayList<>();

  RandomGraph(Random random, int futures) {
    for (int future = 0; future < futures; future++) {
      Way way = Way.values()[random.nextInt(Way.values().length)];
      ways.add(way);
      for (int writers = way == Way.RETURNED ? 1 : 1 + random.nextInt(3); writers > 0; writers--) {
        List<Integer> reads =
            future == 0
                ? List.of()
                : random.ints(random.nextInt(4), 0, future).distinct().boxed().toList();
        boolean loops = way == Way.MERGED && random.nextBoolean();
        declared.add(
            new Task(
                declared.size(),
                random.nextInt(CLASSES),
                random.nextBoolean(),
                loops,
                reads,
                future,
                random.nextInt(RESOURCES),
                !loops && random.nextBoolean(),
                random.nextInt(PRIMITIVES.size())));
      }
    }
    Collections.shuffle(declared, random);
    declared.sort((a, b) -> Integer.compare(a.owner(), b.owner()));
  }

  @Override
  public Map<String, String> sources() {
    Map<String, String> files = new HashMap<>();
    for (int owner = 0; owner < CLASSES; owner++) {
      StringBuilder text = new StringBuilder();
      for (Task task : declared) {
        text.append(task.owner() == owner ? source(task) : "");
      }
      files.put(
          "p" + owner + "/Part.java",
          "package p%s; import java.util.*; import weft.annotations.*; public class Part { public final int base = %1$s;\n%s}"
              .formatted(owner, text));
    }
    files.put(
        "Main.java",
        """
        @SuppressWarnings({"Weft/UnreadFuture", "Weft/Reordered", "Weft/IgnoredTask", "cast"})
        @weft.annotations.TaskGraph(include = {p0.Part.class, p1.Part.class, p2.Part.class})
        public class Main {
          public static Object run(weft.Scheduler scheduler) {
            long[][] cells = new long[%s][1];
            long[] seen = new long[%s];
            scheduler.run(scope -> Graph_Main.push(scope, %s));
            return java.util.Arrays.toString(seen) + java.util.Arrays.deepToString(cells);
          }
        }
        """
            .formatted(RESOURCES, declared.size(), pushArguments()));
    return files;
  }

  private String source(Task task) {
    Way way = ways.get(task.future());
    StringJoiner parameters = new StringJoiner(", ");
    StringBuilder body =
        new StringBuilder("long h = " + task.id() + (task.instance() ? " + base;" : ";"));
    for (int read : task.reads()) {
      boolean returned = ways.get(read) == Way.RETURNED;
      parameters.add(
          "@ReadFuture(\"f%s\") %s in%1$s".formatted(read, returned ? "long" : "List<Long>"));
      body.append(" h = h * 31 + in" + read + (returned ? ";" : ".hashCode();"));
    }
    parameters.add(
        (task.writesResource() ? "@Writes" : "@Reads") + " long[] cell" + task.resource());
    parameters.add(PRIMITIVES.get(task.argument()) + " x" + task.argument());
    parameters.add("long[] seen");
    body.append(
        " h = h * 31 + cell%s[0] + x%s; seen[%s] = h;"
            .formatted(task.resource(), task.argument(), task.id()));
    body.append(task.writesResource() ? " cell" + task.resource() + "[0] = h;" : "");
    String head = "@Task public " + (task.instance() ? "" : "static ");
    if (way == Way.RETURNED) {
      return "@WriteFuture(\"f%s\") %slong task%s(%s) { %s return h; }\n"
          .formatted(task.future(), head, task.id(), parameters, body);
    }
    parameters.add(
        "@WriteFuture(value = \"f%s\", merge = \"%s\") List<Long> out"
            .formatted(task.future(), way == Way.MERGED ? "addAll" : ""));
    return "%svoid task%s(%s%s) { %s out.add(h%s); }\n"
        .formatted(
            head,
            task.id(),
            task.loops() ? "@Index int i, " : "",
            parameters,
            body,
            task.loops() ? " + i" : "");
  }

  /** The receivers, then the other parameters in the order of their first declaration. */
  private String pushArguments() {
    Set<String> arguments = new LinkedHashSet<>();
    declared.stream()
        .filter(Task::instance)
        .forEach(task -> arguments.add("new p" + task.owner() + ".Part()"));
    for (Task task : declared) {
      if (task.loops()) {
        arguments.add("/* task" + task.id() + "Count */ " + INDICES);
      }
      arguments.add("cells[" + task.resource() + "]");
      arguments.add("(" + PRIMITIVES.get(task.argument()) + ") " + value(task));
      arguments.add("seen");
    }
    return String.join(", ", arguments);
  }

  private static int value(Task task) {
    return 10 + task.argument();
  }

  @Override
  public String evaluate() {
    Set<Task> order = new LinkedHashSet<>();
    declared.forEach(task -> place(task, order));
    long[][] cells = new long[RESOURCES][1];
    long[] seen = new long[declared.size()];
    Map<Integer, List<Long>> futures = new HashMap<>();
    for (Task task : order) {
      long h = (long) task.id() + (task.instance() ? task.owner() : 0);
      for (int read : task.reads()) {
        List<Long> values = futures.get(read);
        h = h * 31 + (ways.get(read) == Way.RETURNED ? values.get(0) : values.hashCode());
      }
      h = h * 31 + cells[task.resource()][0] + value(task);
      seen[task.id()] = h;
      if (task.writesResource()) {
        cells[task.resource()][0] = h;
      }
      for (int i = 0; i < (task.loops() ? INDICES : 1); i++) {
        futures.computeIfAbsent(task.future(), key -> new ArrayList<>()).add(h + i);
      }
    }
    return Arrays.toString(seen) + Arrays.deepToString(cells);
  }

  private void place(Task task, Set<Task> order) {
    if (!order.contains(task)) {
      for (Task other : declared) {
        if (task.reads().contains(other.future())) {
          place(other, order);
        }
      }
      order.add(task);
    }
  }
}
