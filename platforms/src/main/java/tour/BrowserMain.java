package tour;

import java.time.Duration;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskHandle;

/** The tour in a browser, and then what is refused there. */
public final class BrowserMain {
  private BrowserMain() {}

  public static void main(String[] args) {
    Tour.run();
    drainBackground();
    printRefusal(OnThreads::fiber);
    printRefusal(OnThreads::dedicatedQueue);
    waitForAnotherThread();
    printRefusal(BrowserMain::deadlock);
    System.out.println("the end");
  }

  private static void drainBackground() {
    try (Scheduler scheduler = Scheduler.create()) {
      TaskHandle saved = scheduler.detached().on(Queues.BACKGROUND).push("save", scope -> {});
      boolean before = saved.isDone();
      scheduler.queue(Queues.BACKGROUND).drain(Duration.ofMillis(2));
      System.out.println("background: " + before + ", then " + saved.isDone());
    }
  }

  private static void waitForAnotherThread() {
    try (Scheduler scheduler = Scheduler.builder().manualQueue("network").build();
        Frame frame = scheduler.beginFrame()) {
      TaskHandle received = frame.on("network").push("receive", scope -> {});
      printRefusal(() -> frame.await(received));
      scheduler.queue("network").drain();
      System.out.println("later: " + received.isDone());
    }
  }

  private static void deadlock() {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      TaskHandle[] parent = new TaskHandle[1];
      parent[0] = frame.push("parent", scope -> scope.after(parent[0]).push("child", s -> {}));
    }
  }

  private static void printRefusal(Runnable attempt) {
    try {
      attempt.run();
    } catch (RuntimeException e) {
      System.out.println("refused: " + (e.getCause() == null ? e : e.getCause()).getMessage());
    }
  }
}
