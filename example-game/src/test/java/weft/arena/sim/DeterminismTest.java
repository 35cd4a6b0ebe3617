package weft.arena.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.Frame;
import weft.Scheduler;

/** Every way to run the game must agree with plain calls on one thread. */
@Timeout(60)
class DeterminismTest {
  /** Enough for two batches of the cull. */
  private static final int BOIDS = 4200;

  private static final int STEPS = 240;
  private static final Simulation EXPECTED =
      play(Scheduler.builder().threads(1), 1, 1, step -> Mode.SERIAL);

  private static Simulation play(
      Scheduler.Builder builder, long seed, int stepsPerFrame, IntFunction<Mode> modeOfStep) {
    Simulation simulation = new Simulation(seed, BOIDS);
    try (Scheduler scheduler = builder.build()) {
      for (int step = 0; step < STEPS; ) {
        try (Frame frame = scheduler.beginFrame()) {
          for (int i = 0; i < stepsPerFrame; i++) {
            simulation.step(frame, modeOfStep.apply(step++), Buttons.AUTOPILOT);
          }
        }
        simulation.swapScenes();
      }
    }
    return simulation;
  }

  private static void assertIsTheExpectedGame(Simulation actual) {
    assertThat(actual.checksum()).isEqualTo(EXPECTED.checksum());
    assertThat(minimapOf(actual)).isEqualTo(minimapOf(EXPECTED)).isNotEmpty();
  }

  private static float[] minimapOf(Simulation simulation) {
    View minimap = simulation.scene().minimap();
    return Arrays.copyOf(minimap.vertices(), minimap.floats());
  }

  @Test
  void theGameThatIsComparedIsEventful() {
    assertThat(EXPECTED.scene().points()).isGreaterThan(300);
    assertThat(EXPECTED.scene().charge()).isPositive();
    assertThat(EXPECTED.scene().main.sprites).isGreaterThan(100);
  }

  @ParameterizedTest
  @CsvSource({
    "GRAPH, 1, true",
    "GRAPH, 2, true",
    "GRAPH, 2, false",
    "GRAPH, 8, false",
    "FORK_JOIN, 2, true",
    "FORK_JOIN, 8, false"
  })
  void modeAndThreadsDoNotMatter(Mode mode, int threads, boolean checks) {
    Simulation actual =
        play(Scheduler.builder().threads(threads).checks(checks), 1, 1, step -> mode);
    assertIsTheExpectedGame(actual);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void theOrderOfReadyTasksDoesNotMatter(long shuffle) {
    Simulation actual = play(Scheduler.builder().shuffle(shuffle), 1, 1, step -> Mode.GRAPH);
    assertIsTheExpectedGame(actual);
  }

  @Test
  void aFrameMayHoldSeveralSteps() {
    Simulation actual = play(Scheduler.builder().shuffle(3), 1, 4, step -> Mode.GRAPH);
    assertIsTheExpectedGame(actual);
  }

  @Test
  void theModeMayChangeBetweenAnyTwoSteps() {
    Simulation actual =
        play(Scheduler.builder().threads(2), 1, 4, step -> List.of(Mode.values()).get(step % 3));
    assertIsTheExpectedGame(actual);
  }

  @Test
  void anotherSeedGivesAnotherGame() {
    Simulation actual = play(Scheduler.builder().threads(1), 2, 1, step -> Mode.SERIAL);
    assertThat(actual.checksum()).isNotEqualTo(EXPECTED.checksum());
  }
}
