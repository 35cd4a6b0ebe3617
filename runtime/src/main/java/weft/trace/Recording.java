package weft.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import weft.profile.SpanVisitor;

/**
 * A profiler's memory: a ring of frames, and each lane's events in the order that they happened.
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
  private final List<Lane> lanes = new ArrayList<>();
  private final List<String> serialQueues = new ArrayList<>();
  private @Nullable View spareView;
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
    this(frames, eventLimit(frames), System::nanoTime);
  }

  /**
   * Makes a recording with a given limit and clock.
   *
   * @param frames the size of the ring
   * @param events how many events to keep at most, besides one chunk for each lane
   * @param clock the clock that the events' times come from
   */
  public Recording(int frames, int events, LongSupplier clock) {
    this.clock = clock;
    ring = new FrameRing(frames);
    chunks = new ChunkPool(Math.max(1, events / Chunk.EVENTS));
    spareView = new View(chunks.limit());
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
   * @param visitor is told of each
   */
  public void visitLastFrame(SpanVisitor visitor) {
    View view;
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
      view = pinSince(start);
    }
    try {
      view.visit(frame, start, end, visitor);
    } finally {
      unpin(view);
    }
  }

  /**
   * Reads all that is kept, while frames go on.
   *
   * @param sink is told of it
   */
  public void replay(EventSink sink) {
    View view;
    long now;
    synchronized (lock) {
      for (Lane lane : lanes) {
        sink.lane(lane.threadName, lane.sharesWork);
      }
      serialQueues.forEach(sink::serialQueue);
      ring.replay(sink);
      view = pinSince(ring.keepFrom());
      now = clock.getAsLong();
    }
    try {
      view.replay(sink, now);
    } finally {
      unpin(view);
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

  void serialQueue(String name) {
    synchronized (lock) {
      serialQueues.add(name);
    }
  }

  Lane newLane(String threadName, boolean sharesWork) {
    synchronized (lock) {
      int index = lanes.size();
      Lane lane = new Lane(this, index, threadName, sharesWork, chunks.takeEmpty(index));
      lanes.add(lane);
      return lane;
    }
  }

  void frameBegan(int number) {
    synchronized (lock) {
      ring.began(number, clock.getAsLong());
    }
  }

  void frameEnded(int number, int threads) {
    synchronized (lock) {
      ring.ended(number, threads, clock.getAsLong(), enabled ? enabledSince : Long.MAX_VALUE);
    }
  }

  /** Files the lane's full chunk and gives it an empty one. */
  void swapChunk(Lane lane) {
    synchronized (lock) {
      Chunk next;
      if (chunks.count() > 0 && chunks.get(0).filledAt < ring.keepFrom()) {
        next = chunks.reuseOldest(lane.index);
      } else if (chunks.count() < chunks.limit()) {
        next = chunks.takeEmpty(lane.index);
      } else {
        ring.countLost(chunks.get(0));
        next = chunks.reuseOldest(lane.index);
      }
      chunks.add(lane.moveTo(next), clock.getAsLong());
    }
  }

  private View pinSince(long time) {
    View view = spareView == null ? new View(chunks.limit()) : spareView;
    spareView = null;
    int first = chunks.count();
    while (first > 0 && chunks.get(first - 1).filledAt >= time) {
      first--;
    }
    for (int i = first; i < chunks.count(); i++) {
      view.pin(chunks.get(i), Chunk.EVENTS);
    }
    for (int i = 0; i < lanes.size(); i++) {
      lanes.get(i).pin(view);
    }
    return view;
  }

  private void unpin(View view) {
    synchronized (lock) {
      view.unpinAll();
      spareView = view;
    }
  }
}
