package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.internal.sync.Inbox;
import weft.internal.sync.ReadyDeque;
import weft.internal.task.Refusal;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.WeakPools;

/**
 * All that one thread needs to push and run tasks. A fiber borrows that of the thread it runs for.
 */
public final class ThreadContext extends ThreadOwner.Spaced {
  public final int index;
  public final ThreadKind kind;

  /** Children, newest first: they find their parent's data in the cache. */
  public final ReadyDeque deque = new ReadyDeque();

  /** A frame's own tasks, oldest first: that is mostly the order in which they can run. */
  public final Inbox inbox = new Inbox();

  public final WeakPools<ScratchPool> scratchPools = new WeakPools<>(ScratchPool::new);
  public final Tracing tracing;
  public final Completer completer;
  public final TaskRunner runner;
  public final WorkLoop loop;
  private final TaskTable tasks;

  /** The number of the scope whose body is running, or 0. */
  public int current;

  /** Calls of {@link ThreadContexts#enter} that have not been left. */
  int entries;

  /** Whether it is inside its work loop or a drain. */
  boolean working;

  /** Builds the parts that each thread has one of. They are called in this order. */
  public interface Parts {
    Tracing tracing(ThreadKind kind, String threadName);

    Completer completer(ThreadContext context);

    TaskRunner runner(ThreadContext context, ThreadContexts all);

    WorkLoop loop(ThreadContext context, ThreadContexts all);
  }

  ThreadContext(
      int index,
      ThreadKind kind,
      String threadName,
      TaskTable tasks,
      ThreadContexts all,
      Parts parts) {
    this.index = index;
    this.kind = kind;
    this.tasks = tasks;
    tracing = parts.tracing(kind, threadName);
    completer = parts.completer(this);
    runner = parts.runner(this, all);
    loop = parts.loop(this, all);
  }

  /** Whether the calling thread has this, and is in the body of that scope or, for 0, in none. */
  public boolean runs(int scope) {
    return thread == Thread.currentThread() && current == scope;
  }

  /** The task or batch whose body is running, or null. */
  public @Nullable Task running() {
    return current == 0 ? null : tasks.get(current);
  }

  /** Refuses what would wait, or begin a frame, in the middle of a task. */
  public void refuseInsideTask(String action, String wayOut) {
    if (current != 0 || working) {
      Task task = running();
      throw Refusal.of(
          action,
          "it was called inside " + (task == null ? "a callback of the scheduler" : "task " + task),
          wayOut);
    }
  }
}
