package weft.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.contract.Meters;

/** A profiler on a real scheduler. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProfilerTest {
  private static final TaskBody NOTHING = scope -> {};

  private final Profiler profiler = Profiler.ring(4);

  private Scheduler scheduler(int threads) {
    return Scheduler.builder().threads(threads).manualQueue("uploads").profiler(profiler).build();
  }

  private List<String> lastNames() {
    List<String> names = new ArrayList<>();
    profiler.visitLastFrame((name, thread, start, end) -> names.add(name));
    return names;
  }

  private FrameProfile onlyFrame() {
    List<FrameProfile> frames = profiler.capture().frames();
    assertThat(frames).hasSize(1);
    return frames.get(0);
  }

  /** Returns "a>b" for each task b that waited for a, looking through joins. */
  private static List<String> edges(FrameProfile frame) {
    List<String> edges = new ArrayList<>();
    for (RecordedTask task : frame.recorded().tasks()) {
      List<RecordedTask.Wait> waits = new ArrayList<>(task.waits);
      for (int i = 0; task.kind == RecordedTask.Kind.TASK && i < waits.size(); i++) {
        RecordedTask on = waits.get(i).on();
        if (on.kind == RecordedTask.Kind.JOIN) {
          waits.addAll(on.waits);
        } else {
          edges.add(on.name + ">" + task.name);
        }
      }
    }
    return edges;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void recordsEveryKindOfDependency(int threads) {
    try (Scheduler scheduler = scheduler(threads);
        Frame frame = scheduler.beginFrame()) {
      TaskHandle early = frame.push("early", NOTHING);
      TaskHandle other = frame.push("other", NOTHING);
      frame.after(frame.combine(early, other)).push("joined", NOTHING);
      TaskFuture<Void> ready = frame.createFuture();
      frame.signal(ready).push("signaller", NOTHING);
      frame.after(ready).push("listener", NOTHING);
      Object grid = new Object();
      frame.writes(grid).push("writer", NOTHING);
      frame.reads(grid).push("reader", NOTHING);
      frame.push("first", scope -> scope.continuation().push("continued", NOTHING));
      frame.await(early);
    }

    assertThat(edges(onlyFrame()))
        .containsOnly(
            "early>joined",
            "other>joined",
            "signaller>listener",
            "writer>reader",
            "first>continued");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void whatTheOwnerAwaitedIsADependencyOfItsLaterPushesAlone(int threads) {
    try (Scheduler scheduler = scheduler(threads);
        Frame frame = scheduler.beginFrame()) {
      TaskHandle input = frame.push("input", NOTHING);
      frame.push("earlier", scope -> scope.continuation().push("continued", NOTHING));
      frame.await(input);
      TaskFuture<Void> moved = frame.createFuture();
      frame.signal(moved).push("move", NOTHING);
      frame.await(moved);
      frame.parallelFor("draw", 10, index -> {});
    }

    assertThat(edges(onlyFrame())).containsOnly("earlier>continued", "input>move", "move>draw");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void knowsWhichWaitsAResourceAloneCauses(int threads) {
    int[] grid = {};
    try (Scheduler scheduler = scheduler(threads);
        Frame frame = scheduler.beginFrame()) {
      TaskHandle writer = frame.writes(grid).push("writer", NOTHING);
      frame.reads(grid).push("reader", NOTHING);
      frame.reads(grid).after(writer).push("follower", NOTHING);
    }

    Map<String, RecordedTask> tasks = new HashMap<>();
    onlyFrame().recorded().tasks().forEach(task -> tasks.put(task.name, task));
    assertThat(tasks.get("reader").onlyConflictWith(tasks.get("writer")).resource())
        .isEqualTo("an object of type int[]");
    assertThat(tasks.get("follower").onlyConflictWith(tasks.get("writer"))).isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void recordsBatchesChildrenAndAFibersStretches(int threads) {
    try (Scheduler scheduler = scheduler(threads);
        Frame frame = scheduler.beginFrame()) {
      TaskHandle loop = frame.batch(10).parallelFor("loop", 50, index -> {});
      TaskHandle parent = frame.after(loop).push("parent", scope -> scope.push("child", NOTHING));
      frame.after(parent).pushFiber("fiber", fiber -> fiber.runOn(Queues.MAIN, () -> {}));
    }

    assertThat(lastNames()).filteredOn("loop"::equals).hasSize(5);
    assertThat(lastNames()).filteredOn("fiber"::equals).hasSizeGreaterThanOrEqualTo(2);
    assertThat(onlyFrame().criticalPath()).containsSubsequence("loop", "parent", "fiber");
    assertThat(onlyFrame().dot()).containsOnlyOnce("\"loop\"").contains("\"child\"", "dashed");
    assertThat(onlyFrame().recorded().tasks())
        .flatExtracting(task -> task.spans)
        .extracting(span -> span.queue)
        .containsOnly(Queues.WORK, Queues.MAIN);
  }

  @Test
  void marksFailedAndSkippedTasks() {
    try (Scheduler scheduler = scheduler(2)) {
      Frame frame = scheduler.beginFrame();
      TaskHandle broken =
          frame.push(
              "broken",
              scope -> {
                throw new ArithmeticException();
              });
      frame.after(broken).push("victim", NOTHING);
      assertThatThrownBy(frame::close).isInstanceOf(TaskFailedException.class);
    }

    assertThat(profiler.capture().summary())
        .containsPattern("broken +1 .* 1 failed")
        .containsPattern("victim +0 .* 1 skipped");
  }

  @Test
  void taskThatIsCancelledAsItRunsHasNotFailed() {
    try (Scheduler scheduler = scheduler(2);
        Frame frame = scheduler.beginFrame()) {
      frame.pushFiber(
          "search",
          fiber -> {
            frame.cancel();
            fiber.yield();
          });
    }

    assertThat(profiler.capture().summary())
        .contains("search")
        .doesNotContainIgnoringCase("failed");
    assertThat(onlyFrame().recorded().tasks())
        .extracting(RecordedTask::state)
        .contains("cancelled");
  }

  @Test
  void blamesTheOnlyTaskThatCouldRun() {
    try (Scheduler scheduler = scheduler(3);
        Frame frame = scheduler.beginFrame()) {
      frame.after(frame.push("slow", scope -> Thread.sleep(20))).push("next", NOTHING);
    }

    assertThat(onlyFrame().criticalPath()).containsExactly("slow", "next");
    assertThat(onlyFrame().utilisation()).isStrictlyBetween(0.0, 1.0 / 3);
    assertThat(onlyFrame().holes())
        .filteredOn(hole -> hole.waitingFor().equals("slow"))
        .singleElement()
        .matches(hole -> hole.idleThreads() == 2)
        .matches(hole -> hole.length().compareTo(Duration.ofMillis(19)) > 0);
  }

  @Test
  void drainedTaskLiesInsideItsDrainer() {
    try (Scheduler scheduler = scheduler(1);
        Frame frame = scheduler.beginFrame()) {
      frame.on("uploads").push("upload", NOTHING);
      frame.push("drainer", scope -> scheduler.queue("uploads").drain());
    }

    assertThat(onlyFrame().recorded().tasks())
        .flatExtracting(task -> task.spans)
        .extracting(span -> span.task.name + " " + span.depth)
        .containsExactlyInAnyOrder("drainer 0", "upload 1");
  }

  @Test
  void detachedTaskShowsInEveryFrameThatItOutlasts() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch stop = new CountDownLatch(1);
    try (Scheduler scheduler = scheduler(2)) {
      scheduler
          .detached()
          .push(
              "stream",
              scope -> {
                started.countDown();
                stop.await();
              });
      started.await();
      for (int i = 0; i < 1000; i++) {
        scheduler.run(scope -> scope.push("update", NOTHING));
      }
      List<String> whileRunning = lastNames();
      stop.countDown();
      assertThat(whileRunning).contains("update", "stream");
    }

    assertThat(lastNames()).containsOnlyOnce("update", "stream");
    assertThat(profiler.capture().frames()).hasSize(4).allMatch(f -> f.utilisation() >= 0.5);
  }

  @Test
  void eachFrameOfALoopIsRecordedWithItsOwnThreadCount() {
    try (Scheduler scheduler = scheduler(1)) {
      scheduler.run(scope -> step(scheduler, scope, 1));
    }

    assertThat(profiler.capture().frames())
        .extracting(frame -> frame.recorded().threads())
        .containsExactly(3, 4, 5, 6);
  }

  private static void step(Scheduler scheduler, Scope scope, int threads) {
    scheduler.setThreads(threads);
    if (threads < 6) {
      scope.nextFrame().push("step", next -> step(scheduler, next, threads + 1));
    }
  }

  @Test
  void everyCapturedFrameIsWholeWhileFramesRunAndRecordingIsSwitched() {
    AtomicBoolean running = new AtomicBoolean(true);
    CompletableFuture<Void> watcher =
        CompletableFuture.runAsync(
            () -> {
              try {
                for (int seen = 0, round = 0; seen < 300; round++) {
                  profiler.setEnabled(round % 7 != 0);
                  for (FrameProfile frame : profiler.capture().frames()) {
                    assertThat(frame.recorded().tasks())
                        .hasSize(400)
                        .allMatch(task -> task.spans.size() == 1 && task.state().equals("done"));
                    seen++;
                  }
                  assertThat(lastNames().size()).isIn(0, 400);
                }
              } finally {
                running.set(false);
              }
            });
    try (Scheduler scheduler = scheduler(3)) {
      while (running.get()) {
        pushFrame(scheduler);
      }
    }
    watcher.join();
  }

  private static void pushFrame(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < 200; i++) {
        frame.after(frame.push("first", NOTHING)).push("second", NOTHING);
      }
    }
  }

  @Test
  void recordingAndVisitingAllocateNothingWhenWarm() {
    int[] spans = {0};
    SpanVisitor counter = (name, thread, start, end) -> spans[0]++;
    int frames = 500;
    long allocated = 0;
    try (Scheduler scheduler =
        Scheduler.builder().threads(1).checks(false).profiler(profiler).build()) {
      for (int round = 0; round < 3; round++) {
        spans[0] = 0;
        allocated =
            Meters.allocatedBy(
                () -> {
                  for (int i = 0; i < frames; i++) {
                    pushFrame(scheduler);
                    profiler.visitLastFrame(counter);
                  }
                });
      }
    }

    assertThat(spans[0]).isEqualTo(frames * 400);
    // The JIT resolves a string constant now and then. One object a frame would be 16 times this.
    assertThat(allocated).isLessThan(frames);
  }

  @Test
  void pauseOfTheCollectorIsCountedInItsFrame() {
    try (Scheduler scheduler = scheduler(1)) {
      scheduler.run(scope -> System.gc());
    }

    assertThat(onlyFrame().recorded().pauses().count()).isPositive();
    assertThat(profiler.capture().summary()).contains("The garbage collector paused all threads");
  }

  @Test
  void secondSchedulerIsRefused() {
    scheduler(1).close();

    assertThatIllegalStateException()
        .isThrownBy(() -> scheduler(1))
        .withMessageContaining("a Profiler of its own");
  }
}
