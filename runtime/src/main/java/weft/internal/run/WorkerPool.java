package weft.internal.run;

import java.util.ArrayList;
import java.util.List;
import weft.internal.sync.Sleepers;
import weft.internal.task.Task;
import weft.internal.util.HeapReserve;
import weft.internal.util.Platform;
import weft.internal.util.Threads;

/**
 * The threads that a scheduler starts to run tasks: its workers, and one for each dedicated queue.
 */
public final class WorkerPool {
  private final ThreadContexts contexts;
  private final Sleepers sleepers;
  private final Threads threads;
  private final boolean shuffled;
  private final List<ThreadContext> workers = new ArrayList<>();
  private int standIns;
  private boolean closed;

  public WorkerPool(ThreadContexts contexts, Sleepers sleepers, Threads threads, boolean shuffled) {
    this.contexts = contexts;
    this.sleepers = sleepers;
    this.threads = threads;
    this.shuffled = shuffled;
  }

  public void startDedicated(SharedQueue queue) {
    String name = "weft-" + queue.name;
    ThreadContext context = contexts.reserve(ThreadKind.DEDICATED, name, queue.index);
    start(context, name, () -> serve(context, queue));
  }

  private static void serve(ThreadContext context, SharedQueue queue) {
    while (queue.awaitTask()) {
      Thread.interrupted();
      Task task = queue.poll();
      if (task != null) {
        context.runner.runTurn(task, queue);
      }
    }
  }

  public synchronized void setThreads(int total) {
    contexts.threads = shuffled ? 1 : Math.min(total, Platform.maxThreads());
    adjust();
  }

  public synchronized void addStandIns(int change) {
    standIns += change;
    adjust();
  }

  /** Dismisses all workers, for good. */
  public synchronized void close() {
    closed = true;
    adjust();
  }

  /** Starts and dismisses workers until there are as many as wanted. */
  private void adjust() {
    int total = contexts.threads;
    int wanted = closed || total == 1 ? 0 : total - 1 + Math.min(standIns, 1);
    while (workers.size() > wanted) {
      workers.remove(workers.size() - 1).loop.dismiss();
    }
    while (workers.size() < wanted) {
      String name = "weft-worker-" + (workers.size() + 1);
      ThreadContext context = contexts.reserve(ThreadKind.WORKER, name, workers.size());
      context.loop.reinstate();
      start(context, name, context.loop::work);
      workers.add(context);
    }
    // With no workers left, background and detached tasks fall to them.
    sleepers.rouseExternalThreads();
  }

  private void start(ThreadContext context, String name, Runnable loop) {
    threads.start(threads.create(name, () -> live(context, loop)));
  }

  /** What a body throws never gets here. What the scheduler itself runs into is reported. */
  private void live(ThreadContext context, Runnable loop) {
    context.thread = Thread.currentThread();
    context.entries = 1;
    context.working = true;
    boolean ended = false;
    while (!ended) {
      try {
        loop.run();
        ended = true;
      } catch (Throwable thrown) {
        HeapReserve.releaseIfFull(thrown);
        context.current = 0;
        Threads.uncaught(thrown);
      }
    }
    contexts.leave(context);
  }
}
