package weft.internal.task;

import weft.internal.util.IntRing;

/**
 * The ready tasks that one frame has in one queue, oldest first. That queue's monitor guards it.
 */
public final class Backlog {
  public final int queue;
  public final IntRing tasks;

  /** While it has tasks: which of the queue's two lists it is in, and where. */
  public boolean urgent;

  public int position;

  Backlog(int queue, boolean reused) {
    this.queue = queue;
    tasks = new IntRing(reused ? 256 : 1);
  }
}
