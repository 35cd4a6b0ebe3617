package weft.internal.trace;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import weft.internal.util.Padded;

/**
 * Takes the events of one thread of the scheduler: from one thread at a time, each happening-before
 * the next. Tasks are named by {@link Keys}, and times are {@link System#nanoTime}.
 */
public final class Track extends Padded {
  /** The order of a task that its parent did not push, such as a continuation. */
  public static final int UNORDERED = -1;

  private final Tracer tracer;
  private final @Nullable ThreadLog log;
  private JfrEvents.@Nullable Tasks jfrTasks;

  /** How many spans are open: more than one while a task drains a queue. */
  private int depth;

  /** The name and the queue of each open span but the outermost. */
  private final ArrayDeque<String> nested = new ArrayDeque<>();

  Track(Tracer tracer, @Nullable ThreadLog log) {
    this.tracer = tracer;
    this.log = log;
  }

  /**
   * Reports that a body, a batch or a stretch of a fiber begins.
   *
   * @param task its task's key; the batches of a parallel for share one
   * @param name its task's name
   * @param queue the queue that it runs on
   * @param start the time
   */
  public void begin(long task, String name, String queue, long start) {
    if (depth > 0) {
      nested.push(queue);
      nested.push(name);
    } else if (log != null && log.isEnabled()) {
      log.startRunning(task, name, queue, start);
    }
    if (tracer.jfrWantsTasks()) {
      if (jfrTasks == null) {
        jfrTasks = new JfrEvents.Tasks();
      }
      jfrTasks.begin(depth, Keys.frameOf(task), name, queue);
    }
    depth++;
  }

  /**
   * Ends what {@link #begin} last began.
   *
   * @param task its task's key
   * @param start when it began
   * @param end when it ended
   * @param pieces 0 unless it is a batch; then, into how many batches it could have been cut
   */
  public void end(long task, long start, long end, int pieces) {
    depth--;
    if (jfrTasks != null) {
      jfrTasks.end(depth);
    }
    if (depth > 0) {
      endNested(task, start, end, pieces);
    } else if (log != null) {
      log.stopRunning(end, pieces);
    }
  }

  private void endNested(long task, long start, long end, int pieces) {
    String name = nested.pop();
    String queue = nested.pop();
    if (log != null && log.isEnabled()) {
      Chunk chunk = log.writable();
      chunk.span(task, chunk.label(name, queue), start, end, pieces);
    }
  }

  /**
   * Reports one thing that a task waited for.
   *
   * @param task the key of the task that waited
   * @param dependency the key of a task or a frame, perhaps of nothing that is ever reported
   * @param paused true if it was a fiber's await, which has just ended; false if the task started
   *     after it, by an {@code after}, a future or the order of a resource
   */
  public void dependency(long task, long dependency, boolean paused) {
    if (log != null && log.isEnabled()) {
      log.writable().dependency(task, dependency, paused);
    }
  }

  /**
   * Reports that one of a task's dependencies is there only because both tasks use one resource.
   * The dependency itself is reported as any other is.
   *
   * @param task the key of the task that waits
   * @param earlier the key of the task that has the resource first
   * @param parameter the name of the waiting task's parameter, if it is known
   * @param resource the object, of which only the name of its class is kept
   */
  public void conflict(long task, long earlier, @Nullable String parameter, Object resource) {
    if (log != null && log.isEnabled()) {
      Chunk chunk = log.writable();
      chunk.conflict(task, earlier, chunk.label(parameter, resource.getClass().getName()));
    }
  }

  /**
   * Reports that a frame's owner has awaited something, which all its later pushes come after.
   *
   * @param frame the frame's key
   * @param dependency the key of the task or join that has finished
   * @param pushed how many pushes the owner has made to the frame
   */
  public void ownerAwaited(long frame, long dependency, int pushed) {
    if (log != null && log.isEnabled()) {
      log.writable().ownerAwaited(frame, dependency, pushed);
    }
  }

  /**
   * Reports that a task and all its children have finished.
   *
   * @param task its key
   * @param parent its parent's key, or its frame's
   * @param order how many pushes its parent had made before it, or {@link #UNORDERED}
   * @param name its name; null for a join, which has no body and only passes dependencies on
   * @param queue its queue
   * @param outcome how it ended
   */
  public void finished(
      long task, long parent, int order, @Nullable String name, String queue, Outcome outcome) {
    if (log != null && log.isEnabled()) {
      Chunk chunk = log.writable();
      chunk.finished(task, parent, order, Keys.NONE, chunk.label(name, queue), outcome);
    }
  }

  /**
   * Does the same for less, if the task is the one that ran last here, whose name is still known.
   *
   * @param task its key
   * @param parent its parent's key, or its frame's
   * @param order how many pushes its parent had made before it, or {@link #UNORDERED}
   * @param dependency one thing that it started after, or {@link Keys#NONE}
   * @param outcome how it ended
   * @return false if nothing was reported
   */
  public boolean finishedIfLast(
      long task, long parent, int order, long dependency, Outcome outcome) {
    if (log == null || !log.isEnabled()) {
      return true;
    }
    boolean isLast = log.ranLast(task);
    if (isLast) {
      log.lastFinished(parent, order, dependency, outcome);
    }
    return isLast;
  }
}
