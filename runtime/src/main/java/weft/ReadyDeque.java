package weft;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A lock-free deque of task numbers. One thread pushes and pops at the tail; any thread steals at
 * the head, up to half at a time.
 *
 * <p>Invariant: each entry is taken exactly once. A thief claims entries by one CAS of the head
 * word, from a tail that it read after that word. The owner knows the highest tail that such a
 * thief can have seen, and so how far a claim can reach. Before it pops an entry within that reach
 * it changes the word's version, which fails the claim. Indices wrap, so they are compared by
 * subtraction.
 */
final class ReadyDeque extends DequeFields.Owner {
  /** Not an entry. */
  static final int EMPTY = 0;

  /** The bit of an entry that says its task is known to be ready. Only those move in bulk. */
  static final int READY = 1;

  private static final int MAX_STEAL = 64;
  private static final int INITIAL_CAPACITY = 1024;
  private static final long VERSION = 1L << 32;
  private static final VarHandle HEAD =
      Handles.field(MethodHandles.lookup(), DequeFields.Head.class, "head", long.class);
  private static final VarHandle TAIL =
      Handles.field(MethodHandles.lookup(), DequeFields.Tail.class, "tail", int.class);

  ReadyDeque() {
    this(INITIAL_CAPACITY, 0);
  }

  /** Starts with a capacity, a power of two, at any index. */
  ReadyDeque(int capacity, int index) {
    super(new int[capacity], index);
  }

  /** Owner only. No atomic and no fence. */
  void push(int entry) {
    int end = ownTail;
    int[] ring = reserve(1);
    ring[end & (ring.length - 1)] = entry;
    publish(end + 1);
  }

  /** Owner only. Returns the newest entry, or {@link #EMPTY}. */
  int pop() {
    int last = ownTail - 1;
    if (last - knownHead < 0) {
      return EMPTY;
    }
    // Volatile store, then volatile load: a thief that reads a later head word sees this tail.
    tail = last;
    while (true) {
      long word = head;
      knownHead = (int) word;
      int below = last - knownHead;
      if (below < 0) {
        TAIL.setRelease(this, last + 1);
        return EMPTY;
      }
      if (below < reach(highTail - knownHead)) {
        if (!HEAD.compareAndSet(this, word, word + VERSION)) {
          continue;
        }
        highTail = last;
      }
      ownTail = last;
      return ownSlots[last & (ownSlots.length - 1)];
    }
  }

  /**
   * Returns the oldest entry, or {@link #EMPTY}. If it is ready, the ready ones after it, up to
   * half of all, move to the caller's own deque, where they pop oldest first; unless it passes
   * none.
   */
  int steal(@Nullable ReadyDeque own) {
    while (true) {
      long word = head;
      int first = (int) word;
      int size = tail - first;
      if (size <= 0) {
        return EMPTY;
      }
      int[] ring = slots;
      int mask = ring.length - 1;
      int entry = ring[first & mask];
      int count = 1;
      if (own != null && (entry & READY) != 0) {
        int most = reach(size);
        while (count < most && (ring[(first + count) & mask] & READY) != 0) {
          count++;
        }
      }
      if (own != null
          && count > 1) { // Copied before the claim, after which the owner may overwrite them.
        int[] target = own.reserve(count - 1);
        for (int i = 1; i < count; i++) {
          target[(own.ownTail + count - 1 - i) & (target.length - 1)] = ring[(first + i) & mask];
        }
      }
      if (HEAD.compareAndSet(
          this, word, (word & -VERSION) | Integer.toUnsignedLong(first + count))) {
        if (own != null && count > 1) {
          own.publish(own.ownTail + count - 1);
        }
        return entry;
      }
    }
  }

  /** Any thread. Exact only while nobody changes the deque. */
  int size() {
    int first = (int) head;
    return Math.max(0, tail - first);
  }

  /** Any thread. A number that grows with each push and each steal. */
  int traffic() {
    return (int) head + tail;
  }

  /** Owner only. Gives back the memory of a deque that grew, if it is empty. */
  void trim() {
    if (ownSlots.length > INITIAL_CAPACITY && size() == 0) {
      ownSlots = new int[INITIAL_CAPACITY];
      slots = ownSlots;
    }
  }

  private static int reach(int size) {
    return Math.min(MAX_STEAL, (size + 1) >>> 1);
  }

  private void publish(int end) {
    // Release: pairs with the load in steal(), so a thief that sees the tail sees slots and tasks.
    TAIL.setRelease(this, end);
    ownTail = end;
    if (end - highTail > 0) {
      highTail = end;
    }
  }

  private int[] reserve(int count) {
    int[] ring = ownSlots;
    return ownTail - knownHead + count <= ring.length ? ring : makeRoom(count);
  }

  private int[] makeRoom(int count) {
    int[] ring = ownSlots;
    knownHead = (int) head;
    int needed = ownTail - knownHead + count;
    if (needed <= ring.length) {
      return ring;
    }
    int[] grown = new int[Integer.highestOneBit(needed) * 4];
    for (int i = knownHead; i != ownTail; i++) {
      grown[i & (grown.length - 1)] = ring[i & (ring.length - 1)];
    }
    ownSlots = grown;
    slots = grown;
    return grown;
  }
}
