package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.internal.util.Padded;

/**
 * The fields of a {@link ThreadContext} that other threads read, a cache line away from those that
 * change with each task.
 */
@SuppressWarnings("unused")
public abstract class ThreadOwner extends Padded {
  /** A thread only ever compares this with itself, and only it replaces itself: so no ordering. */
  public @Nullable Thread thread;

  /** These two are guarded by the monitor of the {@code ThreadContexts}. */
  boolean taken;

  long lastTag;

  abstract static class Spaced extends ThreadOwner {
    private int gap;
    private long q0, q1, q2, q3, q4, q5, q6, q7;
  }
}
