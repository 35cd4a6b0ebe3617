package weft.internal.fiber;

import weft.Fiber;
import weft.Scope;
import weft.internal.run.ScratchLease;
import weft.internal.run.ThreadContext;
import weft.internal.task.Failures;
import weft.internal.task.ForwardingCall;
import weft.internal.task.Task;
import weft.spi.PayloadType;

/** What generated code sees of a fiber. */
final class FiberCall extends ForwardingCall implements Runnable {
  /** The context of the moment, which changes as the fiber is resumed. */
  ThreadContext context;

  private final Task task;
  private final Fiber fiber;
  private final ScratchLease scratch = new ScratchLease();

  FiberCall(Task task, Fiber fiber, ThreadContext context) {
    this.task = task;
    this.fiber = fiber;
    this.context = context;
  }

  /** Runs the whole body, on the fiber's own thread. */
  @Override
  public void run() {
    try {
      task.type().run(this);
    } catch (Throwable thrown) {
      Failures.record(task, thrown);
    }
    scratch.giveBack(0, context, task, 0);
  }

  @Override
  protected Task task() {
    return task;
  }

  @Override
  public <T> T scratch(PayloadType<T> type) {
    return scratch.take(type, context);
  }

  @Override
  public Scope scope() {
    return fiber;
  }

  @Override
  public Fiber fiber() {
    return fiber;
  }
}
