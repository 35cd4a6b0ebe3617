package weft.internal.fiber;

import weft.DependencyException;
import weft.internal.push.TaskScope;
import weft.internal.run.FiberRunner;
import weft.internal.run.FrameWaits;
import weft.internal.run.QueueSet;
import weft.internal.run.SharedQueue;
import weft.internal.run.ThreadContext;
import weft.internal.task.Failures;
import weft.internal.task.RareState;
import weft.internal.task.RiskyFrames;
import weft.internal.task.Task;
import weft.internal.util.Threads;

/** Starts and resumes the fibers of one scheduler. */
public final class Fibers implements FiberRunner {
  private final FiberThreads threads;
  private final QueueSet queues;
  private final FrameWaits waits;
  private final RiskyFrames risky;

  public Fibers(Threads threads, QueueSet queues, FrameWaits waits, RiskyFrames risky) {
    this.threads = new FiberThreads(threads);
    this.queues = queues;
    this.waits = waits;
    this.risky = risky;
  }

  @Override
  public boolean step(Task task, ThreadContext context, SharedQueue queue) {
    FiberScope fiber = (FiberScope) task.pausable();
    if (fiber == null) {
      try {
        RareState rare = task.rare();
        fiber = new FiberScope((TaskScope) task, context, threads.take(task), queues, waits, risky);
        rare.pausable = fiber;
      } catch (DependencyException | OutOfMemoryError noThread) {
        Failures.record(task, noThread);
        return true;
      }
    }
    boolean ended = fiber.step(context, queue);
    if (ended) {
      threads.giveBack(fiber.thread);
    }
    return ended;
  }

  public void close() {
    threads.close();
  }
}
