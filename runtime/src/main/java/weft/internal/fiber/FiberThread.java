package weft.internal.fiber;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadOwner;
import weft.internal.util.Threads;

/**
 * The thread that a fiber's body runs on. It runs only while a <em>host</em> has given it its
 * {@link ThreadContext}, and the host waits meanwhile, so fibers add nothing to the number of busy
 * threads.
 */
final class FiberThread {
  /** Most stretches are short, and a parked thread takes far longer to wake. */
  private static final long SPIN = 20_000;

  /** A virtual thread serves one fiber; a platform thread, one after another. */
  final boolean virtual;

  private @Nullable Thread thread;
  private @Nullable Thread host;
  private @Nullable ThreadOwner context;
  private @Nullable Runnable body;

  /** Each side sets this last, and so hands all other fields, and the context, to the other. */
  private volatile boolean fibersTurn;

  FiberThread(boolean virtual) {
    this.virtual = virtual;
  }

  void setThread(Thread thread) {
    this.thread = thread;
  }

  /** On the host: lets a body start or go on, until it pauses or ends. */
  void resume(Runnable fiber, ThreadOwner hostsContext) {
    body = fiber;
    host = Thread.currentThread();
    context = hostsContext;
    hostsContext.thread = thread;
    fibersTurn = true;
    LockSupport.unpark(thread);
    awaitTurn(false, true);
  }

  /** Ends a thread that has no fiber. */
  void dismiss() {
    fibersTurn = true;
    LockSupport.unpark(thread);
  }

  /** On this thread: gives the context back, and waits for the next. */
  void pause() {
    handBack();
    // A virtual thread that spins keeps another from its carrier.
    awaitTurn(true, !virtual);
  }

  /** This thread's life. */
  void serve() {
    do {
      awaitTurn(true, false);
    } while (runBody() && !virtual);
  }

  private boolean runBody() {
    Runnable next = body;
    if (next == null) {
      return false;
    }
    Thread.interrupted();
    try {
      next.run();
    } catch (Throwable thrown) {
      Threads.uncaught(thrown);
    }
    body = null;
    handBack();
    return true;
  }

  private void handBack() {
    Thread waiting = requireNonNull(host);
    requireNonNull(context).thread = waiting;
    host = null;
    context = null;
    fibersTurn = false;
    LockSupport.unpark(waiting);
  }

  private void awaitTurn(boolean fibers, boolean spin) {
    boolean interrupted = false;
    long start = System.nanoTime();
    while (fibersTurn != fibers) {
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
