package weft.internal.sync;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Where one thread at a time sleeps. It comes from {@link Sleepers#newParker}. */
public final class Parker {
  final boolean worker;
  private final AtomicBoolean asleep = new AtomicBoolean();
  private volatile @Nullable Thread thread;

  Parker(boolean worker) {
    this.worker = worker;
  }

  void fallAsleep() {
    thread = Thread.currentThread();
    asleep.set(true);
  }

  boolean isAsleep() {
    return asleep.get();
  }

  /** Succeeds for one caller only, which then changes the counts of the {@link Sleepers}. */
  boolean wakeUp() {
    return asleep.compareAndSet(true, false);
  }

  void unpark() {
    LockSupport.unpark(thread);
  }

  void forgetThread() {
    thread = null;
  }

  /** Makes its sleeper, if any, test its condition again. */
  public void rouse() {
    if (isAsleep()) {
      unpark();
    }
  }
}
