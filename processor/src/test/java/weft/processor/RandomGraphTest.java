package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RandomGraphTest {
  @Property(tries = 16, seed = "20260101")
  void graphGivesWhatItsTasksGiveOneAfterAnother(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 40) int futures,
      @ForAll Compiler compiler)
      throws Exception {
    check(new RandomGraph(new Random(seed), futures), compiler);
  }

  @Property(tries = 16, seed = "20260102")
  void stepsGiveWhatTheirInstancesGiveOneAfterAnother(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int steps, @ForAll Compiler compiler)
      throws Exception {
    check(new RandomSteps(new Random(seed), steps), compiler);
  }

  private static void check(RandomProgram graph, Compiler compiler) throws Exception {
    Path folder = Files.createTempDirectory("weft-random-graph");
    try {
      Build build = new Build(compiler, folder);
      for (var file : graph.sources().entrySet()) {
        build.source(file.getKey(), file.getValue());
      }

      assertThat(build.passes().run()).containsOnly(graph.evaluate());
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
