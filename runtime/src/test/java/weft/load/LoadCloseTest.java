package weft.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.TaskFailedException;

class LoadCloseTest extends LoadFixture {
  @Test
  void closeDisposesOnceOnItsThreadDependentsFirst() {
    Probe atlas = asset("atlas");
    Probe font = asset("font", atlas).on("dispose", load -> log.add(load.get(atlas)));
    Load load = builder(4, atlas, asset("skin", atlas, font)).start();
    finish(load);
    log.clear();

    load.close();
    load.close();

    assertThat(log)
        .containsExactly(
            "dispose skin", "dispose font", "created from prepared atlas", "dispose atlas");
    assertThat(atlas.threads.get("dispose")).isSameAs(Thread.currentThread());
  }

  @Test
  void closeLeavesAStuckPrepareToReleaseItsOwnResult() throws Exception {
    var released = new CountDownLatch(1);
    Load load =
        builder(2, gated("slow", "prepare").on("release", l -> released.countDown())).start();
    entered.await();

    load.close();
    assertThat(log).containsExactly("prepare slow");
    assertThat(load.progress()).isLessThan(1);

    gate.countDown();
    released.await();
    scheduler.close();
    assertThat(log).containsExactly("prepare slow", "release slow");
  }

  @Test
  void closeInterruptsAStuckFinishAndDisposesAfterIt() {
    Load load = builder(2, gated("slow", "finish")).start();
    updateUntilEntered(load);

    load.close();

    assertThat(log)
        .containsExactly(
            "prepare slow", "create slow", "finish slow", "release slow", "dispose slow");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aValueIsNotDisposedUnderAPrepareThatUsesIt(boolean throughAnotherThread) {
    Probe atlas = asset("atlas");
    Probe font =
        asset("font", atlas)
            .on(
                "prepare",
                load -> {
                  if (throughAnotherThread) {
                    CompletableFuture.runAsync(() -> load.get(atlas), r -> new Thread(r).start())
                        .join();
                  } else {
                    load.get(atlas);
                  }
                  entered.countDown();
                  try {
                    gate.await();
                  } finally {
                    log.add("last use");
                  }
                });
    Load load = builder(2, font).start();
    updateUntilEntered(load);

    load.close();

    assertThat(log).endsWith("last use", "dispose atlas");
  }

  @ParameterizedTest
  @CsvSource({"1,prepare", "1,create", "1,finish", "2,prepare", "2,create", "2,finish"})
  void aStageMayCloseItsOwnLoad(int threads, String stage) throws Exception {
    var takenDown = new CountDownLatch(1);
    Probe base = asset("base").on("dispose", load -> takenDown.countDown());
    Load load = builder(threads, asset("quit", base).on(stage, Load::close)).start();

    assertThatThrownBy(() -> finish(load)).hasMessageContaining("closed");
    takenDown.await();

    assertThat(calls("release quit")).hasSize(1);
    assertThat(calls("dispose quit")).hasSize(stage.equals("prepare") ? 0 : 1);
  }

  @Test
  void aDisposeThatThrowsStopsNoOther() {
    var cause = new IllegalStateException("context lost");
    Load load = builder(1, asset("a"), asset("b").failing("dispose", cause), asset("c")).start();
    finish(load);

    assertThatThrownBy(load::close).isInstanceOf(TaskFailedException.class).hasCause(cause);
    assertThat(calls("dispose")).containsExactly("dispose c", "dispose b", "dispose a");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void closingAtAnyMomentFreesEverythingExactlyOnce(int threads) throws Exception {
    var random = new SplittableRandom(threads);
    for (int round = 0; round < 150; round++) {
      List<Probe> assets = new ArrayList<>();
      for (int i = 0; i < 20; i++) {
        Probe asset = asset(round + "-" + i);
        if (i > 0 && random.nextBoolean()) {
          Probe needed = assets.get(random.nextInt(i));
          asset.needs.add(needed);
        }
        assets.add(asset);
      }
      var moment = new CountDownLatch(1);
      assets
          .get(random.nextInt(assets.size()))
          .on(List.of("prepare", "create", "finish").get(round % 3), load -> moment.countDown());
      Load load = builder(threads, assets.toArray(Probe[]::new)).maxInFlight(1 + round % 8).start();
      var updater = new Thread(() -> updateUntilClosed(load));
      updater.start();
      moment.await();
      load.close();
      updater.join();
    }
    scheduler.close();

    assertThat(names("release")).isEqualTo(names("prepare")).doesNotHaveDuplicates();
    assertThat(names("dispose")).isEqualTo(names("create")).doesNotHaveDuplicates();
    assertThat(logged).isEmpty();
  }

  private static void updateUntilClosed(Load load) {
    try {
      while (!load.update(Duration.ofMillis(1))) {
        Thread.onSpinWait();
      }
    } catch (IllegalStateException closed) {
      assertThat(closed).hasMessageContaining("closed");
    }
  }

  private List<String> names(String call) {
    return calls(call).stream().map(entry -> entry.substring(call.length())).sorted().toList();
  }
}
