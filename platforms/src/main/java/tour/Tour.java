package tour;

import java.nio.file.Paths;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskFailedException;
import weft.TaskHandle;
import weft.TaskQueue;
import weft.load.Load;
import weft.profile.Profiler;

/** The parts of Weft that work on every platform. */
final class Tour {
  private final Scheduler scheduler;

  private Tour(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Runs them all, and returns the profiler that has watched. */
  static Profiler run() {
    Profiler profiler = Profiler.ring(16);
    profiler.setEnabled(true);
    try (Scheduler scheduler =
        Scheduler.builder()
            .threads(3)
            .checks(true)
            .manualQueue("sound")
            .serialQueue("log")
            .profiler(profiler)
            .build()) {
      scheduler.setThreads(4);
      System.out.println("threads: " + scheduler.threads());
      Tour tour = new Tour(scheduler);
      tour.graph();
      Set<String> names = new HashSet<>();
      profiler.visitLastFrame((name, thread, start, end) -> names.add(name));
      System.out.println("last frame: " + names.contains("World.draw"));
      tour.byHand();
      tour.resources();
      tour.continuation();
      tour.serialQueue();
      tour.timedWait();
      tour.failure();
      tour.detached();
      tour.drainWithBudget();
      tour.load();
    }
    try (Scheduler shuffled = Scheduler.builder().shuffle(7).build()) {
      new Tour(shuffled).resources();
    }
    System.out.println("profile: " + profiler.capture().summary().contains("World.move"));
    return profiler;
  }

  private void graph() {
    float[] x = {-20, -15, 5};
    for (int i = 0; i < 2; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        Graph_World.push(frame, x, 1f, null);
      }
    }
  }

  private void byHand() {
    try (Frame frame = scheduler.beginFrame()) {
      var visible = Future_List_Integer.create(frame);
      Tasks_World.pushCull(frame, new float[] {1, -1, 1, 1}, visible);
      var count = Tasks_World.pushCount(frame, visible);
      frame.await(count);
      System.out.println("future: " + count.get());
    }
  }

  private void resources() {
    List<Integer> order = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < 5; i++) {
        int number = i;
        frame
            .writes(order)
            .on(i % 2 == 0 ? Queues.WORK : Queues.MAIN)
            .push("parent", scope -> scope.writes(order).push("child", s -> order.add(number)));
      }
    }
    System.out.println("resources: " + order);
  }

  private void continuation() {
    List<String> order = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "parent",
          scope -> {
            scope.continuation().push("rest", s -> order.add("rest"));
            scope.push("child", s -> order.add("child"));
          });
    }
    System.out.println("continuation: " + order);
  }

  private void serialQueue() {
    List<Integer> order = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < 3; i++) {
        int number = i;
        frame.on("log").push("write", scope -> order.add(number));
      }
    }
    System.out.println("serial queue: " + order);
  }

  private void timedWait() {
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle played = frame.on("sound").push("play", scope -> {});
      boolean before = frame.await(played, Duration.ofMillis(5));
      scheduler.queue("sound").drain();
      boolean after = frame.await(played, Duration.ofMinutes(1));
      System.out.println("timed wait: " + before + ", then " + after);
    }
  }

  private void failure() {
    try (Frame frame = scheduler.beginFrame()) {
      frame.push("parse", scope -> Integer.parseInt("none"));
    } catch (TaskFailedException e) {
      System.out.println("failure: " + (e.getCause() instanceof NumberFormatException));
    }
  }

  private void detached() {
    TaskHandle saved =
        scheduler
            .detached()
            .on(Queues.BACKGROUND)
            .push("save", scope -> System.out.println("detached: saved"));
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(saved);
    }
    scheduler.queue("sound").execute(() -> System.out.println("manual queue: played"));
    scheduler.queue("sound").drain();
  }

  private void drainWithBudget() {
    TaskQueue sound = scheduler.queue("sound");
    for (int i = 0; i < 3; i++) {
      sound.execute(() -> {});
    }
    int first = sound.drain(Duration.ZERO);
    System.out.println("budget: " + first + ", then " + sound.drain(Duration.ofMinutes(1)));
  }

  private void load() {
    Word words = new Word("loaded", List.of(new Word("all", List.of())));
    try (Load load =
        Load.builder(scheduler)
            .add(words)
            .history(Paths.get("history.txt"), Duration.ofSeconds(1))
            .start()) {
      while (!load.update()) {
        // A game would draw its splash screen.
      }
      System.out.println("loader: " + load.get(words));
    }
  }
}
