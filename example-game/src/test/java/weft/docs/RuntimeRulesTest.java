package weft.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import weft.DependencyException;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskFuture;
import weft.TaskHandle;

/** The samples of docs/runtime.md. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RuntimeRulesTest {
  private final List<String> log = new ArrayList<>();

  @Test
  void tasks() {
    try (Scheduler scheduler = Scheduler.create()) {
      try (Frame frame = scheduler.beginFrame()) {
        TaskHandle move =
            frame.push("move", scope -> scope.push("collide", child -> log.add("hit")));
        frame.after(move).on(Queues.MAIN).push("draw", scope -> log.add("drawn"));
      }
    }
    assertThat(log).containsExactly("hit", "drawn");
  }

  @Test
  void sealing() {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      TaskFuture<Void> loaded = frame.createFuture();
      frame.signal(loaded).push("load", scope -> log.add("loaded"));
      frame.after(loaded).push("start", scope -> log.add("started"));

      assertThatThrownBy(() -> frame.signal(loaded).push("late", scope -> {}))
          .isInstanceOf(DependencyException.class);
    }
    assertThat(log).containsExactly("loaded", "started");
  }

  @Test
  void resources() {
    int[] speed = {0};
    int[] position = {0};
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      frame.writes(speed).push("steer", scope -> speed[0] = 3);
      frame.reads(speed).writes(position).push("move", scope -> position[0] += speed[0]);
    }
    assertThat(position).containsExactly(3);
  }

  @Test
  void stages() {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      CompletableFuture<String> download = new CompletableFuture<>();
      TaskFuture<String> reply = frame.when(download);
      frame.after(reply).push("greet", scope -> log.add(reply.get()));
      download.complete("hello");
    }
    assertThat(log).containsExactly("hello");
  }

  @Test
  void childrenUseWhatTheirHolderHas() {
    int[] grid = {0};
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      frame
          .writes(grid)
          .push(
              "rebuild",
              scope -> {
                scope.writes(grid).push("fill", child -> grid[0] = 7);
                scope.continuation().writes(log).push("report", later -> log.add("rebuilt"));
              });

      frame
          .writes(grid)
          .push(
              "greedy",
              scope ->
                  assertThatThrownBy(() -> scope.writes(log).push("report", child -> {}))
                      .isInstanceOf(DependencyException.class));
    }
    assertThat(grid).containsExactly(7);
    assertThat(log).containsExactly("rebuilt");
  }

  @Test
  void childrenUseWhatIsLocal() {
    int[] grid = {0};
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      frame
          .writes(grid)
          .push(
              "rebuild",
              scope -> {
                int[] counts = scope.local(new int[1]);
                scope.writes(counts).push("count", child -> counts[0] = 7);
                scope.reads(counts).writes(grid).push("fill", child -> grid[0] = counts[0]);
              });
    }
    assertThat(grid).containsExactly(7);
  }

  @Test
  void aHolderLeavesAWaitForOutsideWorkToItsContinuation() {
    int[] grid = {0};
    try (Scheduler scheduler = Scheduler.builder().checks(true).build();
        Frame frame = scheduler.beginFrame()) {
      TaskHandle rain = frame.push("rain", scope -> log.add("rained"));
      frame
          .writes(grid)
          .push(
              "rebuild",
              scope -> {
                scope.continuation().after(rain).push("flood", later -> log.add("flooded"));
              });

      frame
          .writes(grid)
          .push(
              "greedy",
              scope ->
                  assertThatThrownBy(() -> scope.after(rain).push("flood", child -> {}))
                      .isInstanceOf(DependencyException.class));
    }
    assertThat(log).containsExactly("rained", "flooded");
  }

  @Test
  void aFrameWaitsForATaskOfAnother() {
    try (Scheduler scheduler = Scheduler.builder().checks(true).build()) {
      try (Frame first = scheduler.beginFrame();
          Frame second = scheduler.beginFrame()) {
        TaskHandle simulate = first.push("simulate", scope -> log.add("simulated"));
        second.after(simulate).push("present", scope -> log.add("presented"));
      }
    }
    assertThat(log).containsExactly("simulated", "presented");
  }

  @Test
  void aManualQueueRunsWhenItIsDrained() {
    try (Scheduler scheduler = Scheduler.builder().manualQueue("uploads").build()) {
      scheduler.detached().on("uploads").push("upload", scope -> log.add("uploaded"));
      scheduler.queue("uploads").drain(Duration.ofMillis(2));

      assertThat(log).containsExactly("uploaded");
    }
  }

  @Test
  void aWaitThatTimesOutIsDescribed() {
    try (Scheduler scheduler = Scheduler.builder().manualQueue("uploads").build();
        Frame frame = scheduler.beginFrame()) {
      Duration patience = Duration.ofMillis(1);
      TaskHandle upload = frame.on("uploads").push("send texture", scope -> {});
      if (!frame.await(upload, patience)) {
        log.add(scheduler.describe());
      }
      scheduler.queue("uploads").drain();
    }
    assertThat(log).singleElement().asString().contains("send texture", "uploads");
  }

  @Test
  void cleanUpAfterACancel() {
    try (Scheduler scheduler = Scheduler.builder().threads(1).build();
        Frame frame = scheduler.beginFrame()) {
      TaskHandle write = frame.push("write", scope -> log.add("written"));
      frame.after(write).always().push("close file", scope -> log.add("closed"));
      frame.cancel();
    }
    assertThat(log).containsExactly("closed");
  }

  @Test
  void backgroundWorkWithNoWorker() {
    for (var builder : List.of(Scheduler.builder().threads(1), Scheduler.builder().shuffle(1))) {
      log.clear();
      try (Scheduler scheduler = builder.build()) {
        TaskHandle save =
            scheduler.detached().on(Queues.BACKGROUND).push("save", scope -> log.add("saved"));
        while (!save.isDone()) {
          try (Frame frame = scheduler.beginFrame()) {
            frame.push("play", scope -> log.add("played"));
          }
          if (scheduler.threads() == 1) {
            scheduler.queue(Queues.BACKGROUND).drain(Duration.ofMillis(2));
          }
        }
      }
      assertThat(log).containsExactly("played", "saved");
    }
  }

  @Test
  void fibers() {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      frame.pushFiber(
          "load",
          fiber -> {
            fiber.await(fiber.push("decode", scope -> log.add("decoded")));
            fiber.runOn(Queues.MAIN, () -> log.add("uploaded"));
          });
    }
    assertThat(log).containsExactly("decoded", "uploaded");
  }
}
