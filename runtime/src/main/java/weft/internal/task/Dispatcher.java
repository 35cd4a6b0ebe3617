package weft.internal.task;

import weft.internal.sync.HolderSlot;

/** Moves tasks on, for the calling thread. It is all that lower layers know of running them. */
public interface Dispatcher {
  /** Queues a task that can start, or a fiber that can go on. */
  void ready(Task task);

  /** Skips a task that is in no queue and waits for no dependency. */
  void drop(Task task);

  /** Where this thread shows the task that holds resources without their locks. */
  HolderSlot holderSlot();
}
