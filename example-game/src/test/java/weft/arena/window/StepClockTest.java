package weft.arena.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepClockTest {
  private final StepClock clock = new StepClock();

  @ParameterizedTest
  @ValueSource(ints = {20, 30, 50, 60, 75, 144})
  void aSecondIsSixtyStepsAtAnyFrameRate(int rate) {
    assertThat(IntStream.range(0, rate).map(frame -> clock.stepsFor(1f / rate)).sum())
        .isEqualTo(60);
  }

  @Test
  void aDisplayOfNearlySixtyHertzGetsOneStepEachFrame() {
    assertThat(IntStream.range(0, 5000).map(frame -> clock.stepsFor(1 / 59.94f))).containsOnly(1);
  }

  @Test
  void aLongStallIsNotMadeUpFor() {
    assertThat(clock.stepsFor(10)).isEqualTo(StepClock.MAX_STEPS);
    assertThat(clock.stepsFor(1 / 60f)).isOne();
  }
}
