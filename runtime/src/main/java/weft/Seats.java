package weft;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The seats of one scheduler. They are found by scanning: a thread-local would outlive it. */
final class Seats {
  /**
   * The fields of a seat that others read, a cache line away from those that change with each task.
   */
  @SuppressWarnings("unused")
  abstract static class Occupant extends Padded {
    /**
     * A thread only ever compares this with itself, and only it replaces itself: so no ordering.
     */
    @Nullable Thread thread;

    /** These two are guarded by the monitor of the seats. */
    boolean taken;

    long lastThread;
  }

  @SuppressWarnings("unused")
  abstract static class Occupied extends Occupant {
    private int gap;
    private long q0, q1, q2, q3, q4, q5, q6, q7;
  }

  private final Engine engine;
  private volatile Seat[] all = {};

  Seats(Engine engine) {
    this.engine = engine;
  }

  Seat[] all() {
    return all;
  }

  /** The calling thread's seat, or null. */
  @Nullable Seat current() {
    Thread thread = Thread.currentThread();
    for (Seat seat : all) {
      if (seat.thread == thread) {
        return seat;
      }
    }
    return null;
  }

  /** The task or batch that the calling thread is running, or null. */
  @Nullable Node running() {
    Seat seat = current();
    return seat == null ? null : seat.running();
  }

  /** Returns the calling thread's seat, giving it one if need be, until it calls {@link #leave}. */
  Seat enter() {
    Seat seat = current();
    if (seat == null) {
      Thread thread = Thread.currentThread();
      seat = reserve(Seat.Kind.GUEST, thread.getName(), thread.getId());
      seat.thread = thread;
    }
    seat.entries++;
    return seat;
  }

  /** What the thread pushed stays in the seat's deques, for others to steal. */
  void leave(Seat seat) {
    if (--seat.entries == 0) {
      seat.thread = null;
      synchronized (this) {
        seat.taken = false;
      }
    }
  }

  /** Takes a free seat: the one that was last taken with the same tag, if it can. */
  synchronized Seat reserve(Seat.Kind kind, String threadName, long tag) {
    Seat found = null;
    for (Seat seat : all) {
      if (!seat.taken && seat.kind == kind && (found == null || seat.lastThread == tag)) {
        found = seat;
      }
    }
    if (found == null) {
      if (all.length == Short.MAX_VALUE) {
        throw new IllegalStateException(
            "More than " + Short.MAX_VALUE + " threads use one scheduler at once");
      }
      found = new Seat(engine, all.length, kind, threadName);
      Seat[] grown = Arrays.copyOf(all, all.length + 1);
      grown[found.index] = found;
      all = grown;
    }
    found.taken = true;
    found.lastThread = tag;
    return found;
  }

  /** Whether any seat has a task of the WORK queue to take. */
  boolean haveWork() {
    for (Seat seat : all) {
      if (seat.deque.size() > 0 || seat.inbox.size() > 0) {
        return true;
      }
    }
    return false;
  }
}
