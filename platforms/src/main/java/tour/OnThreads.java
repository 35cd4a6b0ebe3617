package tour;

import weft.Frame;
import weft.Queues;
import weft.Scheduler;

/** The parts of Weft that need threads of their own. */
final class OnThreads {
  private OnThreads() {}

  static void fiber() {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      frame.pushFiber(
          "script",
          fiber -> {
            fiber.await(fiber.push("step", scope -> {}));
            System.out.println("fiber: " + fiber.callOn(Queues.MAIN, () -> "resumed"));
          });
    }
  }

  static void dedicatedQueue() {
    try (Scheduler scheduler = Scheduler.builder().dedicatedQueue("audio").build();
        Frame frame = scheduler.beginFrame()) {
      frame
          .on("audio")
          .push("mix", scope -> System.out.println("on: " + Thread.currentThread().getName()));
    }
  }
}
