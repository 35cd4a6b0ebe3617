package weft;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A lock-free queue of task numbers. One thread pushes; any thread takes the oldest.
 *
 * <p>Invariant: each entry is taken exactly once, by the CAS that moves the head past it. Nothing
 * is popped, so a tail that was seen once stays true, and takers read the pusher's cache line only
 * when they have caught up with it.
 *
 * <p>The high half of the head word is the {@linkplain #streak streak}, a hint for {@link
 * InboxTact}.
 */
final class Inbox extends Ring {
  /** What {@link #takeAt} adds to the head: one to the index, and one to the streak. */
  static final long SINGLE_STEP = VERSION + 1;

  private static final VarHandle SEEN_TAIL =
      Handles.field(MethodHandles.lookup(), DequeFields.Head.class, "seenTail", int.class);

  Inbox() {
    this(INITIAL_CAPACITY, 0);
  }

  /** Starts with a capacity, a power of two, at any index. */
  Inbox(int capacity, int index) {
    super(capacity, index);
    seenTail = index;
  }

  @Override
  int steal(@Nullable ReadyDeque own) {
    while (true) {
      long word = head;
      int size = seenTail - (int) word;
      if (size <= 0) {
        int end = tail;
        size = end - (int) word;
        if (size <= 0) {
          return EMPTY;
        }
        // Release: pairs with the load above, and passes on what the load of the tail made visible.
        SEEN_TAIL.setRelease(this, end);
      }
      int entry = claim(word, size, own);
      if (entry != EMPTY) {
        return entry;
      }
    }
  }

  /** Takes the oldest entry, which has been seen, if the head is still that word. */
  int takeAt(long word, int[] ring) {
    int entry = ring[(int) word & (ring.length - 1)];
    return head == word && HEAD.compareAndSet(this, word, word + SINGLE_STEP) ? entry : EMPTY;
  }

  /** A hint of whether the oldest entry, as of a word of the head, is of a ready task. */
  boolean isReadyAt(long word) {
    int[] ring = slots;
    return (ring[(int) word & (ring.length - 1)] & READY) != 0;
  }

  /** A tail up to which {@link #takeAt} may take, from slots that are read after this. */
  int knownTail() {
    return seenTail;
  }

  /** How many entries in a row have been taken one at a time, as of a word of the head. */
  static int streak(long word) {
    return (int) (word >>> 32);
  }

  @Override
  long claimed(long word, int count) {
    return Integer.toUnsignedLong((int) word + count);
  }

  /** Whether the next steal will read the pusher's cache line. */
  boolean isCaughtUp() {
    return seenTail - (int) head <= 0;
  }
}
