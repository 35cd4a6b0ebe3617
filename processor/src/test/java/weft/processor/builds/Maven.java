package weft.processor.builds;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs the Maven of this build, on the repository that the build fills for these tests. */
final class Maven {
  private Maven() {}

  static Command run(Project project, String... arguments)
      throws IOException, InterruptedException {
    Path maven =
        Path.of(
            System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd");
    return Command.run(
        project.root(),
        maven,
        "--batch-mode",
        "--settings",
        Path.of("target", "it", "interpolated-settings.xml").toAbsolutePath(),
        "-Dmaven.repo.local=" + Jars.REPOSITORY,
        List.of(arguments));
  }
}
