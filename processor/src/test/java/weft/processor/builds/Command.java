package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that has been run to its end. */
record Command(List<String> words, int status, String output) {
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  /** Runs a program in a folder. An argument that is a list stands for its elements. */
  static Command run(Path folder, Object... arguments) throws IOException, InterruptedException {
    List<String> words = flatten(List.of(arguments)).toList();
    Path log = Files.createTempFile("weft-command", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("MAVEN_OPTS", QUICK_START);
    builder.environment().put("GRADLE_OPTS", QUICK_START);
    // A JVM announces these in its output, which the tests compare.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process process = builder.start();
    try {
      boolean ended = process.waitFor(5, TimeUnit.MINUTES);
      String output = Files.readString(log).replace("\r\n", "\n");
      assertThat(ended).as("%s ends; so far:%n%s", words, output).isTrue();
      return new Command(words, process.exitValue(), output);
    } finally {
      process.destroyForcibly();
      Files.delete(log);
    }
  }

  String succeeds() {
    assertThat(status).as("status of %s:%n%s", words, output).isZero();
    return output;
  }

  String fails() {
    assertThat(status).as("status of %s:%n%s", words, output).isNotZero();
    return output;
  }

  private static Stream<String> flatten(Object argument) {
    return argument instanceof List<?> list
        ? list.stream().flatMap(Command::flatten)
        : Stream.of(argument.toString());
  }
}
