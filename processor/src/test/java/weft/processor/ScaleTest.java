package weft.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.Compiler.JAVAC;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;

/** Graphs at the limits of the JVM. */
@Timeout(180)
class ScaleTest {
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
                    "@Task static void read%s(@ReadFuture java.util.List<Integer> in, long[] result) { result[0] += in.size(); }"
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
