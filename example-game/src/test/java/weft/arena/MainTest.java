package weft.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command line, on a machine with no display. */
@Timeout(60)
class MainTest {
  private record Result(int status, String out, String err) {}

  private static Result run(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(false, new PrintWriter(out), new PrintWriter(err), args);
    return new Result(status, out.toString(), err.toString());
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 3", "300, 40"})
  void headlessPrintsTimesGarbageAndAChecksum(int boids, int frames) {
    Result result = run("--headless", "--frames=" + frames, "--boids=" + boids, "--threads=2");
    assertThat(result.status).isZero();
    assertThat(result.err).isEmpty();
    assertThat(result.out)
        .containsPattern("median \\d+\\.\\d+ ms, p99 \\d+\\.\\d+ ms")
        .containsPattern("\\d+ bytes a frame")
        .containsPattern("(?m)^checksum: [0-9a-f]{16}$");
  }

  @Test
  void withoutADisplayItSaysSoAndShowsProgress() {
    Result result = run("--frames=40", "--boids=100");
    assertThat(result.status).isZero();
    assertThat(result.err).contains("no display", "playing: frame 40 of 40");
    assertThat(result.out).contains("checksum: ");
  }

  @Test
  void compareHasARowForEachModeWithTheChecksumOfAHeadlessRun() {
    List<String> headless = run("--headless", "--frames=40", "--boids=300").out.lines().toList();
    String checksum = headless.get(headless.size() - 1).replace("checksum: ", "");
    assertThat(run("--compare", "--frames=40", "--boids=300").out.lines().skip(2))
        .allMatch(row -> row.matches("\\S+( +[\\d.]+){3} +[1-9]\\d*% +\\d+ +" + checksum))
        .extracting(row -> row.substring(0, row.indexOf(' ')))
        .containsExactly("serial", "fork-join", "graph");
  }

  @ParameterizedTest
  @CsvSource({"graph, serial graph", "fork-join, serial fork-join", "serial, serial"})
  void compareWithAModeSetsItBesideSerial(String mode, String rows) {
    assertThat(run("--compare", "--mode=" + mode, "--frames=2", "--boids=10").out.lines().skip(2))
        .extracting(row -> row.substring(0, row.indexOf(' ')))
        .containsExactly(rows.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({"--profiler, --profiler is ignored", "--shuffle=1, --threads is ignored"})
  void anOptionWithNoEffectGetsANote(String option, String note) {
    Result result = run("--headless", "--frames=2", "--boids=10", "--threads=2", option);
    assertThat(result.status).isZero();
    assertThat(result.err).hasLineCount(1).contains(note);
  }

  @Test
  void profilesNameTheGamesTasks(@TempDir Path folder) {
    Path trace = folder.resolve("trace.json");
    Path report = folder.resolve("report.html");
    Result result =
        run(
            "--headless",
            "--frames=5",
            "--boids=300",
            "--summary",
            "--trace=" + trace,
            "--report=" + report);
    assertThat(result.status).isZero();
    assertThat(result.out).contains("Flocking.steer");
    assertThat(trace).content().contains("traceEvents", "Flocking.steer");
    assertThat(report).content().contains("<html", "Flocking.steer");
  }

  @ParameterizedTest
  @CsvSource({"--headless, 5", "--compare, 15"})
  void aShortRunsProfileLeavesOutTheWarmUp(String how, int frames) {
    assertThat(run(how, "--frames=5", "--boids=300", "--summary").out)
        .containsPattern("(?m)^" + frames + " frames on ");
  }

  @Test
  void aFileThatCannotBeWrittenDoesNotCostTheOthers(@TempDir Path folder) {
    Path tooLong = folder.resolve("t".repeat(300));
    Path report = folder.resolve("report.html");
    Result result =
        run("--headless", "--frames=2", "--boids=0", "--trace=" + tooLong, "--report=" + report);
    assertThat(result.status).isEqualTo(1);
    assertThat(result.err).hasLineCount(1).contains(tooLong.toString());
    assertThat(report).isNotEmptyFile();
  }

  @Test
  void helpListsTheOptions() {
    Result result = run("--help");
    assertThat(result.status).isZero();
    assertThat(result.out).contains("--headless", "--boids", "--compare", "--screenshot");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --bogus                  | --bogus
          stray                    | stray
          --frames                 | --frames
          --frames=many            | many
          --frames=0               | --frames must be from 1
          --threads=0              | --threads must be from 1
          --boids=-1               | --boids must be from 0
          --boids=2000000000       | --boids must be from 0
          --mode=fast              | serial, fork-join, graph
          --report=.               | is a folder
          --trace=missing/out.json | there is no folder
          --screenshot=game.png    | needs a window
          --report=a --trace=./a   | --report and --trace both name
          """)
  void aBadOptionGetsOneLineAndStatusTwo(String option, String cause) {
    Result result = run(option.split(" ", -1));
    assertThat(result.status).isEqualTo(2);
    assertThat(result.out).isEmpty();
    assertThat(result.err).hasLineCount(1).contains(cause);
  }
}
