package weft.internal.sync;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import weft.internal.util.Padded;

/**
 * The fields of a {@link Ring}, a cache line apart by who writes them. Padding has classes of its
 * own and leaves no hole, as the JVM sorts a class's fields by size and fills holes with later
 * ones.
 */
@SuppressWarnings("unused")
final class RingFields {
  private RingFields() {}

  /** What thieves write. */
  abstract static class Head extends Padded {
    static final AtomicLongFieldUpdater<Head> HEAD =
        AtomicLongFieldUpdater.newUpdater(Head.class, "head");
    static final AtomicIntegerFieldUpdater<Head> SEEN_TAIL =
        AtomicIntegerFieldUpdater.newUpdater(Head.class, "seenTail");

    /** The index of the oldest entry in the low half; above it a deque's version. */
    volatile long head;

    /** A tail that some thief of an inbox has seen. */
    volatile int seenTail;

    /** Seldom written, and read by each thief. */
    volatile int[] slots;

    Head(int[] slots) {
      this.slots = slots;
    }
  }

  abstract static class AfterHead extends Head {
    private int gap;
    private long h0, h1, h2, h3, h4, h5, h6, h7;

    AfterHead(int[] slots) {
      super(slots);
    }
  }

  /** What the owner writes and thieves read. */
  abstract static class Tail extends AfterHead {
    static final AtomicIntegerFieldUpdater<Tail> TAIL =
        AtomicIntegerFieldUpdater.newUpdater(Tail.class, "tail");

    volatile int tail;

    Tail(int[] slots) {
      super(slots);
    }
  }

  abstract static class AfterTail extends Tail {
    private int gap;
    private long t0, t1, t2, t3, t4, t5, t6, t7;

    AfterTail(int[] slots) {
      super(slots);
    }
  }

  /** What only the owner sees. */
  abstract static class Owner extends AfterTail {
    int[] ownSlots;

    /** Never ahead of the real head. */
    int knownHead;

    /** The highest tail at a pop since the owner last changed the version. */
    int highTail;

    Owner(int[] slots, int index) {
      super(slots);
      ownSlots = slots;
      head = Integer.toUnsignedLong(index);
      tail = index;
      knownHead = index;
      highTail = index;
    }
  }
}
