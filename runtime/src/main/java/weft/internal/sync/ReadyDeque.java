package weft.internal.sync;

import org.jspecify.annotations.Nullable;

/**
 * A lock-free deque of tasks. One thread pushes and pops at the tail; any thread steals at the
 * head, up to half at a time.
 *
 * <p>Invariant: each entry is taken exactly once. A thief claims entries by one CAS of the head
 * word, from a tail that it read after that word. The owner knows the highest tail that such a
 * thief can have seen, and so how far a claim can reach. Before it pops an entry within that reach
 * it changes the word's version, which fails the claim.
 */
public final class ReadyDeque extends Ring {
  public ReadyDeque() {
    this(INITIAL_CAPACITY, 0);
  }

  /** Starts with a capacity, a power of two, at any index. */
  public ReadyDeque(int capacity, int index) {
    super(capacity, index);
  }

  /** Owner only. Returns the newest entry, or {@link RingEntry#NONE}. */
  public int pop() {
    int last = tail - 1;
    if (last - knownHead < 0) {
      return RingEntry.NONE;
    }
    if (last - highTail >= 0) {
      highTail = last + 1;
    }
    // Volatile store, then volatile load: a thief that reads a later head word sees this tail.
    tail = last;
    while (true) {
      long word = head;
      knownHead = (int) word;
      int below = last - knownHead;
      if (below < 0) {
        tail = last + 1;
        return RingEntry.NONE;
      }
      if (below < reach(highTail - knownHead)) {
        if (!HEAD.compareAndSet(this, word, word + VERSION)) {
          continue;
        }
        highTail = last;
      }
      return ownSlots[last & (ownSlots.length - 1)];
    }
  }

  @Override
  public int steal(@Nullable ReadyDeque own) {
    while (true) {
      long word = head;
      int size = tail - (int) word;
      if (size <= 0) {
        return RingEntry.NONE;
      }
      int entry = claim(word, size, own);
      if (entry != RingEntry.NONE) {
        return entry;
      }
    }
  }
}
