package weft;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Decides when to search for a cycle of waits. A cycle needs a task that waits for something other
 * than its own children, so only a frame that has had one for a while is worth a search.
 */
final class Patrol {
  private static final long PATIENCE = 100_000_000;
  private static final long INTERVAL = 50_000_000;
  private static final long WORKERS_INTERVAL = 1_000_000_000;

  /** A search may take up one part in so many of a thread's time. */
  private static final int SHARE = 10;

  private final Engine engine;
  private final AtomicInteger riskyFrames = new AtomicInteger();
  private final AtomicLong due = new AtomicLong(System.nanoTime());

  Patrol(Engine engine) {
    this.engine = engine;
  }

  /** Notes that a running task, or something that it pushes, waits for another task. */
  void noteWait(Node scope, Node awaited) {
    FrameState frame = scope.frame();
    if (awaited.parent != scope.id
        && frame.riskySince == 0
        && awaited.word >= 0
        && awaited.frame().kind != FrameState.Kind.WHEN) {
      noteRisk(frame);
    }
  }

  /** The caller keeps the frame unfinished. */
  void noteRisk(FrameState frame) {
    synchronized (frame) {
      if (frame.riskySince == 0) {
        frame.riskySince = System.nanoTime() | 1;
        riskyFrames.incrementAndGet();
      }
    }
  }

  /** Likewise, for each dependency of a task that it pushes. */
  void noteWaits(Node scope, Node task) {
    for (int i = 0; i < 3; i++) {
      if (task.dependency(i) != 0) {
        noteWait(scope, engine.nodes.get(task.dependency(i) >>> 1));
      }
    }
  }

  void forget(FrameState finished) {
    if (finished.riskySince != 0) {
      finished.riskySince = 0;
      riskyFrames.decrementAndGet();
    }
  }

  /** How long a thread may sleep before it should call {@link #searchIfDue} again. */
  long sleepLimit(boolean worker) {
    if (!worker) {
      return INTERVAL;
    }
    return riskyFrames.get() == 0 ? Sleepers.FOREVER : WORKERS_INTERVAL;
  }

  void searchIfDue(Seat seat) {
    if (riskyFrames.get() == 0) {
      return;
    }
    long start = System.nanoTime();
    long seen = due.get();
    if (start - seen >= 0 && due.compareAndSet(seen, start + Long.MAX_VALUE / 2)) {
      try {
        if (engine.frames.hasRiskyFrameFromBefore(start - PATIENCE)) {
          new CycleSearch(seat).run();
        }
      } finally {
        long end = System.nanoTime();
        due.set(end + Math.max(INTERVAL, (end - start) * SHARE));
      }
    }
  }
}
