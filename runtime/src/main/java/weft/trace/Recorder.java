package weft.trace;

import org.jspecify.annotations.Nullable;

/**
 * What a scheduler tells its profiler.
 *
 * <p>A <em>key</em> names a task: its frame's number (the low 32 bits of it) in the high half, and
 * a number that is unique in that frame in the low half. A frame has a key too, which is the parent
 * of the tasks that belong to it directly. Times are {@link System#nanoTime}.
 *
 * <p>All of a frame's events happen-before its {@link #frameEnded}. Nothing here may throw.
 */
public abstract class Recorder {
  /** How a task ended. */
  public enum Outcome {
    /** Its body and its children succeeded. */
    DONE,
    /** Its body ran, and it or a child failed or was cancelled. */
    FAILED,
    /** Its body never ran. */
    SKIPPED
  }

  /** Read before each event of a task. Frames are reported either way. */
  protected volatile boolean enabled = true;

  /** For subclasses. */
  protected Recorder() {}

  /** {@return whether tasks are to be reported} */
  public final boolean isEnabled() {
    return enabled;
  }

  /**
   * {@return the track of one seat at the scheduler} Asked for once a seat, off the hot path.
   *
   * @param seat a small number, counted from 0
   * @param threadName the first thread to take the seat. A worker or a dedicated thread keeps its
   *     seat; another thread has one while it owns an open frame, waits or drains, and gets the
   *     same one again if that is free
   * @param sharesWork false for the thread of a dedicated queue
   */
  public abstract Track track(int seat, String threadName, boolean sharesWork);

  /**
   * Reports that a frame's last task has finished. Any thread may call it, several at once.
   *
   * @param track the calling thread's track
   * @param frame the frame's key
   * @param detached whether it came from {@code detached()} or {@code execute}
   * @param threads the threads that shared work, the caller included
   * @param start when it began; for a successor under {@code run}, when its predecessor ended
   * @param end when it finished
   */
  public abstract void frameEnded(
      Track track, long frame, boolean detached, int threads, long start, long end);

  /** Takes the events of one seat: one thread at a time, each happening-before the next. */
  public abstract static class Track {
    /** For subclasses. */
    protected Track() {}

    /**
     * Reports a body, a batch or a stretch of a fiber, once it has ended. Spans nest when a task
     * drains a queue. Folding a merge is a task of its own, named for its writer.
     *
     * @param task its task's key; the batches of a parallel for share one
     * @param name its task's name
     * @param queue the queue that it ran on
     * @param start when it began
     * @param end when it ended
     */
    public abstract void span(long task, String name, String queue, long start, long end);

    /**
     * Reports one thing that a task waited for: before {@link #finished} for the same task.
     *
     * @param task the key of the task that waited
     * @param dependency the key of a task or a frame, perhaps of another frame or of nothing that
     *     is ever reported (a {@code when})
     * @param paused true if it was a fiber's await, which has just ended; false if the task started
     *     after it, by an {@code after}, a future or the order of a resource
     */
    public abstract void dependency(long task, long dependency, boolean paused);

    /**
     * Reports that a task and all its children have finished.
     *
     * @param task its key
     * @param parent its parent's key, or its frame's
     * @param name its name; null for a join, which has no body and only passes dependencies on
     * @param queue its queue
     * @param outcome how it ended
     */
    public abstract void finished(
        long task, long parent, @Nullable String name, String queue, Outcome outcome);
  }
}
