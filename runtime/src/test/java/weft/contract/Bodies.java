package weft.contract;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import weft.TaskBody;

/** Task bodies that many tests need. */
final class Bodies {
  static final TaskBody NOTHING = scope -> {};

  private Bodies() {}

  static TaskBody throwing(Exception exception) {
    return scope -> {
      throw exception;
    };
  }

  static TaskBody throwing() {
    return throwing(new IOException("on purpose"));
  }

  /** A body that ends only if all the parties run at the same time. */
  static TaskBody awaiting(CountDownLatch parties) {
    return scope -> {
      parties.countDown();
      parties.await();
    };
  }

  /** A body that keeps its processor busy. */
  static TaskBody busy(Duration time) {
    long nanos = time.toNanos();
    return scope -> {
      long start = System.nanoTime();
      while (System.nanoTime() - start < nanos) {
        Thread.onSpinWait();
      }
    };
  }
}
