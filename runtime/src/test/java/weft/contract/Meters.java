package weft.contract;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collection;

/** What the JVM counts for each thread. */
public final class Meters {
  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Meters() {}

  @SuppressWarnings("deprecation") // threadId() needs Java 19.
  static long[] ids(Collection<Thread> threads) {
    return threads.stream().mapToLong(Thread::getId).toArray();
  }

  static long processorNanos(Collection<Thread> threads) {
    return Arrays.stream(ids(threads)).map(THREADS::getThreadCpuTime).sum();
  }

  /** The bytes that the calling thread and the others allocate during the work. */
  public static long allocatedBy(Runnable work, long... others) {
    long othersBefore = Arrays.stream(THREADS.getThreadAllocatedBytes(others)).sum();
    long before = THREADS.getCurrentThreadAllocatedBytes();
    work.run();
    long own = THREADS.getCurrentThreadAllocatedBytes() - before;
    return own + Arrays.stream(THREADS.getThreadAllocatedBytes(others)).sum() - othersBefore;
  }

  /** The bytes on the heap that are reachable. */
  static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
