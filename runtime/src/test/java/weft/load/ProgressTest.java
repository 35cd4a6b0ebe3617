package weft.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays loads on a pretended clock, looking at the progress 60 times a second. */
class ProgressTest {
  private static final long SECOND = 1_000_000_000;
  private static final long FRAME = SECOND / 60;

  /** The progress at each frame before the end, and the run that was measured. */
  private record Played(List<Float> shown, Run run) {
    float last() {
      return shown.get(shown.size() - 1);
    }

    double worstGapFromTime() {
      return IntStream.range(0, shown.size())
          .mapToDouble(frame -> Math.abs(shown.get(frame) - (double) frame / shown.size()))
          .max()
          .orElseThrow();
    }

    double largestStep() {
      return IntStream.range(1, shown.size())
          .mapToDouble(frame -> shown.get(frame) - shown.get(frame - 1))
          .max()
          .orElseThrow();
    }
  }

  private static Played play(Forecast forecast, int stages, IntToDoubleFunction endSeconds) {
    return play(forecast, stages, endSeconds, false);
  }

  private static Played play(
      Forecast forecast, int stages, IntToDoubleFunction endSeconds, boolean oneRunsThroughout) {
    long[] ends = new long[stages];
    Arrays.setAll(ends, stage -> (long) (endSeconds.applyAsDouble(stage) * SECOND));
    Arrays.sort(ends);
    var progress = new Progress(stages, forecast, 0);
    Float[] shown = new Float[(int) ((ends[stages - 1] - 1) / FRAME) + 1];
    int frame = 0;
    for (int stage = 0; stage < stages; stage++) {
      for (; frame * FRAME < ends[stage]; frame++) {
        progress.longestRunning(oneRunsThroughout ? frame * FRAME : 0);
        shown[frame] = progress.advance(frame * FRAME);
        assertThat(progress.remaining(frame * FRAME)).isPositive();
      }
      progress.stagesLeft(stages - stage - 1, ends[stage]);
    }
    assertThat(shown).isSorted().allMatch(value -> value >= 0 && value < 1);
    return new Played(List.of(shown), progress.measured());
  }

  private static double evenly(int stage) {
    return (stage + 1) / 100.0;
  }

  /** Most stages end at once, and one asset takes the rest of three seconds. */
  private static double lopsided(int stage) {
    return stage < 297 ? stage * 1e-5 : 3;
  }

  @Test
  void aRightGuessIsFollowedThoughNoStageEnds() {
    assertThat(play(new Forecast(3 * SECOND), 3, stage -> 3).worstGapFromTime()).isLessThan(0.1);
  }

  @Test
  void aRightGuessIsFollowedThoughTheQuickAssetsComeFirst() {
    assertThat(play(new Forecast(3 * SECOND), 300, ProgressTest::lopsided).worstGapFromTime())
        .isLessThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.3, 1.5})
  void aRightGuessIsFollowedThoughQuickAssetsOvertakeALongOne(double quickSeconds) {
    IntToDoubleFunction ends = stage -> stage < 297 ? quickSeconds * (stage + 1) / 297 : 3;
    assertThat(play(new Forecast(3 * SECOND), 300, ends, true).worstGapFromTime()).isLessThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 1, 3, 10, 300})
  void theWorkDoneCorrectsAWrongGuess(double seconds) {
    Played played = play(new Forecast((long) (seconds * SECOND)), 300, ProgressTest::evenly);
    assertThat(played.worstGapFromTime()).isLessThan(0.2);
    assertThat(played.largestStep()).isLessThan(0.06);
    assertThat(played.last()).isGreaterThan(0.97f);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 1, 2})
  void aHistoryKnowsHowUnevenTheWorkIs(double slowness) {
    IntToDoubleFunction quickFirst = stage -> 3 * Math.pow((stage + 1) / 300.0, 3);
    var history = new Forecast(List.of(play(new Forecast(0), 300, quickFirst).run));

    Played played = play(history, 300, stage -> slowness * quickFirst.applyAsDouble(stage));

    assertThat(played.worstGapFromTime()).isLessThan(0.15);
    assertThat(played.last()).isGreaterThan(0.97f);
  }

  @Test
  void aHistoryCarriesTheFadeThroughOneLongAsset() {
    var history = new Forecast(List.of(play(new Forecast(0), 300, ProgressTest::lopsided).run));
    Played played = play(history, 300, ProgressTest::lopsided);
    assertThat(played.worstGapFromTime()).isLessThan(0.05);
    assertThat(played.last()).isGreaterThan(0.97f);
  }

  @Test
  void aHistoryOfOtherAssetsGivesOnlyItsTime() {
    var history = new Forecast(List.of(play(new Forecast(0), 300, ProgressTest::lopsided).run));
    Played played = play(history, 400, stage -> 0.75 * evenly(stage));
    assertThat(played.worstGapFromTime()).isLessThan(0.05);
    assertThat(played.last()).isGreaterThan(0.97f);
  }

  @Test
  void anOverdueLoadKeepsSomeOfTheBar() {
    assertThat(play(new Forecast(SECOND), 3, stage -> 20).last()).isBetween(0.9f, 0.97f);
  }

  @Test
  void progressNeverFallsWhateverTheTiming() {
    var random = new SplittableRandom(1);
    for (int round = 0; round < 200; round++) {
      double power = random.nextDouble(0.1, 8);
      IntToDoubleFunction timing = stage -> 0.05 + 2 * Math.pow(random.nextDouble(), power);
      Played first = play(new Forecast(random.nextLong(5 * SECOND)), 3 + round, timing);
      Played second = play(new Forecast(List.of(first.run)), 3 + random.nextInt(200), timing);
      assertThat(second.last()).isPositive();
    }
  }

  @Test
  void withNoForecastTheStagesAreFollowed() {
    var progress = new Progress(8, null, 0);
    progress.stagesLeft(6, SECOND);
    assertThat(progress.advance(2 * SECOND)).isEqualTo(0.25f);
    assertThat(progress.remaining(2 * SECOND)).isEqualTo(6 * SECOND);
  }

  @Test
  void aRunRecordsTheStagesAfterEachTenth() {
    Run run = play(new Forecast(0), 4, stage -> new double[] {0.05, 0.25, 0.25, 1}[stage]).run;
    assertThat(run).isEqualTo(new Run(1000, List.of(1L, 1L, 3L, 3L, 3L, 3L, 3L, 3L, 3L, 4L)));
    assertThat(new Forecast(List.of(run)).timeOf(0.5)).isCloseTo(0.25 * SECOND, within(1.0));
  }
}
