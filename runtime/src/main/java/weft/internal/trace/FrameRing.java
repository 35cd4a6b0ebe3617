package weft.internal.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frames whose events must be kept: the open ones and the last so many that finished. Detached
 * frames are not among them. Guarded by the recording's lock.
 */
final class FrameRing {
  private static final int MOST_PREALLOCATED = 4096;
  private static final int USUALLY_OPEN = 8;

  /** One frame. Entries are reused. */
  static final class Entry {
    int number;
    int threads;
    long start;
    long end;

    /** No frame that finishes from this one on has an event before this time. */
    long keepFrom;

    long lostEvents;
    long lostSpans;

    /** While the frame is open, the totals at its start; then, what it added to them. */
    long pauseCount;

    long pauseMillis;
  }

  private final int capacity;
  private final List<Entry> open = new ArrayList<>(USUALLY_OPEN);
  private final ArrayDeque<Entry> finished;
  private final ArrayDeque<Entry> spare;
  private final @Nullable PauseCounter pauses;
  private boolean wrapped;

  // The collector's totals, as last read.
  private long pauseCount;
  private long pauseMillis;

  // Losses of frames that are not here, and when the last of them was recorded.
  private long otherLostEvents;
  private long otherLostSpans;
  private long otherLostUntil;

  FrameRing(int capacity, @Nullable PauseCounter pauses) {
    this.pauses = pauses;
    this.capacity = capacity;
    int entries = Math.min(capacity, MOST_PREALLOCATED) + USUALLY_OPEN;
    finished = new ArrayDeque<>(entries);
    spare = new ArrayDeque<>(entries);
    for (int i = 0; i < entries; i++) {
      spare.add(new Entry());
    }
  }

  void began(int number, long now) {
    Entry entry = spare.isEmpty() ? new Entry() : spare.remove();
    entry.number = number;
    entry.start = now;
    entry.lostEvents = 0;
    entry.lostSpans = 0;
    entry.pauseCount = pauseCount;
    entry.pauseMillis = pauseMillis;
    open.add(entry);
  }

  /** Reads the collector's totals, for the next call of {@link #began} or {@link #ended}. */
  void readPauses() {
    if (pauses != null) {
      long count = pauses.count();
      if (count != pauseCount) {
        pauseCount = count;
        pauseMillis = pauses.millis();
      }
    }
  }

  /** Closes a frame, which joins the ring if it began no earlier than the recording. */
  void ended(int number, int threads, long end, long recordedSince) {
    long keepFrom = end;
    Entry entry = null;
    for (int i = open.size() - 1; i >= 0; i--) {
      keepFrom = Math.min(keepFrom, open.get(i).start);
      if (open.get(i).number == number) {
        entry = open.remove(i);
      }
    }
    if (entry == null) {
      return;
    }
    if (entry.start < recordedSince) {
      spare.add(entry);
      return;
    }
    entry.threads = threads;
    entry.end = end;
    entry.keepFrom = keepFrom;
    entry.pauseCount = pauseCount - entry.pauseCount;
    entry.pauseMillis = pauseMillis - entry.pauseMillis;
    finished.add(entry);
    if (finished.size() > capacity) {
      spare.add(finished.remove());
      wrapped = true;
      if (otherLostUntil < finished.element().start) {
        otherLostEvents = 0;
        otherLostSpans = 0;
      }
    }
  }

  @Nullable Entry last() {
    return finished.peekLast();
  }

  /** Returns the time before which no event is needed. Until the ring wraps, all are. */
  long keepFrom() {
    return wrapped ? finished.element().keepFrom : Long.MIN_VALUE;
  }

  /** Counts the events of a chunk that is dropped while they may still be needed. */
  void countLost(Chunk chunk) {
    long since = windowStart();
    Entry entry = null;
    for (int event = 0; event < Chunk.EVENTS; event++) {
      int frame = Keys.frameOf(chunk.task(event));
      if (event == 0 || frame != Keys.frameOf(chunk.task(event - 1))) {
        entry = find(frame);
      }
      int spans = chunk.isSpan(event) ? 1 : 0;
      if (entry != null) {
        entry.lostEvents++;
        entry.lostSpans += spans;
      } else if ((spans == 1 ? chunk.end(event) : chunk.filledAt) >= since) {
        otherLostEvents++;
        otherLostSpans += spans;
        otherLostUntil = chunk.filledAt;
      }
    }
  }

  void replay(EventSink sink) {
    for (Entry entry : finished) {
      Loss loss = new Loss(entry.lostEvents, entry.lostSpans);
      Pauses paused = new Pauses(entry.pauseCount, entry.pauseMillis);
      sink.frame(entry.number, entry.threads, entry.start, entry.end, loss, paused);
    }
    for (Entry entry : open) {
      sink.openFrame(entry.number);
    }
    sink.window(windowStart(), new Loss(otherLostEvents, otherLostSpans));
  }

  private long windowStart() {
    return wrapped ? finished.element().start : Long.MIN_VALUE;
  }

  private @Nullable Entry find(int number) {
    for (Entry entry : open) {
      if (entry.number == number) {
        return entry;
      }
    }
    for (Entry entry : finished) {
      if (entry.number == number) {
        return entry;
      }
    }
    return null;
  }
}
