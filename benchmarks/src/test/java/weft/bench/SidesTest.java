package weft.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import weft.arena.headless.AllocationMeter;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SidesTest {
  static Stream<Arguments> cells() {
    return Arrays.stream(Row.values())
        .filter(row -> row.isRace() || row == Row.FIBER)
        .flatMap(
            row ->
                Arrays.stream(Side.values())
                    .filter(side -> side.runs(row))
                    .map(side -> Arguments.of(row, side)));
  }

  @ParameterizedTest
  @MethodSource("cells")
  void eachSideComputesTheRightResult(Row row, Side side) {
    CallerPool.run(
        2,
        () -> {
          try (var contender = new Contender(row, side, row.newWorkload())) {
            for (int frame = 0; frame < 2; frame++) {
              contender.runFrame();
              contender.check();
            }
          }
        });
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "SYSTEMS_.*|ORDER")
  void theCheckCatchesAFrameThatDidNotRun(Row row) {
    Workload workload = row.newWorkload();
    workload.runSerially();
    workload.nextFrame();
    assertThatIllegalStateException().isThrownBy(workload::check);
  }

  @Test
  void theCheckCatchesATaskThatRanBeforeItsDependency() {
    Dag mesh = Dag.mesh(0);
    int last = mesh.size - 1;
    mesh.runSerially();
    mesh.nextFrame();
    for (int task = 0; task < last; task++) {
      if (task != mesh.second[last]) {
        mesh.run(task);
      } else {
        mesh.run(last);
        mesh.run(task);
      }
    }
    assertThatIllegalStateException().isThrownBy(mesh::check).withMessageContaining("Task " + last);
  }

  @Test
  void theMeterSeesGarbage() {
    byte[][] kept = new byte[1][];
    var meter = new AllocationMeter();
    meter.start();
    kept[0] = new byte[100_000];
    assertThat(meter.bytesSinceStart()).isGreaterThanOrEqualTo(kept[0].length);
  }
}
