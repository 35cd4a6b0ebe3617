package weft.internal.task;

/** The resources of one task: all that the layers below {@code resource} know of them. */
public interface Claims {
  /** Takes all, or none. Returns false if the task must wait, and will be made ready again. */
  boolean tryAcquire(Task task, Dispatcher dispatcher);

  /** Lets the tasks below that conflict with it start, as its body has returned or paused. */
  void yieldToChildren(Dispatcher dispatcher);

  /** Called when the task has finished or was skipped, before its waiters go on. */
  void release(Task task, Dispatcher dispatcher);

  /** Called once the task is done, which for a skipped one may be before {@link #release}. */
  void done(Dispatcher dispatcher);

  /** Takes the task out of the line for a resource. If it was in one, the caller must drop it. */
  boolean leaveLine(Dispatcher dispatcher);

  /** Counts the ranges of a parallel for that have yet to be run, and returns the new count. */
  int addRanges(int change);
}
