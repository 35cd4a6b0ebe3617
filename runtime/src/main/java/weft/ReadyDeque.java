package weft;

import org.jspecify.annotations.Nullable;

/**
 * A lock-free deque of task numbers. One thread pushes and pops at the tail; any thread steals at
 * the head, up to half at a time.
 *
 * <p>Invariant: each entry is taken exactly once. A thief claims entries by one CAS of the head
 * word, from a tail that it read after that word. The owner knows the highest tail that such a
 * thief can have seen, and so how far a claim can reach. Before it pops an entry within that reach
 * it changes the word's version, which fails the claim.
 */
final class ReadyDeque extends Ring {
  ReadyDeque() {
    this(INITIAL_CAPACITY, 0);
  }

  /** Starts with a capacity, a power of two, at any index. */
  ReadyDeque(int capacity, int index) {
    super(capacity, index);
  }

  /** Owner only. Returns the newest entry, or {@link #EMPTY}. */
  int pop() {
    int last = ownTail() - 1;
    if (last - knownHead < 0) {
      return EMPTY;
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
        return EMPTY;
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
  long claimed(long word, int count) {
    return (word & -VERSION) | Integer.toUnsignedLong((int) word + count);
  }

  @Override
  int steal(@Nullable ReadyDeque own) {
    while (true) {
      long word = head;
      int size = tail - (int) word;
      if (size <= 0) {
        return EMPTY;
      }
      int entry = claim(word, size, own);
      if (entry != EMPTY) {
        return entry;
      }
    }
  }
}
