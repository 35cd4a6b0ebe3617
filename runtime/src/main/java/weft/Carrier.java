package weft;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The thread that a fiber's body runs on. It runs only while a <em>host</em> has lent it a seat,
 * and the host waits meanwhile, so fibers add nothing to the number of threads that are busy.
 */
final class Carrier {
  /** Most stretches are short, and a parked thread takes far longer to wake. */
  private static final long SPIN = 20_000;

  private final Carriers carriers;
  private final boolean virtual;
  private @Nullable Thread thread;
  private @Nullable Thread host;
  private @Nullable FiberRun fiber;

  /** Each side sets this last, and so hands all other fields, and the seat, to the other. */
  private volatile boolean carriersTurn;

  Carrier(Carriers carriers, boolean virtual) {
    this.carriers = carriers;
    this.virtual = virtual;
  }

  void setThread(Thread thread) {
    this.thread = thread;
  }

  /** On the host: lets the fiber run until it pauses or ends. */
  void resume(FiberRun next, Seat seat) {
    fiber = next;
    host = Thread.currentThread();
    seat.thread = thread;
    carriersTurn = true;
    LockSupport.unpark(thread);
    awaitTurn(false, true);
  }

  /** Ends the thread of a carrier that has no fiber. */
  void dismiss() {
    carriersTurn = true;
    LockSupport.unpark(thread);
  }

  /** On the carrier: gives the seat back, and waits for the next. */
  void pause(Seat seat) {
    handBack(seat);
    // A virtual thread that spins keeps another from its platform thread.
    awaitTurn(true, !virtual);
  }

  /** The carrier's life. */
  void serve() {
    do {
      awaitTurn(true, false);
    } while (runFiber());
  }

  private boolean runFiber() {
    FiberRun next = fiber;
    if (next == null) {
      return false;
    }
    Thread.interrupted();
    try {
      next.runBody();
    } finally {
      fiber = null;
      handBack(next.seat());
    }
    return carriers.reuses();
  }

  private void handBack(Seat seat) {
    Thread lender = requireNonNull(host);
    host = null;
    seat.thread = lender;
    carriersTurn = false;
    LockSupport.unpark(lender);
  }

  private void awaitTurn(boolean carriers, boolean spin) {
    boolean interrupted = false;
    long start = System.nanoTime();
    while (carriersTurn != carriers) {
      if (spin && System.nanoTime() - start < SPIN) {
        Threads.giveWay();
      } else {
        interrupted |= Thread.interrupted();
        LockSupport.park(this);
      }
    }
    Threads.restoreInterrupt(interrupted);
  }
}
