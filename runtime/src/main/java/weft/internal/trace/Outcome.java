package weft.internal.trace;

/** How a task ended. */
public enum Outcome {
  /** Its body and its children succeeded. */
  DONE,
  /** Its body ran, and it or a child threw. */
  FAILED,
  /** Its body ran and nothing was thrown, but it or a child was cancelled. */
  CANCELLED,
  /** Its body never ran. */
  SKIPPED
}
