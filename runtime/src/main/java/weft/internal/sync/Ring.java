package weft.internal.sync;

import org.jspecify.annotations.Nullable;
import weft.internal.util.HeapReserve;

/**
 * What a {@link ReadyDeque} and an {@link Inbox} share: one thread pushes {@linkplain RingEntry
 * entries} at the tail, and any claims them at the head. Indices wrap, so they are compared by
 * subtraction.
 */
public abstract class Ring extends RingFields.Owner {
  static final int INITIAL_CAPACITY = 1024;

  /** One step of the version, in the high half of the head word. */
  static final long VERSION = 1L << 32;

  /** The most entries that one steal takes. */
  private static final int MOST_READY = 64;

  /** Unresolved tasks move only a few at a time, as those far ahead would all have to wait. */
  private static final int MOST_UNRESOLVED = 24;

  Ring(int capacity, int index) {
    super(new int[capacity], index);
  }

  /**
   * Any thread. Returns the oldest entry, or {@link RingEntry#NONE}. Those after it, up to half of
   * all, may move to the caller's own deque if it passes one, where they pop oldest first.
   */
  public abstract int steal(@Nullable ReadyDeque own);

  /** Owner only. No atomic and no fence. If it throws, it has pushed nothing. */
  public final void push(int entry) {
    int end = tail;
    int[] ring = ownSlots;
    if (end - knownHead >= ring.length) {
      ring = makeRoom(1);
    }
    ring[end & (ring.length - 1)] = entry;
    publish(end + 1);
  }

  /**
   * Tries once to take from the head, given its word and how many entries there were after that was
   * read.
   */
  final int claim(long word, int size, @Nullable ReadyDeque own) {
    int first = (int) word;
    int[] ring = slots;
    int mask = ring.length - 1;
    int entry = ring[first & mask];
    int count = 1;
    if (own != null) {
      int most = reach(size);
      while (count < most
          && (count < MOST_UNRESOLVED || RingEntry.isReady(entry & ring[(first + count) & mask]))) {
        count++;
      }
      // Copied before the claim, after which the owner may overwrite them.
      int[] target = own.reserve(count - 1);
      int end = own.tail + count - 1;
      for (int i = 1; i < count; i++) {
        target[(end - i) & (target.length - 1)] = ring[(first + i) & mask];
      }
    }
    long claimed = (word & -VERSION) | Integer.toUnsignedLong(first + count);
    if (!HEAD.compareAndSet(this, word, claimed)) {
      return RingEntry.NONE;
    }
    if (own != null && count > 1) {
      own.publish(own.tail + count - 1);
    }
    return entry;
  }

  /** Any thread. Exact only while nobody changes the ring. */
  public final int size() {
    int first = (int) head;
    return Math.max(0, tail - first);
  }

  /** Any thread. A number that grows by one with each entry that leaves at the head. */
  public final int stolen() {
    return (int) head;
  }

  /** Owner only. Gives back the memory of a ring that grew, if it is empty. */
  public final void trim() {
    if (ownSlots.length > INITIAL_CAPACITY && size() == 0) {
      ownSlots = new int[INITIAL_CAPACITY];
      slots = ownSlots;
    }
  }

  /** The most entries that one claim takes of so many. */
  static int reach(int size) {
    return Math.min(MOST_READY, (size + 1) >>> 1);
  }

  final void publish(int end) {
    // Release: pairs with a thief's load of the tail, so that it sees the slots and their tasks.
    TAIL.lazySet(this, end);
  }

  final int[] reserve(int count) {
    int[] ring = ownSlots;
    return tail - knownHead + count <= ring.length ? ring : makeRoom(count);
  }

  private int[] makeRoom(int count) {
    int[] ring = ownSlots;
    int end = tail;
    knownHead = (int) head;
    int needed = end - knownHead + count;
    if (needed <= ring.length) {
      return ring;
    }
    int[] grown = HeapReserve.newInts(Integer.highestOneBit(needed) * 4);
    for (int i = knownHead; i != end; i++) {
      grown[i & (grown.length - 1)] = ring[i & (ring.length - 1)];
    }
    ownSlots = grown;
    slots = grown;
    return grown;
  }
}
