package weft.internal.run;

import weft.internal.task.Task;

/** Runs the bodies that can pause. */
public interface FiberRunner {
  /** Starts or resumes a fiber that was taken from a queue. Returns whether its body has ended. */
  boolean step(Task task, ThreadContext context, SharedQueue queue);
}
