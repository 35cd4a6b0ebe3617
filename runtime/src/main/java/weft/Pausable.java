package weft;

import org.jspecify.annotations.Nullable;

/** A body that has started and can pause: all that the core knows of fibers. */
interface Pausable {
  /** Runs the next stretch. Returns true if the body has returned. */
  boolean step(Seat seat, SharedQueue queue);

  /** Says that what it is paused for may have come. Calling it needlessly does no harm. */
  void poke(Seat seat);

  /** Called by the body's own thread. */
  void childPushed();

  void childDone(Seat seat, Node child);

  /** What it is paused for in {@code await}, or null. */
  @Nullable Node awaited();

  /** Makes an {@code await} of that task throw, if it is still going on. */
  void breakWait(Seat seat, Node awaited, String cycle);

  /** Whether it is in a queue only to run an action there. */
  boolean isVisiting();

  /** Gives up the action that it was queued for. */
  void abandonVisit(Seat seat);

  /** Why it is paused, or null if it is not. */
  @Nullable String pause();

  /** If what escaped from the body only repeats another task's failure, adds that as a cause. */
  boolean passOn(Throwable escaped, Failure own);

  /** Starts such bodies. */
  interface Starter {
    /** Returns the state for a task that is about to start. */
    Pausable start(Node node, Seat seat);

    void close();
  }
}
