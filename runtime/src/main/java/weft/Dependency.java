package weft;

/**
 * Something that a task can start after: a {@link TaskHandle}, a {@link TaskFuture} or a submitted
 * {@link Frame}.
 */
public sealed interface Dependency permits TaskHandle, TaskFuture, Frame {
  /** A dependency that is always done, to start a chain with. */
  Dependency DONE = new Done();

  /** {@return whether this has ended, by success, failure or cancellation} Never blocks. */
  boolean isDone();
}
