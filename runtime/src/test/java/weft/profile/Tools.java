package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs that some tests need. */
final class Tools {
  private Tools() {}

  /**
   * Returns the first of the names on the path. Without one the test is skipped, or fails in CI.
   */
  static String require(String... names) {
    Optional<Path> found =
        Stream.of(names)
            .flatMap(
                name ->
                    Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    if (Boolean.getBoolean("weft.requireTools")) {
      assertThat(found).as("%s on the path", names[0]).isPresent();
    }
    assumeTrue(found.isPresent(), names[0] + " is not installed");
    return found.orElseThrow().toString();
  }
}
