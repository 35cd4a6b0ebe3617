package weft.internal.sync;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePredictorTest {
  private static final long FRAME = 16_000_000;

  private static FramePredictor after(long origin, long... starts) {
    var predictor = new FramePredictor(origin);
    for (long start : starts) {
      predictor.frameBegan(origin + start);
    }
    return predictor;
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -5 * FRAME, Long.MAX_VALUE - 5 * FRAME / 2})
  void workersWakeJustBeforeASteadyFrameWhereverTheClockWraps(long origin) {
    FramePredictor predictor = after(origin, 0, FRAME, 2 * FRAME);
    long now = origin + 2 * FRAME + 1_000_000;
    long wake = now + predictor.sleepLimit(now);

    assertThat(origin + 3 * FRAME - wake).isBetween(100_000L, 300_000L);
    assertThat(predictor.isFrameImminent(now)).isFalse();
    assertThat(predictor.isFrameImminent(wake)).isTrue();
  }

  @Test
  void oneLateFrameHardlyMovesThePeriod() {
    long late = 3 * FRAME + 160_000;
    FramePredictor predictor = after(0, 0, FRAME, 2 * FRAME, late, 4 * FRAME);

    assertThat(predictor.isFrameImminent(5 * FRAME - 150_000)).isTrue();
    assertThat(predictor.isFrameImminent(5 * FRAME + 150_000)).isTrue();
  }

  @Test
  void onceFramesStopWorkersSleepForGood() {
    FramePredictor predictor = after(0, 0, FRAME, 2 * FRAME);
    long missed = 3 * FRAME + 1_000_000;

    assertThat(predictor.isFrameImminent(missed)).isFalse();
    assertThat(predictor.sleepLimit(missed)).isEqualTo(Sleepers.FOREVER);
  }

  @Test
  void unevenVeryFastAndVerySlowFramesAreNotPredicted() {
    for (long[] starts :
        new long[][] {
          {0, FRAME, 3 * FRAME}, {0, 1_000_000, 2_000_000}, {0, 10 * FRAME, 20 * FRAME}
        }) {
      assertThat(after(0, starts).sleepLimit(starts[2])).isEqualTo(Sleepers.FOREVER);
    }
  }
}
