package weft.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Sums the JVM's counters over the threads that were alive when it was made. */
final class ThreadMeter {
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final long[] ids = threads.getAllThreadIds();

  long cpuNanos() {
    long sum = 0;
    for (long id : ids) {
      sum += Math.max(0, threads.getThreadCpuTime(id));
    }
    return sum;
  }

  /** The bytes that all threads allocate while the code runs, less what asking costs. */
  long bytesAllocatedBy(Runnable code) {
    long unused = allocatedBytes();
    long first = allocatedBytes();
    long second = allocatedBytes();
    code.run();
    return Math.max(0, allocatedBytes() - second - (second - first));
  }

  private long allocatedBytes() {
    long sum = 0;
    for (long bytes : threads.getThreadAllocatedBytes(ids)) {
      sum += Math.max(0, bytes);
    }
    return sum;
  }
}
