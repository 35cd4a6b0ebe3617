package weft.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import weft.DependencyException;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskFuture;
import weft.TaskHandle;

/** The samples of docs/runtime.md. */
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
  void holders() {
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
                scope.continuation().writes(log).push("report", later -> log.add("rebuilt"));
              });
    }
    assertThat(grid).containsExactly(7);
    assertThat(log).containsExactly("rebuilt");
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
    try (Scheduler scheduler = Scheduler.builder().threads(1).build()) {
      TaskHandle save =
          scheduler.detached().on(Queues.BACKGROUND).push("save", scope -> log.add("saved"));

      scheduler.run(scope -> {});
      assertThat(save.isDone()).isFalse();

      scheduler.queue(Queues.BACKGROUND).drain(Duration.ofMillis(2));

      assertThat(log).containsExactly("saved");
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
