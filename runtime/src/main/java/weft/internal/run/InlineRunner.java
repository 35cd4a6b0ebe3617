package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.internal.sync.RingEntry;
import weft.internal.task.Refusal;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.Deadlines;

/** Runs tasks on the calling thread, outside the work loop: those of one queue, or one alone. */
public final class InlineRunner {
  /** Keeps the stack from overflowing between two tasks, where neither could be failed for it. */
  private static final int MOST_NESTED = 64;

  private static final int NO_TASK = -1;

  private final ThreadContexts contexts;
  private final TaskTable tasks;
  private final QueueSet queues;

  public InlineRunner(ThreadContexts contexts, TaskTable tasks, QueueSet queues) {
    this.contexts = contexts;
    this.tasks = tasks;
    this.queues = queues;
  }

  /** Returns how many tasks it ran. */
  public int drain(SharedQueue queue, long deadline) {
    if (queue.kind == QueueKind.DEDICATED) {
      throw Refusal.of(
          "drain",
          "queue \"" + queue + "\" has a thread of its own",
          "Declare it with manualQueue to run it yourself.");
    }
    if (queue.kind == QueueKind.MAIN && queues.claimMain() != Thread.currentThread()) {
      throw Refusal.of(
          "drain",
          "the main queue belongs to thread \"" + queues.claimMain().getName() + "\"",
          "Drain it there, or use a manualQueue.");
    }
    ThreadContext context = contexts.enter();
    try {
      refuseIfNestedTooDeep(context);
      return nested(context, queue, deadline, null);
    } finally {
      contexts.leave(context);
    }
  }

  public void refuseIfNestedTooDeep(ThreadContext context) {
    if (context.runner.batchCall.depth == MOST_NESTED) {
      Task task = context.running();
      throw Refusal.of(
          "drain or runHere" + (task == null ? "" : " in " + task),
          "this thread is inside " + MOST_NESTED + " such calls already",
          "Do not drain a queue whose tasks drain too; to wait, give the task a Fiber parameter.");
    }
  }

  /** Runs a task that is in no queue. */
  public void run(ThreadContext context, Task task) {
    nested(context, queues.of(task), Deadlines.NONE, task);
  }

  /** The thread may be in the middle of a body or a callback, whose state is put aside. */
  private int nested(ThreadContext context, SharedQueue queue, long deadline, @Nullable Task only) {
    Completer completer = context.completer;
    BatchCall call = context.runner.batchCall;
    boolean working = context.working;
    boolean finishing = completer.finishing;
    context.runner.batchCall = call.nested();
    context.working = true;
    completer.finishing = false;
    try {
      completer.handOver();
      return only != null ? runAlone(context, only, queue) : runAll(context, queue, deadline);
    } finally {
      completer.finishing = finishing;
      context.working = working;
      context.runner.batchCall = call;
    }
  }

  private int runAll(ThreadContext context, SharedQueue queue, long deadline) {
    int ran = 0;
    while (ran == 0 || Deadlines.left(deadline) > 0) {
      int one = runOne(context, queue);
      if (one == NO_TASK) {
        break;
      }
      ran += one;
    }
    return ran;
  }

  /** Returns how many tasks it ran, 0 or 1; or {@link #NO_TASK} if the queue had none. */
  private int runOne(ThreadContext context, SharedQueue queue) {
    Task task = queue.poll();
    if (task != null) {
      return context.runner.runTurn(task, queue) ? 1 : 0;
    }
    int entry = queue.index == QueueSet.WORK ? context.loop.finder.takeAny() : RingEntry.NONE;
    if (entry == RingEntry.NONE) {
      return NO_TASK;
    }
    task = tasks.get(RingEntry.task(entry));
    if (RingEntry.isReady(entry) || context.completer.resolve(task)) {
      return runAlone(context, task, queue);
    }
    context.completer.handOver();
    return 0;
  }

  private static int runAlone(ThreadContext context, Task task, SharedQueue queue) {
    boolean ran = context.runner.run(task, queue);
    context.completer.handOver();
    return ran ? 1 : 0;
  }
}
