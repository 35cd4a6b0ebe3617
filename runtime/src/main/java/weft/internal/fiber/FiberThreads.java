package weft.internal.fiber;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;
import weft.internal.task.Refusal;
import weft.internal.task.Task;
import weft.internal.util.Platform;
import weft.internal.util.Threads;

/**
 * Gives each fiber a thread. That is a pooled platform thread, which the operating system runs
 * whatever else is busy. Virtual threads share one carrier for each processor with all others of
 * the JVM, so a fiber on one may not run although it has its turn; they only take the overflow.
 */
final class FiberThreads {
  private static final int PLATFORM_LIMIT = 4096;
  private static final int LIMIT_WITH_VIRTUAL = 1_000_000;
  private static final int MOST_IDLE = 64;

  private final Threads threads;
  private final Deque<FiberThread> idle = new ArrayDeque<>();
  private int onPlatformThreads;
  private int underWay;
  private long started;
  private boolean closed;

  FiberThreads(Threads threads) {
    this.threads = threads;
  }

  synchronized FiberThread take(Task task) {
    ThreadFactory virtual = onPlatformThreads < PLATFORM_LIMIT ? null : Platform.virtualThreads();
    if (virtual == null ? onPlatformThreads == PLATFORM_LIMIT : underWay == LIMIT_WITH_VIRTUAL) {
      throw Refusal.of(
          task.toString(),
          underWay + " fibers are under way already, which is the limit on this JVM",
          "Throttle their pusher with awaitChildren(n), or use after(...) in place of await.");
    }
    FiberThread thread = virtual != null || idle.isEmpty() ? start(virtual) : idle.pop();
    onPlatformThreads += thread.virtual ? 0 : 1;
    underWay++;
    return thread;
  }

  private FiberThread start(@Nullable ThreadFactory virtual) {
    FiberThread fiberThread = new FiberThread(virtual != null);
    String name = "weft-fiber-" + ++started;
    if (virtual == null) {
      Thread thread = threads.create(name, fiberThread::serve);
      fiberThread.setThread(thread);
      threads.start(thread);
    } else {
      Thread thread = virtual.newThread(fiberThread::serve);
      thread.setName(name);
      thread.setContextClassLoader(threads.loader);
      fiberThread.setThread(thread);
      thread.start();
    }
    return fiberThread;
  }

  /** Called once its fiber has ended. */
  synchronized void giveBack(FiberThread thread) {
    underWay--;
    if (!thread.virtual) {
      onPlatformThreads--;
      if (closed || idle.size() == MOST_IDLE) {
        thread.dismiss();
      } else {
        idle.push(thread);
      }
    }
  }

  synchronized void close() {
    closed = true;
    idle.forEach(FiberThread::dismiss);
    idle.clear();
  }
}
