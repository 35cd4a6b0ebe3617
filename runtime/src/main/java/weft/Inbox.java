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
 */
final class Inbox extends Ring {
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

  /**
   * Takes the oldest entry if it is at that index and has been seen; else returns {@link #EMPTY}.
   */
  int takeAt(int index) {
    long word = Integer.toUnsignedLong(index);
    if (head != word || seenTail - index <= 0) {
      return EMPTY;
    }
    int[] ring = slots;
    int entry = ring[index & (ring.length - 1)];
    return HEAD.compareAndSet(this, word, Integer.toUnsignedLong(index + 1)) ? entry : EMPTY;
  }

  /** Whether the next steal will read the pusher's cache line. */
  boolean isCaughtUp() {
    return seenTail - (int) head <= 0;
  }
}
