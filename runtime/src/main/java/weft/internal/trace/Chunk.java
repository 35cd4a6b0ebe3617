package weft.internal.trace;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * A run of one thread's events.
 *
 * <p>One thread appends while any number read. What lies below {@link #size()} never changes until
 * {@link #reset}, which {@link ChunkPool} calls only on a chunk that no reader has pinned.
 *
 * <p>An event is four longs and names its strings by index, so that writing one rarely stores a
 * reference and so rarely pays the collector's write barrier.
 */
final class Chunk {
  static final int EVENTS = 512;

  private static final int WORDS = 4;
  private static final int SPAN = 0;
  private static final int DEPENDENCY = 1;
  private static final int FINISHED = 2;
  private static final int CONFLICT = 3;
  private static final int OWNER_AWAITED = 4;
  private static final int OUTCOME_BITS = 2;
  private static final int OUTCOME_MASK = (1 << OUTCOME_BITS) - 1;
  private static final int FIELD_BITS = 12;
  private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
  private static final int NO_TEXT = FIELD_MASK;
  private static final int RECENT_TEXTS = 128;
  private static final Outcome[] OUTCOMES = Outcome.values();
  private static final AtomicIntegerFieldUpdater<Chunk> SIZE =
      AtomicIntegerFieldUpdater.newUpdater(Chunk.class, "size");

  private final long[] words = new long[EVENTS * WORDS];

  /** A label for each event, one carried over from the last chunk, and one for a running body. */
  private final String[] texts = new String[(EVENTS + 2) * 2];

  private final short[] recentTexts = new short[RECENT_TEXTS];
  private int textCount;
  private volatile int size;

  // These three are guarded by the recording's lock.
  int thread;
  int pins;
  long filledAt;

  void reset(int thread) {
    this.thread = thread;
    Arrays.fill(texts, 0, textCount, null);
    textCount = 0;
    size = 0;
  }

  /** For the writer alone. */
  boolean isFull() {
    return size == EVENTS;
  }

  int size() {
    // Acquire: pairs with the release in append().
    return size;
  }

  /** Returns a number that stands for two texts in this chunk: mostly a name and a queue. */
  int label(@Nullable String name, String queue) {
    return (name == null ? NO_TEXT : indexOf(name)) << FIELD_BITS | indexOf(queue);
  }

  String nameOf(int label) {
    return texts[label >>> FIELD_BITS];
  }

  String queueOf(int label) {
    return texts[label & FIELD_MASK];
  }

  void span(long task, int label, long start, long end, int pieces) {
    append(task, start, end, header(SPAN, label, pieces));
  }

  void dependency(long task, long dependency, boolean paused) {
    append(task, dependency, 0, header(DEPENDENCY, 0, paused ? 1 : 0));
  }

  @SuppressWarnings("EnumOrdinal") // Read back through OUTCOMES, in the same process.
  void finished(long task, long parent, int order, long dependency, int label, Outcome outcome) {
    int detail = order << OUTCOME_BITS | outcome.ordinal();
    append(task, parent, dependency, header(FINISHED, label, detail));
  }

  void conflict(long task, long earlier, int label) {
    append(task, earlier, 0, header(CONFLICT, label, 0));
  }

  void ownerAwaited(long frame, long dependency, int pushed) {
    append(frame, dependency, 0, header(OWNER_AWAITED, 0, pushed));
  }

  long task(int event) {
    return words[event * WORDS];
  }

  boolean isSpan(int event) {
    return kind(event) == SPAN;
  }

  long start(int span) {
    return words[span * WORDS + 1];
  }

  long end(int span) {
    return words[span * WORDS + 2];
  }

  String name(int span) {
    return texts[field(span, 1)];
  }

  private @Nullable String nameOrNull(int event) {
    return field(event, 1) == NO_TEXT ? null : name(event);
  }

  /** Tells the sink of the first {@code count} events. */
  void replay(int count, EventSink sink) {
    for (int event = 0; event < count; event++) {
      long task = task(event);
      long second = words[event * WORDS + 1];
      int detail = (int) (words[event * WORDS + 3] >>> 32);
      switch (kind(event)) {
        case SPAN ->
            sink.span(
                thread, task, name(event), texts[field(event, 0)], second, end(event), detail);
        case DEPENDENCY -> sink.dependency(task, second, detail != 0);
        case CONFLICT -> sink.conflict(task, second, nameOrNull(event), texts[field(event, 0)]);
        case OWNER_AWAITED -> sink.ownerAwaited(task, second, detail);
        default -> {
          if (words[event * WORDS + 2] != Keys.NONE) {
            sink.dependency(task, words[event * WORDS + 2], false);
          }
          int order = detail >> OUTCOME_BITS;
          Outcome outcome = OUTCOMES[detail & OUTCOME_MASK];
          sink.finished(task, second, order, nameOrNull(event), texts[field(event, 0)], outcome);
        }
      }
    }
  }

  private void append(long task, long second, long third, long header) {
    int event = size;
    int at = event * WORDS;
    words[at] = task;
    words[at + 1] = second;
    words[at + 2] = third;
    words[at + 3] = header;
    // Release: pairs with the acquire in size(), so a reader that counts the event sees it whole.
    SIZE.lazySet(this, event + 1);
  }

  @SuppressWarnings("ReferenceEquality") // A miss only stores the text again.
  private int indexOf(String text) {
    int slot = text.hashCode() & (RECENT_TEXTS - 1);
    int index = recentTexts[slot];
    if (texts[index] != text) {
      index = textCount++;
      texts[index] = text;
      recentTexts[slot] = (short) index;
    }
    return index;
  }

  private static long header(int kind, int label, int detail) {
    return (long) detail << 32 | kind << (2 * FIELD_BITS) | label;
  }

  private int kind(int event) {
    return (int) words[event * WORDS + 3] >>> (2 * FIELD_BITS);
  }

  private int field(int event, int position) {
    return (int) words[event * WORDS + 3] >>> (position * FIELD_BITS) & FIELD_MASK;
  }
}
