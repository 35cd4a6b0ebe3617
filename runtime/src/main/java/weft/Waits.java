package weft;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Waiting for a dependency: what a frame's owner and a fiber have in common. */
final class Waits {
  private Waits() {}

  static boolean await(FrameState frame, Dependency dependency, long deadline) {
    if (frame.isClosed()) {
      throw Refusals.closed("await", frame, frame);
    }
    Engine engine = frame.engine;
    Seat seat = engine.seats.enter();
    try {
      seat.refuseInsideTask(
          "await",
          "Give the task a Fiber parameter and await on that, or push the rest with after(...).");
      Object subject = admit(engine, null, dependency);
      if (subject == null) {
        return true;
      }
      Lifetime lifetime = Access.frameOf(subject).lifetime;
      boolean held = lifetime.tryHold();
      try {
        Node first = firstOf(subject);
        Node last = lastOf(subject);
        if ((first != null && !seat.loop.await(first, frame, deadline))
            || (last != null && !seat.loop.await(last, frame, deadline))) {
          return false;
        }
        Failure.check(first, subject);
        Failure.check(last, subject);
        return true;
      } finally {
        if (held) {
          lifetime.dropHold();
        }
      }
    } finally {
      engine.seats.leave(seat);
    }
  }

  /** Refuses a wait that breaks a rule, and seals a future. Returns null for {@code DONE}. */
  static @Nullable Object admit(Engine engine, @Nullable Node waiter, Dependency dependency) {
    if (requireNonNull(dependency, Refusals.NULL_DEPENDENCY) instanceof Done) {
      return null;
    }
    Object subject = Access.subject(dependency);
    Access.checkUse(engine, waiter, subject, "await");
    Access.checkWait(waiter, subject, "await", true);
    if (subject instanceof FutureState future) {
      future.sealIfOwn("await");
    }
    return subject;
  }

  /** A task; or what ends after the writers of a future, if it has any. */
  static @Nullable Node firstOf(Object subject) {
    return subject instanceof FutureState future ? future.gate : (Node) subject;
  }

  /** The folding of a future's last merge, if no writer follows it. */
  static @Nullable Node lastOf(Object subject) {
    return subject instanceof FutureState future ? future.lastFold() : null;
  }
}
