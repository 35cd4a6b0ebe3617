package weft.internal.push;

/** What a task does with one future or other task. */
public enum Role {
  AFTER,
  READ,
  ARGUMENT,
  WRITE,
  MERGE,

  /** Only for a graph: an output that one of its tasks returns. */
  RESULT,

  SIGNAL;

  public boolean waits() {
    return this == AFTER || this == READ;
  }

  public boolean seals() {
    return waits() || this == ARGUMENT;
  }

  public boolean writesFuture() {
    return this == WRITE || this == MERGE || this == RESULT || this == SIGNAL;
  }
}
