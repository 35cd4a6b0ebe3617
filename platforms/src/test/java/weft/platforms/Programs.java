package weft.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import tour.JvmMain;
import weft.Scheduler;

/** The jars under test, and a way to run programs. */
final class Programs {
  static final Path TOUR = jarOf(JvmMain.class);
  static final Path RUNTIME = jarOf(Scheduler.class);

  /** What the tour prints, after the number of threads. */
  static final String OUTPUT =
      """
      graph: 1 of [2]
      graph: 2 of [1, 2]
      last frame: true
      future: 3
      resources: [0, 1, 2, 3, 4]
      continuation: [child, rest]
      serial queue: [0, 1, 2]
      timed wait: false, then true
      failure: true
      detached: saved
      manual queue: played
      budget: 1, then 2
      There is no load history at history.txt yet. Using the first guess.
      loader: ALL LOADED
      resources: [0, 1, 2, 3, 4]
      profile: true
      """;

  private Programs() {}

  static Path jarOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  /** Runs the tour in a JVM of its own, and checks what it prints and the report that it leaves. */
  static void assertTourRuns(Path folder, String... arguments) throws Exception {
    assertThat(java(folder, arguments))
        .isEqualTo("threads: 4\n" + OUTPUT + "fiber: resumed\non: weft-audio\n");
    assertThat(folder.resolve("report.html")).content().contains("World.move", "<style>");
  }

  static String java(Path folder, String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(System.getProperty("java.home") + File.separator + "bin" + File.separator + "java");
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.util.logging.SimpleFormatter.format=%5$s%n"));
    command.addAll(List.of(arguments));
    return run(folder, command);
  }

  /** Returns all that a program prints. It must end, and well. */
  static String run(Path folder, List<String> command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(folder, "output", ".txt");
    var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    // A JVM announces these in its output.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    Process process = builder.redirectOutput(log.toFile()).start();
    try {
      boolean succeeded = process.waitFor(2, TimeUnit.MINUTES) && process.exitValue() == 0;
      String output = Files.readString(log).replace("\r\n", "\n");
      assertThat(succeeded).as("%s succeeds:%n%s", command.get(0), output).isTrue();
      return output;
    } finally {
      process.destroyForcibly();
    }
  }
}
