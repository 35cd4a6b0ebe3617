package weft.arena.headless;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes allocated by every thread that was alive when it was made. */
public final class AllocationMeter {
  private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
  private final long[] ids = threads.getAllThreadIds();
  private final long[] before = new long[ids.length];

  /** Notes which threads are alive. */
  public AllocationMeter() {}

  /** Starts counting. */
  public void start() {
    // One thread a call, because the call that takes an array returns a new one.
    for (int i = 0; i < ids.length; i++) {
      before[i] = threads.getThreadAllocatedBytes(ids[i]);
    }
  }

  /** {@return the bytes since {@link #start}} */
  public long bytesSinceStart() {
    long sum = 0;
    for (int i = 0; i < ids.length; i++) {
      // A thread that has ended reads -1.
      sum += Math.max(0, threads.getThreadAllocatedBytes(ids[i]) - before[i]);
    }
    return sum;
  }
}
