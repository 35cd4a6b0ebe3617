package weft.internal.sync;

import org.jspecify.annotations.Nullable;

/**
 * A lock-free queue of tasks. One thread pushes; any thread takes the oldest.
 *
 * <p>Invariant: each entry is taken exactly once, by the CAS that moves the head past it. Nothing
 * is popped, so a tail that was seen once stays true, and takers read the pusher's cache line only
 * when they have caught up with it.
 */
public final class Inbox extends Ring {
  public Inbox() {
    this(INITIAL_CAPACITY, 0);
  }

  /** Starts with a capacity, a power of two, at any index. */
  public Inbox(int capacity, int index) {
    super(capacity, index);
    seenTail = index;
  }

  @Override
  public int steal(@Nullable ReadyDeque own) {
    while (true) {
      long word = head;
      int size = seenTail - (int) word;
      if (size <= 0) {
        int end = tail;
        size = end - (int) word;
        if (size <= 0) {
          return RingEntry.NONE;
        }
        // Release: pairs with the load above, and passes on what the load of the tail made visible.
        SEEN_TAIL.lazySet(this, end);
      }
      int entry = claim(word, size, own);
      if (entry != RingEntry.NONE) {
        return entry;
      }
    }
  }

  /** Whether the next steal needs no look at the tail, which would slow the pusher down. */
  public boolean hasSeenEntries() {
    return seenTail - (int) head > 0;
  }
}
