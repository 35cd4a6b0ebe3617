package weft.processor.builds;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The packaged jars, in the repository that the build fills for these tests. */
final class Jars {
  static final Path REPOSITORY = Path.of("target", "it-repository").toAbsolutePath();
  static final Path ANNOTATIONS = weft("annotations");
  static final Path RUNTIME = weft("runtime");
  static final Path PROCESSOR = weft("processor");
  static final Path ECJ = tool("ecj");
  static final Path LOMBOK = tool("lombok");

  private Jars() {}

  static String path(Object... entries) {
    return Arrays.stream(entries)
        .map(Object::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static Path weft(String module) {
    String version = System.getProperty("weft.version");
    return REPOSITORY.resolve(
        "dev/weft/weft-%1$s/%2$s/weft-%1$s-%2$s.jar".formatted(module, version));
  }

  private static Path tool(String name) {
    return REPOSITORY.resolveSibling("it-tools").resolve(name + ".jar");
  }
}
