package weft;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * Admits many readers or one writer, and never blocks a thread: a task that cannot have it joins a
 * line, to be made ready again. Most conflicts never get here, as push order has settled them.
 *
 * <p>Invariant: while the first in line could be admitted, a thread is about to call {@link #next}.
 * A task counts itself in, then reads the state; a holder changes the state, then reads the count.
 */
class ResourceLock {
  private static final int WRITER = -1;
  private static final AtomicIntegerFieldUpdater<ResourceLock> STATE =
      AtomicIntegerFieldUpdater.newUpdater(ResourceLock.class, "state");

  /** The number of readers, or {@link #WRITER}. */
  private volatile int state;

  /** Task numbers, shifted left of a bit that is set for a writer. */
  private final IntRing line = new IntRing(2);

  private volatile int waiting;

  final boolean tryAcquire(boolean write) {
    for (int seen = state; admits(seen, write); seen = state) {
      if (STATE.compareAndSet(this, seen, write ? WRITER : seen + 1)) {
        return true;
      }
    }
    return false;
  }

  /** The caller must then ask for the {@link #next}. */
  final void release(boolean write) {
    STATE.addAndGet(this, write ? -WRITER : -1);
  }

  /** Joins the line, unless the lock has come free. */
  final synchronized boolean join(int task, boolean write) {
    waiting = line.size() + 1;
    if (admits(state, write)) {
      waiting = line.size();
      return false;
    }
    line.add(task << 1 | (write ? 1 : 0));
    return true;
  }

  /**
   * Takes the first in line if it could be admitted; else 0. It must try, and then ask for the
   * next.
   */
  final int next() {
    if (waiting == 0) {
      return 0;
    }
    synchronized (this) {
      if (line.size() == 0 || !admits(state, (line.get(0) & 1) != 0)) {
        return 0;
      }
      waiting = line.size() - 1;
      return line.poll() >>> 1;
    }
  }

  /** Takes tasks out of the line. The caller must then ask for the {@link #next}. */
  final synchronized void extract(IntPredicate matches, IntConsumer to) {
    line.extract(entry -> matches.test(entry >>> 1), entry -> to.accept(entry >>> 1));
    waiting = line.size();
  }

  final boolean hasLine() {
    return waiting != 0;
  }

  private static boolean admits(int state, boolean write) {
    return write ? state == 0 : state != WRITER;
  }
}
