package weft.internal.trace;

/** How a task ended. */
public enum Outcome {
  /** Its body and its children succeeded. */
  DONE,
  /** Its body ran, and it or a child failed or was cancelled. */
  FAILED,
  /** Its body never ran. */
  SKIPPED
}
