package weft.internal.run;

/** Whose thread it is. */
public enum ThreadKind {
  WORKER,

  /** The thread of a dedicated queue. */
  DEDICATED,

  /** A thread of the user's, while it pushes to a frame, waits or drains. */
  EXTERNAL
}
