package weft.internal.task;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Marks the frames that could be part of a cycle of waits. A cycle needs a task that waits for
 * something other than its own children, so only a frame that has had one is worth a search.
 */
public final class RiskyFrames {
  private final AtomicInteger count = new AtomicInteger();

  public boolean any() {
    return count.get() > 0;
  }

  /** Notes that a running task, or something that it pushes, waits for another task. */
  public void noteWait(Task scope, Task awaited) {
    FrameState frame = scope.frame();
    if (awaited.parent != scope.id
        && frame.riskySince == 0
        && awaited.isLive()
        && awaited.frame().kind != FrameKind.WHEN) {
      add(frame);
    }
  }

  /** The caller keeps the frame unfinished. */
  public synchronized void add(FrameState frame) {
    if (frame.riskySince == 0) {
      frame.riskySince = System.nanoTime() | 1;
      count.incrementAndGet();
    }
  }

  public void remove(FrameState finished) {
    if (finished.riskySince != 0) {
      finished.riskySince = 0;
      count.decrementAndGet();
    }
  }
}
