package org.teavm.classlib.java.util.concurrent.locks;

/** The part of {@code Condition} that the loader uses. No other thread is there to signal. */
public interface TCondition {
  /** Returns early, as a wait may. */
  default long awaitNanos(long nanos) {
    return nanos;
  }

  default void awaitUninterruptibly() {
    throw new IllegalStateException("This wait would never end: a browser has one thread.");
  }

  default void signalAll() {}
}
