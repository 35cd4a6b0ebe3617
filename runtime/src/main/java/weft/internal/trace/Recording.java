package weft.internal.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A profiler's memory: a ring of frames, and each thread's events in the order that they happened.
 *
 * <p>Events are kept by time and not by frame, so a detached frame takes no place in the ring and
 * may outlast it. A chunk of events is reused once it is older than every frame that is kept or
 * open. At the limit the oldest is reused regardless, and its events are counted as lost.
 *
 * <p>The lock is taken at each end of a frame, once for each chunk filled, and by a reader to pin
 * and unpin chunks. No user code runs under it.
 */
public final class Recording {
  private static final long EVENTS_PER_FRAME = 1 << 14;
  private static final long FEWEST_EVENTS = 1 << 20;
  private static final long MOST_EVENTS = 1 << 22;
  private static final long BYTES_PER_EVENT = 48;

  private final Object lock = new Object();
  private final LongSupplier clock;
  private final FrameRing ring;
  private final ChunkPool chunks;
  private final List<ThreadLog> logs = new ArrayList<>();
  private final List<QueueInfo> queues = new ArrayList<>();
  private @Nullable Snapshot spareSnapshot;
  private @Nullable Runnable onSwitch;
  private long enabledSince = Long.MIN_VALUE;
  private volatile boolean enabled = true;

  /**
   * Makes a recording whose limit suits the ring and takes at most a sixteenth of the heap. A
   * capture of it takes about four times as much.
   *
   * @param frames the size of the ring
   */
  public Recording(int frames) {
    this(
        frames,
        eventLimit(frames),
        System::nanoTime,
        OptionalModules.HAS_MANAGEMENT ? new JvmPauses() : null);
  }

  /**
   * Makes a recording with a given limit and clock.
   *
   * @param frames the size of the ring
   * @param events how many events to keep at most, besides one chunk for each thread
   * @param clock the clock that the events' times come from
   * @param pauses counts the collector's pauses, where the platform tells of them
   */
  public Recording(int frames, int events, LongSupplier clock, @Nullable PauseCounter pauses) {
    this.clock = clock;
    ring = new FrameRing(frames, pauses);
    chunks = new ChunkPool(Math.max(1, events / Chunk.EVENTS));
    spareSnapshot = new Snapshot(chunks.limit());
  }

  private static int eventLimit(int frames) {
    long wanted = Math.min(Math.max(frames * EVENTS_PER_FRAME, FEWEST_EVENTS), MOST_EVENTS);
    return (int) Math.min(wanted, Runtime.getRuntime().maxMemory() / 16 / BYTES_PER_EVENT);
  }

  /**
   * Starts or stops recording. A frame joins the ring only if all of it was recorded.
   *
   * @param on whether to record
   */
  public void setEnabled(boolean on) {
    synchronized (lock) {
      if (on != enabled) {
        enabled = on;
        if (onSwitch != null) {
          onSwitch.run();
        }
        enabledSince = clock.getAsLong();
      }
    }
  }

  /** {@return whether events are being kept} */
  public boolean isEnabled() {
    return enabled;
  }

  /**
   * Visits the spans of the newest frame in the ring, if there is one.
   *
   * @param <V> the visitor's type
   * @param visitor is told of each
   * @param sink tells it
   */
  public <V> void visitLastFrame(V visitor, SpanSink<V> sink) {
    Snapshot snapshot;
    int frame;
    long start;
    long end;
    synchronized (lock) {
      FrameRing.Entry last = ring.last();
      if (last == null) {
        return;
      }
      frame = last.number;
      start = last.start;
      end = last.end;
      snapshot = pinSince(start);
    }
    try {
      snapshot.visit(frame, start, end, visitor, sink);
    } finally {
      unpin(snapshot);
    }
  }

  /**
   * Reads all that is kept, while frames go on.
   *
   * @param sink is told of it
   */
  public void replay(EventSink sink) {
    Snapshot snapshot;
    long now;
    synchronized (lock) {
      for (ThreadLog log : logs) {
        sink.thread(log.threadName, log.sharesWork);
      }
      queues.forEach(sink::queue);
      ring.replay(sink);
      snapshot = pinSince(ring.keepFrom());
      now = clock.getAsLong();
    }
    try {
      snapshot.replay(sink, now);
    } finally {
      unpin(snapshot);
    }
  }

  /** Has the one tracer told now, and at each switch. */
  void attach(Runnable listener) {
    synchronized (lock) {
      if (onSwitch != null) {
        throw new IllegalStateException(
            "This Profiler already records another scheduler. Give each scheduler a Profiler of"
                + " its own.");
      }
      onSwitch = listener;
      listener.run();
    }
  }

  void addQueue(QueueInfo queue) {
    synchronized (lock) {
      queues.add(queue);
    }
  }

  ThreadLog newLog(String threadName, boolean sharesWork) {
    synchronized (lock) {
      int index = logs.size();
      ThreadLog log = new ThreadLog(this, index, threadName, sharesWork, chunks.takeEmpty(index));
      logs.add(log);
      return log;
    }
  }

  void frameBegan(int number) {
    synchronized (lock) {
      // The clock is read first here and last at the end, so a counted pause is inside the frame.
      long now = clock.getAsLong();
      if (enabled) {
        ring.readPauses();
      }
      ring.began(number, now);
    }
  }

  void frameEnded(int number, int threads) {
    synchronized (lock) {
      if (enabled) {
        ring.readPauses();
      }
      ring.ended(number, threads, clock.getAsLong(), enabled ? enabledSince : Long.MAX_VALUE);
    }
  }

  /** Files a thread's full chunk and gives it an empty one. */
  void swapChunk(ThreadLog log) {
    synchronized (lock) {
      Chunk next;
      if (chunks.count() > 0 && chunks.get(0).filledAt < ring.keepFrom()) {
        next = chunks.reuseOldest(log.index);
      } else if (chunks.count() < chunks.limit()) {
        next = chunks.takeEmpty(log.index);
      } else {
        ring.countLost(chunks.get(0));
        next = chunks.reuseOldest(log.index);
      }
      chunks.add(log.moveTo(next), clock.getAsLong());
    }
  }

  private Snapshot pinSince(long time) {
    Snapshot snapshot = spareSnapshot == null ? new Snapshot(chunks.limit()) : spareSnapshot;
    spareSnapshot = null;
    int first = chunks.count();
    while (first > 0 && chunks.get(first - 1).filledAt >= time) {
      first--;
    }
    for (int i = first; i < chunks.count(); i++) {
      snapshot.pin(chunks.get(i), Chunk.EVENTS);
    }
    for (int i = 0; i < logs.size(); i++) {
      logs.get(i).pin(snapshot);
    }
    return snapshot;
  }

  private void unpin(Snapshot snapshot) {
    synchronized (lock) {
      snapshot.unpinAll();
      spareSnapshot = snapshot;
    }
  }
}
