package weft.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallHeapIT {
  @ParameterizedTest
  @CsvSource({"24, graph", "100, serial"})
  void aFullHeapGetsOneLineWithTheFix(int megabytes, String mode, @TempDir Path folder)
      throws Exception {
    List<String> heap = List.of("-XX:+UseG1GC", "-Xmx" + megabytes + "m");
    try (GameProcess game =
        new GameProcess(folder, Map.of(), heap, "--headless", "--boids=500000", "--mode=" + mode)) {
      assertThat(game.awaitExit(1))
          .hasLineCount(1)
          .contains("out of memory in a heap of " + megabytes + " MB", "-Xmx", "--boids");
    }
  }
}
