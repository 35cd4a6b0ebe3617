package weft.trace;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Writes the events of one seat at the scheduler. It takes a lock only to swap a full chunk.
 *
 * <p>It also shows readers the body that is running, which has no span yet: otherwise a thread that
 * streams for a thousand frames would look idle in all of them.
 */
final class Lane {
  private static final long NOT_RUNNING = Long.MIN_VALUE;
  private static final VarHandle RUNNING_SINCE;

  static {
    try {
      RUNNING_SINCE = MethodHandles.lookup().findVarHandle(Lane.class, "runningSince", long.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Lane.runningSince", e);
    }
  }

  final int index;
  final String threadName;
  final boolean sharesWork;
  private final Recording recording;

  /** Changed by the writer, under the recording's lock. */
  Chunk chunk;

  /** A sequence lock on the three fields below it: they change only while it is NOT_RUNNING. */
  @SuppressWarnings("UnusedVariable") // Through RUNNING_SINCE.
  private long runningSince = NOT_RUNNING;

  private long runningTask;
  private String runningName = "";
  private String runningQueue = "";

  Lane(Recording recording, int index, String threadName, boolean sharesWork, Chunk chunk) {
    this.recording = recording;
    this.index = index;
    this.threadName = threadName;
    this.sharesWork = sharesWork;
    this.chunk = chunk;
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

  @SuppressWarnings("ReferenceEquality") // Only saves a write barrier.
  void startRunning(long task, String name, String queue, long start) {
    runningTask = task;
    if (runningName != name) {
      runningName = name;
    }
    if (runningQueue != queue) {
      runningQueue = queue;
    }
    // Release: pairs with the first acquire in pin().
    RUNNING_SINCE.setRelease(this, start);
  }

  void stopRunning() {
    // Release: a reader that finds nothing running finds the span.
    RUNNING_SINCE.setRelease(this, NOT_RUNNING);
    // Pairs with the fence in pin(): the next body's fields are not seen before this store.
    VarHandle.storeStoreFence();
  }

  /** Adds the current chunk, and the running body if any, to a view. Needs the recording's lock. */
  void pin(View view) {
    long since = (long) RUNNING_SINCE.getAcquire(this);
    long task = runningTask;
    String name = runningName;
    String queue = runningQueue;
    int size = chunk.size();
    VarHandle.loadLoadFence();
    if (since == NOT_RUNNING || since != (long) RUNNING_SINCE.getAcquire(this)) {
      view.pin(chunk, chunk.size());
      return;
    }
    view.pin(chunk, size);
    int last = size - 1;
    boolean justEnded =
        last >= 0 && chunk.isSpan(last) && chunk.task(last) == task && chunk.start(last) == since;
    if (!justEnded) {
      view.addRunning(index, task, name, queue, since);
    }
  }
}
