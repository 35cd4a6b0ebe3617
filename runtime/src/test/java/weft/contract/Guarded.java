package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicInteger;

/** A resource that fails the task that finds a conflicting one inside it. */
final class Guarded {
  private static final int WRITER = 1 << 20;

  private final AtomicInteger inside = new AtomicInteger();
  private int writes;

  void read() {
    assertTrue(inside.incrementAndGet() < WRITER, "a reader overlaps a writer");
    linger();
    inside.decrementAndGet();
  }

  void write() {
    assertEquals(0, inside.getAndAdd(WRITER), "a writer overlaps another task");
    writes++;
    linger();
    inside.addAndGet(-WRITER);
  }

  int writes() {
    return writes;
  }

  private static void linger() {
    for (int i = 0; i < 100; i++) {
      Thread.onSpinWait();
    }
  }
}
