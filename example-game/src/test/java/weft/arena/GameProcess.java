package weft.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The packaged game, running in a folder that is also its cache. */
final class GameProcess implements AutoCloseable {
  private final Process process;
  private final Path log;

  GameProcess(Path folder, Map<String, String> environment, List<String> jvmOptions, String... args)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions);
    command.addAll(
        List.of("-jar", Path.of("target", "example-game.jar").toAbsolutePath().toString()));
    command.addAll(List.of(args));
    log = Files.createTempFile(folder, "game", ".log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "JAVA_TOOL_OPTIONS"));
    builder.environment().put("XDG_CACHE_HOME", folder.toString());
    builder.environment().putAll(environment);
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  String output() throws IOException {
    return Files.readString(log);
  }

  /** Waits for it to end with this status and no stack trace, and returns what it printed. */
  String awaitExit(int status) throws IOException, InterruptedException {
    assertThat(process.waitFor(60, TimeUnit.SECONDS))
        .as("ended; it printed: %s", output())
        .isTrue();
    assertThat(process.exitValue()).as(output()).isEqualTo(status);
    assertThat(output()).doesNotContain("\tat ");
    return output();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
