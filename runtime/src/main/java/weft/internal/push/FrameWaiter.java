package weft.internal.push;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CancellationException;
import weft.Dependency;
import weft.TaskFailedException;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadContexts;
import weft.internal.task.Awaitable;
import weft.internal.task.Failure;
import weft.internal.task.Failures;
import weft.internal.task.FrameRegistry;
import weft.internal.task.Lifetime;
import weft.internal.task.Task;
import weft.internal.util.Deadlines;

/** The calls in which a thread of the user's waits for tasks, and runs them meanwhile. */
final class FrameWaiter {
  private final ThreadContexts contexts;
  private final FrameRegistry registry;
  private final Access access;

  FrameWaiter(ThreadContexts contexts, FrameRegistry registry, Access access) {
    this.contexts = contexts;
    this.registry = registry;
    this.access = access;
  }

  boolean await(FrameScope frame, Dependency dependency, long deadline) {
    if (frame.closed) {
      throw Refusals.closed("await", frame, frame);
    }
    ThreadContext context = contexts.enter();
    try {
      context.refuseInsideTask(
          "await",
          "Give the task a Fiber parameter and await on that, or push the rest with after(...).");
      Awaitable target = access.admitWait(null, dependency);
      return target == null || await(context, frame, target, deadline);
    } finally {
      contexts.leave(context);
    }
  }

  private static boolean await(
      ThreadContext context, FrameScope frame, Awaitable target, long deadline) {
    Lifetime lifetime = target.frame().lifetime;
    boolean held = lifetime.tryHold();
    try {
      Task first = target.firstTask();
      Task second = target.secondTask();
      if ((first != null && !context.loop.await(first, frame, deadline))
          || (second != null && !context.loop.await(second, frame, deadline))) {
        return false;
      }
      if (frame.pusherIfCurrent() != null) {
        context.tracing.ownerAwaited(frame, first);
        context.tracing.ownerAwaited(frame, second);
      }
      Failures.check(first, target);
      Failures.check(second, target);
      return true;
    } finally {
      if (held) {
        lifetime.dropHold();
      }
    }
  }

  void close(FrameScope frame) {
    ThreadContext context = contexts.enter();
    try {
      context.refuseInsideTask(
          "close() of a frame", "Close it on the thread that began it, outside any task.");
      frame.endOwnership("close()");
      context.loop.await(frame.root, frame, Deadlines.NONE);
    } finally {
      contexts.leave(context);
    }
    if (registry.markClosed(frame)) {
      letGo(frame);
    }
  }

  private static void letGo(FrameScope frame) {
    Failure failure = frame.root.failure;
    TaskFailedException thrown = failure == null ? null : failure.report();
    frame.whens.close();
    TaskFailedException fromReset = frame.lifetime.drop();
    if (thrown != null && fromReset != null) {
      thrown.addSuppressed(fromReset);
    }
    if (thrown != null || fromReset != null) {
      throw thrown != null ? thrown : requireNonNull(fromReset);
    }
  }

  /** Closes each frame in turn, and lets its successor finish. */
  void runChain(FrameScope first) {
    ThreadContext context = contexts.enter();
    try {
      first.submit();
      runChain(first, context);
    } finally {
      contexts.leave(context);
    }
  }

  private static void runChain(FrameScope first, ThreadContext context) {
    TaskFailedException failure = null;
    boolean cancelled = false;
    FrameScope frame = first;
    while (frame != null) {
      context.loop.await(frame.root, frame, Deadlines.NONE);
      FrameScope next = frame.successorIfAny();
      cancelled |= frame.cancelled;
      try {
        frame.close();
      } catch (TaskFailedException e) {
        failure = failure == null ? e : failure;
      }
      if (next != null) {
        if (failure != null || cancelled) {
          next.cancel();
        }
        next.endPushes(context);
      }
      frame = next;
    }
    if (failure != null) {
      throw failure;
    }
    if (cancelled) {
      throw new CancellationException(FrameRegistry.SCHEDULER_CLOSED);
    }
  }
}
