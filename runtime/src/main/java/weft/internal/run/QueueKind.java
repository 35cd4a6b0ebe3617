package weft.internal.run;

/** Who runs a queue's tasks, and how many at once. */
public enum QueueKind {
  PARALLEL,
  SERIAL,
  MAIN,
  DEDICATED,
  MANUAL;

  /** Whether only one particular thread, or a call of drain, will run its tasks. */
  public boolean isBound() {
    return this != PARALLEL && this != SERIAL;
  }

  /** Whether its tasks run with no help from a thread of the user's. */
  public boolean runsByItself() {
    return this != MAIN && this != MANUAL;
  }
}
