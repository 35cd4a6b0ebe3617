package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs the Gradle on the PATH. Its daemon serves every test class, and stops after the last. */
final class Gradle implements BeforeAllCallback {
  /** A lock for the tests: two builds at once would start a second daemon. */
  static final String DAEMON = "Gradle's daemon";

  /** A home of its own gives the tests a daemon of their own, which they can stop. */
  private static final Path HOME = Path.of("target", "it-gradle-home").toAbsolutePath();

  private static final @Nullable Path PROGRAM =
      Stream.of(System.getenv("PATH").split(File.pathSeparator))
          .map(folder -> Path.of(folder, File.separatorChar == '/' ? "gradle" : "gradle.bat"))
          .filter(Files::isExecutable)
          .findFirst()
          .orElse(null);

  @Override
  public void beforeAll(ExtensionContext context) {
    if (Boolean.getBoolean("weft.requireTools")) {
      assertThat(PROGRAM).as("gradle on the PATH").isNotNull();
    }
    assumeTrue(PROGRAM != null, "no gradle on the PATH");
    AutoCloseable stop =
        () -> Command.run(Path.of("."), PROGRAM, "--gradle-user-home", HOME, "--stop").succeeds();
    context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put(Gradle.class, stop);
  }

  static Command run(Project project, String... arguments)
      throws IOException, InterruptedException {
    return Command.run(
        project.root(),
        PROGRAM,
        "--gradle-user-home",
        HOME,
        "--no-watch-fs",
        "--console=plain",
        "-Dmaven.repo.local=" + Jars.REPOSITORY,
        "-Dorg.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        "-Dorg.gradle.daemon.idletimeout=60000",
        List.of(arguments));
  }
}
