package org.teavm.classlib.java.util.concurrent.locks;

import org.jspecify.annotations.Nullable;

/** The part of {@code ReentrantLock} that the loader uses. It cannot wait for another thread. */
public class TReentrantLock {
  private @Nullable Thread owner;
  private int holds;

  public TReentrantLock() {}

  public void lock() {
    if (holds > 0 && !Thread.currentThread().equals(owner)) {
      throw new UnsupportedOperationException("The lock of weft-teavm is for one thread only.");
    }
    owner = Thread.currentThread();
    holds++;
  }

  public void unlock() {
    holds--;
  }

  public TCondition newCondition() {
    return new TCondition() {};
  }
}
