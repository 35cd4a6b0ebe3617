package weft.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import weft.bench.graph.Build;
import weft.bench.graph.CostGraph;
import weft.bench.graph.GraphFile;
import weft.bench.graph.SystemsSource;

/** The rows whose tasks are written and compiled when the benchmark starts. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GeneratedRowsTest {
  private static final CostGraph GAME_LIKE = CostGraph.gameLike(1);
  private static CompiledTasks tasks;

  @BeforeAll
  static void openFolder() throws IOException {
    tasks = new CompiledTasks(Map.of("game", GAME_LIKE));
  }

  @AfterAll
  static void deleteFolder() throws IOException {
    tasks.close();
  }

  @ParameterizedTest
  @EnumSource(names = {"GRAPH", "STUBS", "TUNED", "SERIAL"})
  void eachSideLeavesTheTablesAsThePlainLoopDoes(Side side) throws IOException {
    play(Row.SYSTEMS_450, side, new Systems(folder(Row.SYSTEMS_450, ""), 450));
  }

  @ParameterizedTest
  @EnumSource(names = {"GRAPH", "STUBS", "TUNED", "LIST"})
  void eachSideKeepsAGraphsOrder(Side side) throws IOException {
    Sleepers graph = sleepers();
    graph.setMeanNanos(20_000);
    play(Row.ORDER, side, graph);
  }

  @Test
  void theCheckCatchesSystemsThatRanInAnotherOrder() throws IOException {
    var systems = new Systems(folder(Row.SYSTEMS_EMPTY, ""), 0);
    systems.nextFrame();
    for (int system = SystemsSource.SYSTEMS - 1; system >= 0; system--) {
      systems.frame().run(system);
    }
    assertThatIllegalStateException().isThrownBy(systems::check);
  }

  @Test
  void theCheckCatchesASleeperThatRanEarlyOrNotAtAll() throws IOException {
    Sleepers graph = sleepers();
    graph.nextFrame();
    assertThatIllegalStateException().isThrownBy(graph::check).withMessage("Task 0 did not run");

    graph.runSerially();
    graph.frame().run(0);
    assertThatIllegalStateException()
        .isThrownBy(graph::check)
        .withMessage("Task 1 did not wait for task 0");
  }

  @Test
  void aForkGetsTheGraphThatWasCompiled() throws IOException {
    CostGraph read = GraphFile.read(folder(Row.ORDER, "game").resolve(CompiledTasks.GRAPH_FILE));
    assertThat(read).usingRecursiveComparison().isEqualTo(GAME_LIKE);
  }

  @Test
  void theOtherRowsStubsAreGeneratedAnewForTheBuild() throws IOException {
    assertThat(folder(Row.GAME, "").resolve("weft/bench"))
        .isDirectoryContaining("glob:**Tasks_Steps.class")
        .isDirectoryContaining("glob:**Future_Long.class")
        .isDirectoryContaining("glob:**Graph_Zone.class");
  }

  private static Sleepers sleepers() throws IOException {
    return new Sleepers(GAME_LIKE, folder(Row.ORDER, "game"));
  }

  private static Path folder(Row row, String graph) throws IOException {
    return tasks.folder(new Cell(row, graph, 4, Side.GRAPH, "java", Build.OWN));
  }

  private static void play(Row row, Side side, Workload workload) {
    CallerPool.run(
        4,
        () -> {
          try (var contender = new Contender(row, side, workload)) {
            for (int frame = 0; frame < 20; frame++) {
              contender.runFrame();
              contender.check();
            }
          }
        });
  }
}
