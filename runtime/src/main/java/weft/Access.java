package weft;

import org.jspecify.annotations.Nullable;

/**
 * Who may use a task, a future or a frame. A <em>subject</em> is a {@link Node} or a {@link
 * FutureState}.
 */
final class Access {
  private Access() {}

  static Object subject(Dependency dependency) {
    if (dependency instanceof Node task) {
      return task;
    } else if (dependency instanceof TaskFuture<?> future) {
      return future.state;
    } else if (dependency instanceof FrameState frame) {
      return frame.root;
    }
    throw Refusals.notOurs(dependency);
  }

  static FrameState frameOf(Object subject) {
    return subject instanceof FutureState future ? future.frame() : ((Node) subject).frame();
  }

  /** Checks a call of {@code isDone}. */
  static void poll(Object subject) {
    FrameState frame = frameOf(subject);
    if (frame.isClosed()) {
      checkLent(frame.engine.seats.running(), subject, "isDone()");
    }
  }

  /** Checks a call of {@code get}. */
  static void get(FutureState future) {
    FrameState frame = future.frame();
    if (frame.isClosed() || frame.engine.checks) {
      Node user = frame.engine.seats.running();
      checkUse(frame.engine, user, future, "get()");
      if (user != null && frame.engine.checks) {
        Lineage.checkSealed(user, future, "get()");
      }
    }
  }

  /** Checks any use: by a task, or outside any if the user is null or a frame's root. */
  static void checkUse(Engine engine, @Nullable Node user, Object subject, Object action) {
    FrameState frame = frameOf(subject);
    if (frame.engine != engine) {
      throw Refusals.otherScheduler(action, subject);
    }
    if (frame.isClosed()) {
      checkLent(user, subject, action);
    }
    if (engine.checks
        && user != null
        && frame != user.frame()
        && frame != user.frame().successorIfAny()
        && frame.arena.pooled) {
      Lineage.checkGiven(user, subject, action);
    }
  }

  /**
   * Checks a wait, or the passing on of a future. If the wait delays the user, the holder's rule
   * applies.
   */
  static void checkWait(@Nullable Node user, Object subject, Object action, boolean delaysUser) {
    FrameState frame = frameOf(subject);
    if (subject instanceof FutureState future) {
      if (user != null && frame.engine.checks) {
        Lineage.checkSealed(user, future, action);
      }
      if (future.scope() != user && !future.isSettled() && future.scope().laneIfCurrent() == null) {
        throw Refusals.unsealed(action, future);
      }
    } else if (subject == frame.root && !frame.root.hasEndedScope()) {
      throw Refusals.unsubmitted(action, frame);
    }
    if (delaysUser && user != null && frame.engine.checks && user.is(Node.HELD)) {
      Lineage.checkHolderWait(user, subject, action);
    }
  }

  private static void checkLent(@Nullable Node user, Object subject, Object action) {
    FrameState frame = frameOf(subject);
    Lifetime borrower = user == null || user.is(Node.ROOT) ? null : user.frame().lifetime;
    if (borrower == null || !(borrower.hasBorrowed(frame) || borrower.hasBorrowed(frame.maker))) {
      throw Refusals.closed(action, subject == frame.root ? frame : subject, frame);
    }
  }
}
