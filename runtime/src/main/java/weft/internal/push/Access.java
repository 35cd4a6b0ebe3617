package weft.internal.push;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.Dependency;
import weft.DependencyException;
import weft.TaskFuture;
import weft.internal.run.ThreadContexts;
import weft.internal.task.Awaitable;
import weft.internal.task.Flags;
import weft.internal.task.FrameState;
import weft.internal.task.FutureState;
import weft.internal.task.Lifetime;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;

/** Who may use a task, a future or a frame. */
public final class Access {
  private final TaskTable tasks;
  private final ThreadContexts contexts;

  Access(TaskTable tasks, ThreadContexts contexts) {
    this.tasks = tasks;
    this.contexts = contexts;
  }

  /** That of the scheduler that a frame belongs to. */
  public static Access of(FrameState frame) {
    return ((FrameScope) frame).frames.access;
  }

  static Awaitable awaitable(Dependency dependency) {
    if (dependency instanceof TaskScope task) {
      return task;
    } else if (dependency instanceof TaskFuture<?> future) {
      return FutureState.of(future);
    } else if (dependency instanceof FrameScope frame) {
      return frame.root;
    }
    throw Refusals.notOurs(dependency);
  }

  Task task(int id) {
    return tasks.get(id);
  }

  @Nullable Task running() {
    return contexts.running();
  }

  DependencyException wrongPusher(Object action, Task scope) {
    return Refusals.wrongPusher(action, scope, running());
  }

  /** Checks a call of {@code isDone}. */
  void checkPoll(Awaitable target) {
    if (target.frame().closed) {
      checkBorrowed(running(), target, "isDone()");
    }
  }

  /** Checks a call of {@code get}. */
  void checkGet(FutureState future) {
    FrameState frame = future.frame();
    if (frame.closed || frame.config.checks()) {
      Task user = running();
      checkUse(user, future, "get()");
      if (user != null && frame.config.checks()) {
        Lineage.checkSealed(user, future, "get()");
      }
    }
  }

  /** Checks, as an option names it, what is wrong with a dependency whoever pushes. */
  void checkEarly(Awaitable target, String action) {
    FrameState frame = target.frame();
    if (frame.tasks != tasks
        || frame.closed
        || isStale(target)
        || (target == frame.root && !frame.root.hasEndedScope())) {
      checkUse(running(), target, action);
      checkWait(null, target, action, false);
    }
  }

  /** Whether it is a handle from an earlier frame, whose memory now serves another. */
  private static boolean isStale(Awaitable target) {
    return target instanceof Task task && task.generation != task.frame().generation;
  }

  /** Checks any use: by a task, or outside any if the user is null or a frame's root. */
  void checkUse(@Nullable Task user, Awaitable target, Object action) {
    FrameState frame = target.frame();
    if (frame.tasks != tasks) {
      throw Refusals.otherScheduler(action, target);
    }
    if (isStale(target)) {
      throw Refusals.closed(action, "a handle", frame);
    }
    if (frame.closed) {
      checkBorrowed(user, target, action);
    }
    if (frame.config.checks()
        && user != null
        && frame != user.frame()
        && frame != ((FrameScope) user.frame()).successorIfAny()
        && frame.arena.isPooled()) {
      Lineage.checkGiven(user, target, action);
    }
  }

  /**
   * Checks a wait, or the passing on of a future. If the wait delays the user, the holder's rule
   * applies.
   */
  void checkWait(@Nullable Task user, Awaitable target, Object action, boolean delaysUser) {
    FrameState frame = target.frame();
    boolean checks = frame.config.checks();
    if (target instanceof FutureState future) {
      if (user != null && checks) {
        Lineage.checkSealed(user, future, action);
      }
      if (future.scope() != user && !future.isSettled() && !future.scope().isCurrentScope()) {
        throw Refusals.unsealed(action, future);
      }
    } else if (target == frame.root && !frame.root.hasEndedScope()) {
      throw Refusals.unsubmitted(action, frame);
    }
    if (delaysUser && user != null && checks && user.is(Flags.HELD)) {
      Lineage.checkHolderWait(user, target, action);
    }
  }

  /** Refuses an {@code await} that breaks a rule, and seals a future. Returns null for DONE. */
  public @Nullable Awaitable admitWait(@Nullable Task waiter, Dependency dependency) {
    if (Dependency.DONE.equals(requireNonNull(dependency, Refusals.NULL_DEPENDENCY))) {
      return null;
    }
    Awaitable target = awaitable(dependency);
    checkUse(waiter, target, "await");
    checkWait(waiter, target, "await", true);
    if (target instanceof FutureState future) {
      future.sealIfOwn("await");
    }
    return target;
  }

  private static void checkBorrowed(@Nullable Task user, Awaitable target, Object action) {
    FrameState frame = target.frame();
    Lifetime borrower = user == null || user.is(Flags.ROOT) ? null : user.frame().lifetime;
    if (borrower == null || !(borrower.hasBorrowed(frame) || borrower.hasBorrowed(frame.maker))) {
      throw Refusals.closed(action, target == frame.root ? frame : target, frame);
    }
  }
}
