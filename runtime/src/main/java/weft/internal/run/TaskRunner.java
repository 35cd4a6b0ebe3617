package weft.internal.run;

import weft.internal.rank.Ranker;
import weft.internal.sync.Sleepers;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.Padded;
import weft.spi.Call;
import weft.spi.PayloadType;

/** Runs a ready task of any kind, for one thread. Every body starts here. */
public final class TaskRunner extends Padded {
  /** Tasks with none of these need nothing but a call of their body. */
  private static final int SPECIAL = Flags.LOOP | Flags.FIBER | Flags.HOLDER | Flags.CONDITIONAL;

  private final ThreadContext context;
  private final Completer completer;
  private final Tracing tracing;
  private final QueueSet queues;
  private final Ranker ranker;
  private final FiberRunner fibers;
  private final ParallelFor loops;
  private final ScratchLease scratch = new ScratchLease();

  /** Replaced while a body drains a queue. */
  BatchCall batchCall;

  /** How many tasks it has been given. Other threads read it as a hint, with no ordering. */
  int tasksRun;

  public TaskRunner(
      ThreadContext context,
      ThreadContexts contexts,
      TaskTable tasks,
      QueueSet queues,
      Sleepers sleepers,
      Ranker ranker,
      FiberRunner fibers) {
    this.context = context;
    completer = context.completer;
    tracing = context.tracing;
    this.queues = queues;
    this.ranker = ranker;
    this.fibers = fibers;
    loops = new ParallelFor(context, this, contexts, tasks, queues, sleepers, ranker);
    batchCall = new BatchCall(this, tasks, 0);
  }

  /** Runs a task that was taken from a shared queue. Returns as {@link #run} does. */
  boolean runTurn(Task task, SharedQueue queue) {
    try {
      return run(task, queue);
    } finally {
      completer.handOver();
      queue.endTurn();
    }
  }

  /**
   * Runs a task, and moves on what waited for it. Returns false if it was skipped or must wait for
   * a resource. The caller must see to what the {@link Completer} then holds back.
   */
  boolean run(Task task, SharedQueue from) {
    tasksRun++;
    boolean special = task.is(SPECIAL);
    if (special && task.pausable() != null) {
      resume(task, from);
      return true;
    }
    if (task.cancelled()) {
      completer.drop(task);
      return false;
    }
    if (special && task.is(Flags.CONDITIONAL) && !isEnabled(task)) {
      completer.complete(task);
      return false;
    }
    if (special && task.is(Flags.HOLDER) && !task.claims().tryAcquire(task, completer)) {
      return false;
    }
    if (task.frame().timed && !task.is(Flags.PIECE)) {
      ranker.started(task);
    }
    task.threadIndex = context.index;
    if (special && task.is(Flags.LOOP)) {
      loops.run(task);
    } else if (special && task.is(Flags.FIBER)) {
      resume(task, from);
    } else {
      call(task, task, task.call(), from, 0, 0);
      end(task);
    }
    return true;
  }

  private boolean isEnabled(Task task) {
    try {
      return task.type().isEnabled(task.call());
    } catch (Throwable thrown) {
      Failures.record(task, thrown);
      return false;
    }
  }

  private void resume(Task task, SharedQueue from) {
    if (fibers.step(task, context, from)) {
      end(task);
    }
  }

  private void end(Task task) {
    task.endScope();
    if (task.pushed != 0 && task.is(Flags.HOLDER)) {
      task.claims().yieldToChildren(completer);
    }
    completer.bodyReturned(task);
  }

  /** Calls the body of a parallel for, for a range of indices that begins with a batch. */
  void runBatch(Task loop, Task scope, int batch, int start, int end) {
    call(
        loop,
        scope,
        batchCall.of(loop, scope, batch, start, end),
        queues.of(loop),
        batch,
        end - start);
  }

  private void call(Task task, Task scope, Call call, SharedQueue queue, int batch, int indices) {
    long began = beginSpan(task, queue);
    int outer = context.current;
    int leased = scratch.size();
    context.current = scope.id;
    try {
      task.type().run(call);
    } catch (Throwable thrown) {
      Failures.record(task, thrown, batch, call.start(), call.end());
    }
    if (scratch.size() != leased) {
      scratch.giveBack(leased, context, task, batch);
    }
    context.current = outer;
    endSpan(task, began, indices);
  }

  /** For the body that is running. */
  public <T> T scratch(PayloadType<T> type) {
    return scratch.take(type, context);
  }

  /** Begins to time a stretch of a body, if the profiler or the ranker wants that. */
  public long beginSpan(Task task, SharedQueue queue) {
    return tracing.isOn() || isTimedBySpans(task) ? tracing.begin(task, queue) : Tracing.OFF;
  }

  /** Ends it, after so many indices if it is a batch. */
  public void endSpan(Task task, long began, int indices) {
    if (began != Tracing.OFF) {
      long time = tracing.end(task, began, indices);
      if (isTimedBySpans(task)) {
        ranker.ran(task, time);
      }
    }
  }

  /** A loop's batches may be shorter than the clock's own time, so it times whole ranges. */
  private static boolean isTimedBySpans(Task task) {
    return task.frame().timed && !task.is(Flags.LOOP);
  }
}
