package weft.internal.sync;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import weft.internal.util.Padded;

/**
 * Where one thread shows the task that it runs with resources but without their locks. Another
 * thread that needs a lock can <em>inflate</em> the slot, and then takes that task's locks for it.
 *
 * <p>Invariant: the runner learns of each inflation. Inflating is a CAS from the task's number, and
 * leaving is a swap, so either the CAS fails or the swap returns its result.
 */
public final class HolderSlot extends Padded {
  private static final AtomicIntegerFieldUpdater<HolderSlot> HOLDER =
      AtomicIntegerFieldUpdater.newUpdater(HolderSlot.class, "holder");

  /** A task's number, which is negated once it is inflated; or 0. */
  private volatile int holder;

  // Keeps whatever is allocated next off the holder's cache line.
  @SuppressWarnings("unused")
  private long p0, p1, p2, p3, p4, p5, p6, p7;

  public boolean isEmpty() {
    return holder == 0;
  }

  public boolean holds(int task) {
    return Math.abs(holder) == task;
  }

  /** Owner only. Volatile, so that it comes before the owner's next look for rivals. */
  public void enter(int task) {
    holder = task;
  }

  /** Owner only. Returns whether the slot was inflated, so that there are locks to release. */
  public boolean leave() {
    return HOLDER.getAndSet(this, 0) < 0;
  }

  /** Returns the task whose locks the caller must now take, or 0 if there is none. */
  public int inflate() {
    int seen = holder;
    return seen > 0 && HOLDER.compareAndSet(this, seen, -seen) ? seen : 0;
  }
}
