package weft.internal.trace;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import weft.internal.util.Padded;

/**
 * Writes the events of one thread of the scheduler. It takes a lock only to swap a full chunk.
 *
 * <p>It also shows readers the outermost body that is running, which has no span yet: otherwise a
 * thread that streams for a thousand frames would look idle in all of them.
 */
final class ThreadLog extends Padded {
  private static final long NOT_RUNNING = Long.MIN_VALUE;
  private static final AtomicLongFieldUpdater<ThreadLog> RUNNING_SINCE =
      AtomicLongFieldUpdater.newUpdater(ThreadLog.class, "runningSince");
  private static final AtomicLongFieldUpdater<ThreadLog> TASK =
      AtomicLongFieldUpdater.newUpdater(ThreadLog.class, "task");
  private static final AtomicIntegerFieldUpdater<ThreadLog> LABEL =
      AtomicIntegerFieldUpdater.newUpdater(ThreadLog.class, "label");

  final int index;
  final String threadName;
  final boolean sharesWork;
  private final Recording recording;

  /** Changed by the writer, under the recording's lock. */
  private Chunk chunk;

  /** A sequence lock on the two fields below it, against all changes but those under the lock. */
  private volatile long runningSince = NOT_RUNNING;

  /** The outermost body that began last. Its label is always one of the current chunk. */
  private volatile long task = -1;

  private volatile int label;

  ThreadLog(Recording recording, int index, String threadName, boolean sharesWork, Chunk chunk) {
    this.recording = recording;
    this.index = index;
    this.threadName = threadName;
    this.sharesWork = sharesWork;
    this.chunk = chunk;
    label = chunk.label("", "");
  }

  boolean isEnabled() {
    return recording.isEnabled();
  }

  /** Returns a chunk with room for one event. */
  Chunk writable() {
    if (chunk.isFull()) {
      recording.swapChunk(this);
    }
    return chunk;
  }

  /** Returns the full chunk. Needs the recording's lock. */
  Chunk moveTo(Chunk next) {
    Chunk full = chunk;
    LABEL.lazySet(this, next.label(full.nameOf(label), full.queueOf(label)));
    chunk = next;
    return full;
  }

  void startRunning(long task, String name, String queue, long start) {
    // Releases: a reader that sees either of these sees that the body before has stopped.
    TASK.lazySet(this, task);
    LABEL.lazySet(this, chunk.label(name, queue));
    // Release: pairs with the first read in pin(), which then sees both.
    RUNNING_SINCE.lazySet(this, start);
  }

  /** Writes the span of the running body, if there is one. */
  void stopRunning(long end, int pieces) {
    if (runningSince != NOT_RUNNING) {
      writable().span(task, label, runningSince, end, pieces);
      // Release: a reader that finds nothing running finds the span.
      RUNNING_SINCE.lazySet(this, NOT_RUNNING);
    }
  }

  boolean ranLast(long key) {
    return task == key;
  }

  void lastFinished(long parent, int order, long dependency, Outcome outcome) {
    writable().finished(task, parent, order, dependency, label, outcome);
  }

  /**
   * Adds the current chunk, and the running body if any, to a snapshot. Needs the recording's lock.
   */
  void pin(Snapshot snapshot) {
    long since = runningSince;
    long seenTask = task;
    int seenLabel = label;
    int size = chunk.size();
    if (since == NOT_RUNNING || since != runningSince) {
      snapshot.pin(chunk, chunk.size());
      return;
    }
    snapshot.pin(chunk, size);
    int last = size - 1;
    boolean justEnded =
        last >= 0
            && chunk.isSpan(last)
            && chunk.task(last) == seenTask
            && chunk.start(last) == since;
    if (!justEnded) {
      snapshot.addRunning(
          index, seenTask, chunk.nameOf(seenLabel), chunk.queueOf(seenLabel), since);
    }
  }
}
