package weft;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link ReadyDeque} and an {@link Inbox} share: one thread pushes at the tail, and any
 * claims at the head. Indices wrap, so they are compared by subtraction.
 */
abstract class Ring extends DequeFields.Owner {
  /** Not an entry. */
  static final int EMPTY = 0;

  /** The bit of an entry that says its task is known to be ready. */
  static final int READY = 1;

  static final int INITIAL_CAPACITY = 1024;
  static final long VERSION = 1L << 32;
  static final AtomicLongFieldUpdater<DequeFields.Head> HEAD =
      AtomicLongFieldUpdater.newUpdater(DequeFields.Head.class, "head");
  private static final VarHandle TAIL =
      Handles.field(MethodHandles.lookup(), DequeFields.Tail.class, "tail", int.class);

  private static final int MOST_READY = 64;

  /**
   * Tasks that are not linked yet move only a few at a time, as those far ahead would all block.
   */
  private static final int MOST_UNLINKED = 24;

  Ring(int capacity, int index) {
    super(new int[capacity], index);
  }

  /**
   * Any thread. Returns the oldest entry, or {@link #EMPTY}. Those after it, up to half of all, may
   * move to the caller's own deque if it passes one, where they pop oldest first.
   */
  abstract int steal(@Nullable ReadyDeque own);

  /** The word of the head after a claim of so many entries. */
  abstract long claimed(long word, int count);

  /** Owner only. No atomic and no fence. */
  final void push(int entry) {
    int end = ownTail();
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
          && (count < MOST_UNLINKED || (entry & ring[(first + count) & mask] & READY) != 0)) {
        count++;
      }
      // Copied before the claim, after which the owner may overwrite them.
      int[] target = own.reserve(count - 1);
      for (int i = 1; i < count; i++) {
        target[(own.ownTail() + count - 1 - i) & (target.length - 1)] = ring[(first + i) & mask];
      }
    }
    long next = claimed(word, count);
    if (!HEAD.compareAndSet(this, word, next)) {
      return EMPTY;
    }
    if (own != null && count > 1) {
      own.publish(own.ownTail() + count - 1);
    }
    return entry;
  }

  /** Any thread. Exact only while nobody changes the ring. */
  final int size() {
    int first = (int) head;
    return Math.max(0, tail - first);
  }

  /** Any thread. A number that grows with each entry that is stolen. */
  final int stolen() {
    return (int) head;
  }

  /** Any thread. A number that grows with each push. */
  final int pushed() {
    return tail;
  }

  /** Owner only. Gives back the memory of a ring that grew, if it is empty. */
  final void trim() {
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
    TAIL.setRelease(this, end);
  }

  final int[] reserve(int count) {
    int[] ring = ownSlots;
    return ownTail() - knownHead + count <= ring.length ? ring : makeRoom(count);
  }

  /** Owner only, so it needs no ordering. */
  final int ownTail() {
    return (int) TAIL.get(this);
  }

  private int[] makeRoom(int count) {
    int[] ring = ownSlots;
    knownHead = (int) head;
    int needed = ownTail() - knownHead + count;
    if (needed <= ring.length) {
      return ring;
    }
    int[] grown = new int[Integer.highestOneBit(needed) * 4];
    for (int i = knownHead; i != ownTail(); i++) {
      grown[i & (grown.length - 1)] = ring[i & (ring.length - 1)];
    }
    ownSlots = grown;
    slots = grown;
    return grown;
  }
}
