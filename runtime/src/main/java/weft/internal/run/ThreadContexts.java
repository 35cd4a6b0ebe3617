package weft.internal.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.StackGuard;

/** The contexts of one scheduler. They are found by scanning: a thread-local would outlive it. */
public final class ThreadContexts {
  private static final int MOST = Short.MAX_VALUE;

  private final TaskTable tasks;
  private final ThreadContext.Parts parts;
  private volatile ThreadContext[] all = {};

  /** How many threads share work, the user's own included. Set by the {@code WorkerPool}. */
  volatile int threads = 1;

  public ThreadContexts(TaskTable tasks, ThreadContext.Parts parts) {
    this.tasks = tasks;
    this.parts = parts;
  }

  public ThreadContext[] all() {
    return all;
  }

  public int threads() {
    return threads;
  }

  private @Nullable ThreadContext current() {
    Thread thread = Thread.currentThread();
    for (ThreadContext context : all) {
      if (context.thread == thread) {
        return context;
      }
    }
    return null;
  }

  /** The task or batch that the calling thread is running, or null. */
  public @Nullable Task running() {
    ThreadContext context = current();
    return context == null ? null : context.running();
  }

  /**
   * Returns the calling thread's context, giving it one if need be, until it calls {@link #leave}.
   * The caller then has the stack that it needs to change what threads share.
   */
  public ThreadContext enter() {
    StackGuard.ensureRoom();
    ThreadContext context = current();
    if (context == null) {
      Thread thread = Thread.currentThread();
      context = reserve(ThreadKind.EXTERNAL, thread.getName(), thread.getId());
      context.thread = thread;
    }
    context.entries++;
    return context;
  }

  /** What the thread pushed stays in its deque and inbox, for others to steal. */
  public void leave(ThreadContext context) {
    if (--context.entries == 0) {
      context.thread = null;
      synchronized (this) {
        context.taken = false;
      }
    }
  }

  /** Takes a free context: the one that was last taken with the same tag, if it can. */
  synchronized ThreadContext reserve(ThreadKind kind, String threadName, long tag) {
    ThreadContext found = null;
    for (ThreadContext context : all) {
      if (!context.taken && context.kind == kind && (found == null || context.lastTag == tag)) {
        found = context;
      }
    }
    if (found == null) {
      if (all.length == MOST) {
        throw new IllegalStateException("More than " + MOST + " threads use one scheduler at once");
      }
      found = new ThreadContext(all.length, kind, threadName, tasks, this, parts);
      ThreadContext[] grown = Arrays.copyOf(all, all.length + 1);
      grown[found.index] = found;
      all = grown;
    }
    found.taken = true;
    found.lastTag = tag;
    return found;
  }
}
