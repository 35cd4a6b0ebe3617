package weft.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;

/**
 * The pool that every side is called from. A caller from outside a ForkJoin pool pays for a lock on
 * each fork and helps poorly, so the peers get the best case: the caller is one of the pool's
 * threads. For Weft the pool's other threads stay idle.
 */
public final class CallerPool extends ForkJoinPool {
  /** The system property that gives a JVM of JMH's its number of threads. */
  static final String THREADS_PROPERTY = "weft.bench.threads";

  /**
   * Creates the pool as JMH asks for it.
   *
   * @param callers ignored: there is one
   * @param prefix ignored
   */
  public CallerPool(int callers, String prefix) {
    this(threadsOfThisJvm());
  }

  private CallerPool(int threads) {
    super(threads);
  }

  static int threadsOfThisJvm() {
    return Integer.getInteger(THREADS_PROPERTY, 2);
  }

  /** Runs code on a thread of a new pool, and waits for it without helping. */
  static void run(int threads, Runnable code) {
    var pool = new CallerPool(threads);
    try {
      CompletableFuture.runAsync(code, pool).join();
    } finally {
      pool.shutdownNow();
    }
  }
}
