package weft;

import org.jspecify.annotations.Nullable;

/**
 * One object, as one scope or holder sees it: a lock, and the tasks that the next push comes after.
 */
final class Resource extends ResourceLock {
  /** Its place in the {@link ResourceTable}, whose monitor guards all but the last field. */
  final int index;

  @Nullable Object object;
  long view;
  int hash;

  /** The next in its bucket or in the free list, or -1. */
  int chain;

  /** How many times frames have listed it as used, and the number of the last that did. */
  int users;

  long lastUser;
  int lastWriter;

  /** The readers since the last writer. */
  final IntRing readers = new IntRing(4);

  /** The holder that an inner lock is inside of. */
  @Nullable Holding lender;

  /** The queue of every task in the line, or null if they differ. Set under this one's monitor. */
  volatile @Nullable SharedQueue lineQueue;

  Resource(int index) {
    this.index = index;
  }

  /** Joins the line, unless the lock has come free. */
  synchronized boolean join(Node task, boolean write) {
    lineQueue = !hasLine() || lineQueue == task.queue() ? task.queue() : null;
    return join(task.id, write);
  }
}
