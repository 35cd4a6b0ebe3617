package weft.processor.builds;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The JDKs whose tools the tests run. */
enum Jdk {
  OF_THIS_BUILD(System.getProperty("java.home")),
  JDK_25(System.getenv().getOrDefault("JAVA25_HOME", ""));

  private final String home;

  Jdk(String home) {
    this.home = home;
  }

  Command javac(Path folder, Object... arguments) throws IOException, InterruptedException {
    return run(
        folder,
        List.of(tool("javac"), "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en"),
        arguments);
  }

  Command java(Path folder, Object... arguments) throws IOException, InterruptedException {
    return run(folder, List.of(tool("java"), "-XX:TieredStopAtLevel=1"), arguments);
  }

  private String tool(String name) {
    assumeFalse(home.isEmpty(), "JAVA25_HOME is not set");
    return Path.of(home, "bin", name).toString();
  }

  private static Command run(Path folder, List<String> tool, Object... arguments)
      throws IOException, InterruptedException {
    return Command.run(folder, tool, Arrays.asList(arguments));
  }
}
