package weft.internal.task;

/** Where a frame comes from. */
public enum FrameKind {
  /** From {@code beginFrame()}. */
  BEGUN,

  /** One of the chain of frames under {@code Scheduler.run}. */
  CHAINED,

  DETACHED,

  /** From {@code runHere}: like a detached one, but its failure is thrown to the caller. */
  INLINE,

  /** Has no task, and ends with a stage. */
  WHEN;

  /** Whether it is a frame of the game: one that is closed, and whose arena is used again. */
  public boolean isPooled() {
    return this == BEGUN || this == CHAINED;
  }
}
