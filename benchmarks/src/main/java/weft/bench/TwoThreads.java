package weft.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;

/**
 * The pool that every side is called from. A caller from outside a ForkJoin pool pays for a lock on
 * each fork and helps poorly, so the peers get the best case: the caller is one of the pool's two
 * threads. For Weft the pool's other thread stays idle.
 */
public final class TwoThreads extends ForkJoinPool {
  /**
   * Creates the pool as JMH asks for it.
   *
   * @param callers ignored: there is one
   * @param prefix ignored
   */
  public TwoThreads(int callers, String prefix) {
    super(2);
  }

  /** Runs code on a thread of a new pool, and waits for it without helping. */
  static void run(Runnable code) {
    var pool = new TwoThreads(1, "");
    try {
      CompletableFuture.runAsync(code, pool).join();
    } finally {
      pool.shutdownNow();
    }
  }
}
