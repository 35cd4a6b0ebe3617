package weft.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GarbageIT {
  /**
   * Explosions are child tasks, so their number varies from frame to frame. With C1 alone, no
   * escape analysis hides an allocation, and C2 does not make strings on the game's threads as it
   * compiles.
   */
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aWarmFrameAllocatesNothing(int threads, @TempDir Path folder) throws Exception {
    try (GameProcess game =
        new GameProcess(
            folder,
            Map.of(),
            List.of("-XX:TieredStopAtLevel=1"),
            "--headless",
            "--boids=4200",
            "--frames=600",
            "--threads=" + threads)) {
      assertThat(game.awaitExit(0)).contains("allocated: 0 bytes a frame (0 in all");
    }
  }
}
