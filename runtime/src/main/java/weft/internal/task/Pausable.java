package weft.internal.task;

import org.jspecify.annotations.Nullable;

/** A body that has started and can pause: all that the layers below {@code fiber} know of one. */
public interface Pausable {
  /** Says that what it is paused for may have come. Calling it needlessly does no harm. */
  void recheck(Dispatcher dispatcher);

  /** Called by the body's own thread. */
  void childPushed();

  void childDone(Dispatcher dispatcher, Task child);

  /** What it is paused for in {@code await}, or null. */
  @Nullable Task awaited();

  /** Makes an {@code await} of that task throw, if it is still going on. */
  void breakWait(Dispatcher dispatcher, Task awaited, String cycle);

  /** Whether it is in a queue only to run an action there. */
  boolean isVisiting();

  /** Gives up the action that it was queued for. */
  void abandonVisit(Dispatcher dispatcher);

  /** The call in which it is paused, or null if it is not. */
  @Nullable String pausedIn();

  /** If what escaped from the body only repeats another task's failure, adds that as a cause. */
  boolean passOn(Throwable escaped, Failure own);
}
