package weft.endurance;

import static weft.endurance.Checks.require;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskHandle;

/** Overlapping readers of a map, and tasks that post themselves again, until it is written. */
final class EndlessWork {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

  private final Scheduler scheduler;
  private final Object map = new Object();
  private final AtomicInteger streams = new AtomicInteger(3);
  private final CompletableFuture<String> ended = new CompletableFuture<>();
  private volatile boolean written;

  private EndlessWork(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  static void letsAWriterThrough(Scheduler scheduler) {
    EndlessWork work = new EndlessWork(scheduler);
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(frame.when(work.read()));
      work.repost(Queues.MAIN);
      work.repost(Queues.WORK);
      TaskHandle writer = frame.writes(work.map).push("writer", scope -> work.written = true);
      boolean inTime = frame.await(writer, LONGEST_WAIT);
      work.written = true;
      require(inTime, "A writer starved");
      frame.await(frame.when(work.ended));
    }
  }

  /** Each reader stays until the next is inside, unless that is held back. Returns its start. */
  private CompletableFuture<String> read() {
    CompletableFuture<String> started = new CompletableFuture<>();
    scheduler
        .detached()
        .reads(map)
        .push(
            "reader",
            scope -> {
              started.complete("");
              if (goesOn()) {
                var next = read().completeOnTimeout("", 5, TimeUnit.MILLISECONDS);
                scope.after(scope.when(next)).push("leave", leave -> {});
              }
            });
    return started;
  }

  private void repost(String queue) {
    if (goesOn()) {
      scheduler.queue(queue).execute(() -> repost(queue));
    }
  }

  private boolean goesOn() {
    boolean over = written;
    if (over && streams.decrementAndGet() == 0) {
      ended.complete("");
    }
    return !over;
  }
}
