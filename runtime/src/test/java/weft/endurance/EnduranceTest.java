package weft.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small runs of the programs in this package, each with a heap that no other test touches. */
class EnduranceTest {
  @TempDir Path folder;

  @Test
  void manyFramesLoseNothingAndLeaveNothing() throws Exception {
    assertThat(outputOf(Soak.class, "50000", "1", "2", "16")).contains("on 16 threads");
  }

  /** An eighth of the default limit, in an eighth of 512 MB. */
  @Test
  void hugeFramesCostInProportionAndAreRefusedAtTheLimit() throws Exception {
    assertThat(outputOf(Scale.class, "125000", "131072")).contains(Shape.READERS.name());
  }

  @Test
  void awkwardShapesTakeTimeInProportion() throws Exception {
    assertThat(outputOf(Growth.class, "2500")).contains("FAILURES");
  }

  private String outputOf(Class<?> program, String... args) throws Exception {
    Path output = folder.resolve("output.txt");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Xmx64m", "-XX:+UseG1GC", "-cp", System.getProperty("java.class.path")));
    command.add(program.getName());
    command.addAll(List.of(args));
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as(Files.readString(output)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).as(Files.readString(output)).isZero();
    return Files.readString(output);
  }
}
