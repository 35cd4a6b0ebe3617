package weft.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.Compiler.JAVAC;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;

/** Graphs at the limits of the JVM. */
@Timeout(180)
class ScaleTest {
  /** HotSpot compiles no longer method. */
  private static final int MOST_BYTES_COMPILED = 8000;

  @TempDir Path folder;

  private static String repeat(int times, String separator, IntFunction<String> text) {
    return IntStream.range(0, times).mapToObj(text).collect(joining(separator));
  }

  private Build graph(String tasks, String run) throws IOException {
    return new Build(JAVAC, folder)
        .source(
            "Main.java",
            """
            import weft.*;
            import weft.annotations.*;

            @TaskGraph
            public class Main {
              %s

              public static Object run(Scheduler scheduler) {
                long[] result = new long[1];
                %s
                return java.util.List.of(result[0], Graph_Main.dot().lines().filter(line -> line.contains("->")).count());
              }
            }
            """
                .formatted(tasks, run));
  }

  @Test
  void chainOfTwoThousandDeclaredBackwardsRuns() throws Exception {
    String tasks =
        "@Task static void last(@ReadFuture(\"f0\") int in, long[] result) { result[0] = in; }\n"
            + repeat(
                1998,
                "\n",
                i ->
                    "@Task @WriteFuture(\"f%s\") static int step%1$s(@ReadFuture(\"f%s\") int in, int by) { return in + by; }"
                        .formatted(i, i + 1))
            + "@Task @WriteFuture(\"f1998\") static int first() { return 0; }";

    Build build =
        graph(tasks, "scheduler.run(scope -> Graph_Main.push(scope, result, 2));")
            .options("-g")
            .passes();

    assertThat(build.run()).containsOnly(List.of(2 * 1998L, 1999L));
    assertThat(longestMethod(build)).isLessThan(MOST_BYTES_COMPILED);
  }

  /** The most bytes of code in a generated method. */
  private static int longestMethod(Build build) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-p", "-c"));
    try (Stream<Path> files = Files.list(build.classes())) {
      files
          .map(Path::toString)
          .filter(name -> name.matches(".*(Tasks|Graph)_Main.*"))
          .forEach(arguments::add);
    }
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing, true);
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments.toArray(String[]::new));
    return Pattern.compile("(?m)^ +(\\d+): [a-z]")
        .matcher(listing.toString())
        .results()
        .mapToInt(instruction -> Integer.parseInt(instruction.group(1)))
        .max()
        .orElseThrow();
  }

  @Test
  void graphOfManyStepsTakesMoreMembersThanAMethodHasParameters() throws Exception {
    int steps = 300;
    String classes =
        repeat(
            steps,
            "\n",
            i ->
                """
                static class Step%s {
                  @Task static void add(@WriteFuture Sum out, int by%1$s) { out.value += by%1$s; }
                }
                final int by%1$s = 1;
                """
                    .formatted(i));
    String listed =
        repeat(
            steps,
            ", ",
            i ->
                "@Step(value = Step%s.class%s)"
                    .formatted(i, i % 2 == 0 ? "" : ", times = \"two\""));
    String tasks =
        """
        %s
        static class Sum { long value; }
        final int two = 2;
        long[] result;

        @TaskGraph(from = Main.class, steps = {%s})
        static class Steps {
          @Task static void total(@ReadFuture Sum sum, @Writes long[] result) { result[0] = sum.value; }
        }
        """
            .formatted(classes, listed);
    String run =
        "Main main = new Main(); main.result = result; scheduler.run(scope -> Graph_Main_Steps.push(scope, main));";

    Build build = graph(tasks, run).passes();

    assertThat(build.run()).containsOnly(List.of(steps * 3L / 2, 0L));
    assertThat(longestMethod(build)).isLessThan(MOST_BYTES_COMPILED);
  }

  @Test
  void futureWithManyWritersAndReadersIsOneNodeOfTheDrawing() throws Exception {
    String tasks =
        repeat(
                100,
                "\n",
                i ->
                    "@Task static void write%s(@WriteFuture(merge = \"addAll\") java.util.List<Integer> out) { out.add(1); }"
                        .formatted(i))
            + repeat(
                100,
                "\n",
                i ->
                    "@SuppressWarnings(\"Weft/Race\") @Task static void read%s(@ReadFuture java.util.List<Integer> in, long[] result) { result[0] += in.size(); }"
                        .formatted(i));

    Build build = graph(tasks, "scheduler.run(scope -> Graph_Main.push(scope, result));").passes();

    assertThat(build.run(Scheduler.builder().shuffle(1))).containsOnly(List.of(100L * 100, 200L));
  }

  @Test
  void longCycleIsPrintedWhole() throws IOException {
    String tasks =
        repeat(
            500,
            "\n",
            i ->
                "@Task @WriteFuture(\"f%s\") static int step%1$s(@ReadFuture(\"f%s\") int in) { return in; }"
                    .formatted(i, (i + 1) % 500));

    assertThat(graph(tasks, "").compile())
        .singleElement()
        .satisfies(
            report -> assertThat(report.text()).startsWith("[Weft/Cycle]").hasLineCount(502));
  }

  @Test
  void pushTakesAsManyParametersAsTheJvmAllows() throws IOException {
    String full = repeat(127, "\n", i -> "@Task static void task%s(long x%1$s) {}".formatted(i));

    graph(full, "").passes();
    assertThat(graph(full + "@Task static void straw(int y) {}", "").compile())
        .singleElement()
        .satisfies(
            report ->
                assertThat(report.text())
                    .startsWith(
                        "[Weft/InvalidTask] Graph_Main.push would need 256 parameter slots"));
  }

  @Test
  void stubWithTooManyParametersIsRefused() throws IOException {
    String task = "@Task static void wide(" + repeat(255, ", ", i -> "int x" + i) + ") {}";

    assertThat(graph(task, "").compile())
        .singleElement()
        .satisfies(
            report ->
                assertThat(report.text())
                    .startsWith("[Weft/InvalidTask] pushWide would need 256 parameter slots"));
  }
}
