package weft.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.DependencyException;
import weft.Frame;
import weft.Queues;
import weft.Scope;

class LoadTest extends LoadFixture {
  /** Equal by value, and made anew each time that it is asked for. */
  private record Link(int number, boolean chained) implements Asset<Integer, Integer> {
    @Override
    public String name() {
      return "link " + number;
    }

    @Override
    public List<Link> dependencies() {
      return chained && number > 0 ? List.of(new Link(number - 1, true)) : List.of();
    }

    @Override
    public Integer prepare(Load load) {
      return dependencies().isEmpty() ? number : load.get(dependencies().get(0)) + 1;
    }

    @Override
    public Integer create(Integer prepared) {
      return prepared;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void eachAssetGoesThroughItsStagesOnceAfterItsDependencies(int threads) {
    Probe atlas = asset("atlas");
    Probe font = asset("font", atlas, atlas);
    Probe skin = asset("skin", atlas, font);
    try (Load load = builder(threads, skin, font, skin).start()) {
      finish(load);

      assertThat(String.join(", ", log))
          .isEqualTo(
              "prepare atlas, create atlas, finish atlas, release atlas, "
                  + "prepare font, create font, finish font, release font, "
                  + "prepare skin, create skin, finish skin, release skin");
      assertThat(load.get(atlas)).isEqualTo("created from prepared atlas");
      assertThat(load.update()).isTrue();
      assertThat(load.progress()).isEqualTo(1);
      assertThat(load.remaining()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void theUpdatingThreadCreatesAndDoesTheRestOnlyIfItIsAlone(int threads) {
    Probe hero = asset("hero");
    try (Load load = builder(threads, hero).start()) {
      finish(load);
    }
    Thread updater = Thread.currentThread();
    assertThat(hero.threads.get("create")).isSameAs(updater);
    assertThat(hero.threads.get("prepare").equals(updater)).isEqualTo(threads == 1);
    assertThat(hero.threads.get("finish").equals(updater)).isEqualTo(threads == 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void asManyPrepareAtOnceAsThereAreThreadsWithNoUpdate(int threads) throws Exception {
    var together = new CyclicBarrier(threads + 1);
    Load.Builder builder = builder(threads);
    for (int i = 0; i < threads; i++) {
      builder.add(asset("a" + i).on("prepare", load -> together.await()));
    }
    try (Load load = builder.start()) {
      together.await();
      finish(load);
    }
    assertThat(calls("create")).hasSize(threads);
  }

  @Test
  void theStandInLeavesOnceTheLoadHasEnded() throws Exception {
    var together = new CyclicBarrier(2);
    Probe a = asset("a").on("prepare", load -> together.await());
    Probe b = asset("b").on("prepare", load -> together.await());
    try (Load load = builder(2, a, b).start()) {
      finish(load);
      Thread first = a.threads.get("prepare");
      Thread second = b.threads.get("prepare");
      while (first.isAlive() && second.isAlive()) {
        first.join(1);
      }
      assertThat(first.isAlive() || second.isAlive()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void framesRunNoCreateAndNoStageOnTheirOwnThread(int threads) {
    Probe hero = asset("hero");
    try (Load load = builder(threads, hero).start()) {
      for (int i = 0; i < 100; i++) {
        try (Frame frame = scheduler.beginFrame()) {
          frame.push("splash", scope -> {});
        }
      }
      assertThat(calls("create")).isEmpty();
      assertThat(hero.threads).doesNotContainValue(Thread.currentThread());
      finish(load);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aTaskOfTheGameLoopMayUpdate(int threads) {
    Probe hero = asset("hero", asset("atlas"));
    try (Load load = builder(threads, hero).start()) {
      scheduler.run(scope -> updateEachFrame(scope, load));
      assertThat(load.get(hero)).isEqualTo("created from prepared hero");
    }
    assertThat(hero.threads.get("create")).isSameAs(Thread.currentThread());
  }

  private static void updateEachFrame(Scope scope, Load load) {
    scope
        .nextFrame()
        .on(Queues.MAIN)
        .push(
            "splash",
            next -> {
              if (!load.update(Duration.ofMillis(1))) {
                updateEachFrame(next, load);
              }
            });
  }

  @Test
  void twoLoadsShareAScheduler() {
    Probe music = asset("music");
    try (Load level = builder(2, gated("level", "prepare")).start();
        Load menu = builder(2, music).start()) {
      finish(menu);
      assertThat(level.update(Duration.ZERO)).isFalse();
      gate.countDown();
      finish(level);
      assertThat(menu.get(music)).isEqualTo("created from prepared music");
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -5})
  void aSpentBudgetRunsExactlyOneStage(long millis) {
    try (Load load = builder(1, asset("a"), asset("b")).start()) {
      for (int stage = 1; stage <= 6; stage++) {
        assertThat(load.update(Duration.ofMillis(millis))).isEqualTo(stage == 6);
        assertThat(log.size() - calls("release").size()).isEqualTo(stage);
        assertThat(load.progress()).isEqualTo((float) (stage / 6.0));
        assertThat(load.remaining().isZero()).isEqualTo(stage == 6);
      }
    }
  }

  @Test
  void noCreateStartsOnceTheBudgetIsSpent() {
    Duration budget = Duration.ofMillis(2);
    Load.Builder builder = builder(2);
    for (int i = 0; i < 5; i++) {
      builder.add(asset("a" + i).on("create", load -> Thread.sleep(budget.toMillis() + 1)));
    }
    try (Load load = builder.start()) {
      for (boolean done = false; !done; ) {
        int before = calls("create").size();
        done = load.update(budget);
        assertThat(calls("create").size() - before).isLessThanOrEqualTo(1);
      }
    }
  }

  @Test
  void updateReturnsWhileAPrepareIsStuckAndKeepsAnInterrupt() throws Exception {
    try (Load load = builder(2, gated("slow", "prepare")).start()) {
      entered.await();
      assertThat(load.update()).isFalse();
      Thread.currentThread().interrupt();
      assertThat(load.update(Duration.ofDays(1))).isFalse();
      assertThat(Thread.interrupted()).isTrue();
      gate.countDown();
      assertThat(load.update(ChronoUnit.FOREVER.getDuration())).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "2,1", "8,1", "8,3"})
  void maxInFlightBoundsWhatIsPrepared(int threads, int limit) {
    var inFlight = new AtomicInteger();
    var most = new AtomicInteger();
    Probe[] assets = new Probe[60];
    for (int i = 0; i < assets.length; i++) {
      assets[i] =
          (i < 10 ? asset("a" + i) : asset("a" + i, assets[i - 10], assets[i / 3]))
              .on("prepare", load -> most.accumulateAndGet(inFlight.incrementAndGet(), Math::max))
              .on("release", load -> inFlight.decrementAndGet());
    }
    try (Load load = builder(threads, assets).maxInFlight(limit).start()) {
      finish(load);
    }
    assertThat(most.get()).isBetween(1, limit);
    assertThat(calls("release")).hasSize(assets.length);
  }

  @Test
  void backgroundWorkFillsTheDefaultLimitBetweenUpdates() throws Exception {
    var prepared = new CountDownLatch(64);
    Probe[] assets = new Probe[100];
    Arrays.setAll(assets, i -> asset("a" + i).on("prepare", load -> prepared.countDown()));
    Load load = builder(2, assets).start();
    prepared.await();
    load.close();
    assertThat(calls("prepare")).hasSize(64);
  }

  @ParameterizedTest
  @CsvSource({"1,4", "4,1"})
  void theThreadsMayChangeDuringALoad(int before, int after) {
    Probe[] assets = new Probe[200];
    Arrays.setAll(assets, i -> asset("a" + i));
    assets[20].on("create", load -> scheduler.setThreads(after));
    try (Load load = builder(before, assets).start()) {
      finish(load);
    }
    assertThat(calls("finish")).hasSize(assets.length).doesNotHaveDuplicates();
    assertThat(assets[199].threads.get("prepare").equals(Thread.currentThread()))
        .isEqualTo(after == 1);
  }

  @ParameterizedTest
  @CsvSource({"1,true,100000", "2,false,100000", "2,true,2000"})
  void noLoadIsTooLongOrTooWide(int threads, boolean chained, int count) {
    Load.Builder builder = builder(threads);
    for (int i = count - 1; i >= 0; i--) {
      builder.add(new Link(i, chained));
    }
    try (Load load = builder.start()) {
      finish(load);
      assertThat(load.get(new Link(count - 1, chained))).isEqualTo(count - 1);
    }
  }

  @Test
  void anEmptyLoadHasEnded() {
    try (Load load = builder(2).start()) {
      assertThat(load.progress()).isEqualTo(1);
      assertThat(load.update()).isTrue();
    }
  }

  @Test
  void stagesMayReturnNull() {
    var nothing =
        new Asset<Void, Void>() {
          @Override
          public String name() {
            return "nothing";
          }

          @Override
          public Void prepare(Load load) {
            return null;
          }

          @Override
          public Void create(Void prepared) {
            return null;
          }

          @Override
          public void release(Void prepared) {
            log.add("release");
          }

          @Override
          public void dispose(Void value) {
            log.add("dispose");
          }
        };
    try (Load load = builder(2, nothing).start()) {
      finish(load);
      assertThat(load.get(nothing)).isNull();
    }
    assertThat(log).containsExactly("release", "dispose");
  }

  @Test
  void aCycleIsRefusedAndPrinted() {
    Probe font = asset("font");
    Probe skin = asset("skin", font);
    font.needs.add(skin);

    assertThatThrownBy(builder(2, asset("other"), asset("menu", skin))::start)
        .isInstanceOf(DependencyException.class)
        .hasMessage(
            """
            Assets depend on each other in a cycle:
              skin needs font
              font needs skin
            Remove one of these from its asset's dependencies().\
            """);
    assertThat(log).isEmpty();
  }

  @Test
  void aLongCycleIsCutShort() {
    Probe first = asset("a0");
    Probe last = first;
    for (int i = 1; i < 20_000; i++) {
      last = asset("a" + i, last);
    }
    first.needs.add(last);
    assertThatThrownBy(builder(1, first)::start)
        .hasMessageContaining("a0 needs a19999")
        .hasMessageContaining("19950 more, back to a0");
  }

  @Test
  void getSaysWhyThereIsNoValue() {
    Probe atlas = asset("atlas");
    Probe font = asset("font", atlas);
    Load load = builder(1, font).start();
    load.update(Duration.ZERO);

    assertThatIllegalStateException()
        .isThrownBy(() -> load.get(atlas))
        .withMessageContaining("atlas is not loaded yet: it waits for update() to create it");
    assertThatIllegalStateException()
        .isThrownBy(() -> load.get(font))
        .withMessageContaining("waits for its dependencies");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> load.get(asset("music")))
        .withMessageContaining("music is not part of this load. Add it");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> load.get(asset("font")))
        .withMessageContaining("check equals and hashCode");
    finish(load);
    load.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> load.get(font))
        .withMessageContaining("closed");
    assertThatIllegalStateException().isThrownBy(load::update).withMessageContaining("closed");
  }

  @Test
  void badSettingsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> builder(1).maxInFlight(0));
    Probe font = asset("font");
    font.needs.add(null);
    assertThatThrownBy(builder(1, font)::start).hasMessage("dependencies() holds null for font");
  }
}
