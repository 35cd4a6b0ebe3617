package weft.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.TaskFailedException;

class LoadFailureTest extends LoadFixture {
  @ParameterizedTest
  @CsvSource({
    "1,prepare", "1,create", "1,finish", "1,release",
    "4,prepare", "4,create", "4,finish", "4,release"
  })
  void aFailureSkipsItsDependentsAndTheRestLoad(int threads, String stage) {
    var cause = new IllegalArgumentException("bad header");
    Probe atlas = asset("atlas").failing(stage, cause);
    Probe music = asset("music");
    Probe menu = asset("menu", asset("font", atlas), music);
    Load load = builder(threads, menu).maxInFlight(1).start();

    for (int again = 0; again < 2; again++) {
      assertThatThrownBy(() -> finish(load))
          .isInstanceOfSatisfying(
              TaskFailedException.class, e -> assertThat(e.taskName()).isEqualTo("atlas"))
          .hasCause(cause)
          .hasNoSuppressedExceptions();
    }
    assertThat(load.progress()).isEqualTo(1);
    assertThat(load.get(music)).isEqualTo("created from prepared music");
    assertThatThrownBy(() -> load.get(atlas)).hasCause(cause);
    assertThatThrownBy(() -> load.get(menu))
        .hasMessageStartingWith("Asset menu was skipped: it depends on atlas. Task atlas failed")
        .hasCause(cause);
    load.close();

    assertThat(calls("prepare")).containsExactly("prepare atlas", "prepare music");
    assertThat(calls("release atlas")).hasSize(stage.equals("prepare") ? 0 : 1);
    assertThat(calls("dispose atlas")).hasSize(stage.matches("prepare|create") ? 0 : 1);
    assertThat(logged).isEmpty();
  }

  @Test
  void theFirstAddedFailureIsThrownWithSixteenMore() {
    Probe[] assets = new Probe[30];
    Arrays.setAll(assets, i -> asset("a" + i).failing("prepare", new IOException("no " + i)));
    try (Load load = builder(4, assets).start()) {
      assertThatThrownBy(() -> finish(load))
          .hasMessageContainingAll("a0", "no 0", "29 more")
          .satisfies(e -> assertThat(e.getSuppressed()).hasSize(16));
    }
  }

  @Test
  void anErrorIsAFailureToo() {
    Probe huge =
        asset("huge")
            .on(
                "prepare",
                load -> {
                  throw new OutOfMemoryError("pretended");
                });
    try (Load load = builder(2, huge).start()) {
      assertThatThrownBy(() -> finish(load)).hasCauseInstanceOf(OutOfMemoryError.class);
    }
  }

  @Test
  void aFailureThatUpdateNeverThrewIsLoggedByClose() {
    Probe broken = asset("broken").failing("prepare", new IOException("gone"));
    try (Load load = builder(1, broken, asset("other")).start()) {
      load.update(Duration.ZERO);
    }
    assertThat(logged)
        .singleElement()
        .satisfies(m -> assertThat(m.getThrown()).hasMessageContaining("broken"));
  }

  @Test
  void aStageIsToldToDeclareWhatItNeeds() {
    Probe late = asset("late");
    Probe asks = asset("asks").on("prepare", load -> load.get(late));
    Probe pumps = asset("pumps").on("create", Load::update);
    try (Load load = builder(1, asks, pumps, late).start()) {
      assertThatThrownBy(() -> finish(load))
          .hasMessageContaining("List it in the dependencies() of asks")
          .satisfies(
              e ->
                  assertThat(e.getSuppressed()[0])
                      .hasMessageContaining("update() was called by a stage of pumps"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void aClosedSchedulerFailsWhatIsLeftInsteadOfHanging(int threads) {
    Probe[] assets = new Probe[200];
    Arrays.setAll(assets, i -> asset("a" + i));
    try (Load load = builder(threads, assets).start()) {
      load.update(Duration.ZERO);
      scheduler.close();
      assertThatThrownBy(() -> finish(load))
          .isInstanceOf(TaskFailedException.class)
          .hasMessageContaining("closed");
    }
    assertThat(calls("release")).hasSameSizeAs(calls("prepare"));
    assertThat(calls("dispose")).hasSameSizeAs(calls("create"));
  }
}
