package weft.internal.task;

import java.util.IdentityHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import weft.TaskFailedException;
import weft.internal.util.Threads;

/**
 * Decides when a frame's memory goes back. A frame keeps the frames that it borrowed from only
 * while it is busy, not until it is released, so two frames may borrow from each other.
 */
public final class Lifetime {
  private final FrameState frame;

  /**
   * One while it is unfinished, one for each task that is {@link Status#SKIPPED_IN_LINE}, and one
   * for each thread that reads its tasks.
   */
  private final AtomicInteger busy = new AtomicInteger();

  /** One while it is busy, one until it is closed, and one for each borrower and waiter. */
  private final AtomicInteger holds = new AtomicInteger();

  private @Nullable IdentityHashMap<FrameState, FrameState> lenders;

  Lifetime(FrameState frame) {
    this.frame = frame;
  }

  void begin(boolean willBeClosed) {
    holds.set(willBeClosed ? 2 : 1);
    busy.set(1);
  }

  /** Keeps the frame's memory, unless it is gone. */
  public boolean tryHold() {
    return tryIncrement(holds);
  }

  /** Keeps its memory and its lenders', unless all its tasks are retired. */
  public boolean tryBusy() {
    return tryIncrement(busy);
  }

  /** Whether anything but its own unfinished work keeps it. */
  public boolean isWanted() {
    return holds.get() > 1;
  }

  /** Gives up a hold. Returns what a payload's reset threw, if that released the frame. */
  public @Nullable TaskFailedException drop() {
    return holds.decrementAndGet() == 0 ? frame.release() : null;
  }

  /** Gives up a hold, for a caller that a failed reset is no concern of. */
  public void dropHold() {
    TaskFailedException thrown = drop();
    if (thrown != null) {
      Threads.uncaught(thrown);
    }
  }

  public void dropBusy() {
    if (busy.decrementAndGet() == 0) {
      // No task of the frame is left to borrow, so this needs no monitor.
      if (lenders != null && !lenders.isEmpty()) {
        lenders.forEach((lender, same) -> lender.lifetime.dropHold());
        lenders.clear();
      }
      dropHold();
    }
  }

  /** Keeps another frame's memory for as long as this one is busy. Returns false if it is gone. */
  public synchronized boolean borrow(FrameState lender) {
    if (hasBorrowed(lender)) {
      return true;
    }
    if (lenders == null) {
      lenders = new IdentityHashMap<>(4);
    }
    if (!lender.lifetime.tryHold()) {
      return false;
    }
    lenders.put(lender, lender);
    return true;
  }

  public synchronized boolean hasBorrowed(@Nullable FrameState lender) {
    return lenders != null && lenders.containsKey(lender);
  }

  private static boolean tryIncrement(AtomicInteger count) {
    for (int seen = count.get(); seen > 0; seen = count.get()) {
      if (count.compareAndSet(seen, seen + 1)) {
        return true;
      }
    }
    return false;
  }
}
