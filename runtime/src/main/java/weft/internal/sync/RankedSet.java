package weft.internal.sync;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * A lock-free set of ready tasks, from which any thread takes the one of the highest rank. It has a
 * slot for each rank, and a bit for each slot. A task whose slot is in use takes the next free one
 * below, so tasks of one rank leave in the order in which they came.
 *
 * <p>Invariant: each task is taken exactly once. An adder wins a slot by a CAS and then sets its
 * bit; a taker wins the bit by a CAS and then empties the slot. So a set bit always stands for a
 * full slot, which nobody but the winner of that bit can empty.
 */
public final class RankedSet {
  /** Ranks run from 0 to one less than this. */
  public static final int RANKS = 2048;

  private final AtomicIntegerArray slots;
  private final AtomicLongArray bits;

  public RankedSet() {
    this(RANKS);
  }

  /** The number of ranks is a multiple of 64. */
  public RankedSet(int ranks) {
    slots = new AtomicIntegerArray(ranks);
    bits = new AtomicLongArray(ranks / Long.SIZE);
  }

  /** Returns false if no slot is free at that rank or below it. */
  public boolean add(int task, int rank) {
    long wanted = -1L >>> (Long.SIZE - 1 - rank % Long.SIZE);
    for (int word = rank / Long.SIZE; word >= 0; word--, wanted = -1L) {
      for (long free = ~bits.get(word) & wanted; free != 0; ) {
        long bit = Long.highestOneBit(free);
        if (slots.compareAndSet(slotOf(word, bit), 0, task)) {
          bits.getAndAdd(word, bit);
          return true;
        }
        free ^= bit;
      }
    }
    return false;
  }

  /** Takes the task of the highest rank, or returns 0. */
  public int takeHighest() {
    for (int word = bits.length() - 1; word >= 0; word--) {
      for (long seen = bits.get(word); seen != 0; seen = bits.get(word)) {
        int task = take(word, seen, Long.highestOneBit(seen));
        if (task != 0) {
          return task;
        }
      }
    }
    return 0;
  }

  /** Tries once to take the task of the lowest rank. Returns 0 if it did not. */
  public int takeLowest() {
    for (int word = 0; word < bits.length(); word++) {
      long seen = bits.get(word);
      if (seen != 0) {
        return take(word, seen, Long.lowestOneBit(seen));
      }
    }
    return 0;
  }

  /** Exact only while nobody changes the set. */
  public int size() {
    int size = 0;
    for (int word = 0; word < bits.length(); word++) {
      size += Long.bitCount(bits.get(word));
    }
    return size;
  }

  private int take(int word, long seen, long bit) {
    if (!bits.compareAndSet(word, seen, seen ^ bit)) {
      return 0;
    }
    int slot = slotOf(word, bit);
    int task = slots.get(slot);
    // Release: pairs with the next adder's CAS, so its bit comes after the one just cleared.
    slots.lazySet(slot, 0);
    return task;
  }

  private static int slotOf(int word, long bit) {
    return word * Long.SIZE + Long.numberOfTrailingZeros(bit);
  }
}
