package weft.bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Runs frames until the JIT has gone quiet. With both cores busy the compiler gets little time, and
 * a side with more code needs more of it, so one fixed warm-up would be too short or too slow.
 */
final class WarmUp {
  /** The system property that holds the longest warm-up, in milliseconds. */
  static final String LIMIT_PROPERTY = "weft.bench.warmUp";

  static final int DEFAULT_LIMIT_MILLIS = 8_000;

  private static final long SLICE_NANOS = 100_000_000;

  /** A compilation is counted only when it ends, so the silence must outlast a long one. */
  private static final int QUIET_SLICES = 6;

  private static final long QUIET_COMPILE_MILLIS = 15;

  private WarmUp() {}

  static void run(Runnable frame) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long limit = Long.getLong(LIMIT_PROPERTY, DEFAULT_LIMIT_MILLIS) * 1_000_000;
    Queue<Long> compileMillis = new ArrayDeque<>();
    for (long start = System.nanoTime(); System.nanoTime() - start < limit; ) {
      compileMillis.add(compiler.getTotalCompilationTime());
      for (long slice = System.nanoTime(); System.nanoTime() - slice < SLICE_NANOS; ) {
        frame.run();
      }
      if (compileMillis.size() == QUIET_SLICES
          && compiler.getTotalCompilationTime() - compileMillis.remove() <= QUIET_COMPILE_MILLIS) {
        return;
      }
    }
  }
}
