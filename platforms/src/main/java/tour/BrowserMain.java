package tour;

import weft.Frame;
import weft.Scheduler;
import weft.TaskHandle;

/** The tour in a browser, and then what is refused there. */
public final class BrowserMain {
  private BrowserMain() {}

  public static void main(String[] args) {
    Tour.run();
    printRefusal(OnThreads::fiber);
    printRefusal(OnThreads::dedicatedQueue);
    printRefusal(BrowserMain::waitForAnotherThread);
    printRefusal(BrowserMain::deadlock);
    System.out.println("the end");
  }

  private static void waitForAnotherThread() {
    Frame frame = Scheduler.builder().manualQueue("network").build().beginFrame();
    frame.await(frame.on("network").push("receive", scope -> {}));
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
