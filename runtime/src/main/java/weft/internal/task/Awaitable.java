package weft.internal.task;

import org.jspecify.annotations.Nullable;

/** Something that a task can wait for: a task, a frame's root task, or a future. */
public interface Awaitable {
  FrameState frame();

  /** The first task to wait for, or null if there is none. */
  @Nullable Task firstTask();

  /** A task to wait for after that one, or null. */
  @Nullable Task secondTask();
}
