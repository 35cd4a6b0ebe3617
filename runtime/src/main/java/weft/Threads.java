package weft;

import java.security.PrivilegedAction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts a scheduler's platform threads, and in the end waits for them. */
final class Threads {
  /** Not that of whichever task happens to start a thread, which might be a reloaded one's. */
  final @Nullable ClassLoader loader = Thread.currentThread().getContextClassLoader();

  private final List<Thread> started = new ArrayList<>();
  private int pruneAt = 64;

  Thread create(String name, Runnable body) {
    Thread thread = withoutCallers(() -> new Thread(null, body, name, 0, false));
    thread.setDaemon(true);
    thread.setContextClassLoader(loader);
    return thread;
  }

  /** Before Java 24 a thread keeps the class loader of every method that led to its creation. */
  @SuppressWarnings("removal")
  private static Thread withoutCallers(PrivilegedAction<Thread> constructor) {
    return Runtime.version().feature() < 24
        ? java.security.AccessController.doPrivileged(constructor)
        : constructor.run();
  }

  synchronized void start(Thread thread) {
    if (started.size() >= pruneAt) {
      started.removeIf(known -> !known.isAlive());
      pruneAt = started.size() * 2 + 64;
    }
    thread.start();
    started.add(thread);
  }

  /** An interrupt is kept for later. */
  void joinAll() {
    List<Thread> all;
    synchronized (this) {
      all = List.copyOf(started);
    }
    boolean interrupted = false;
    for (Thread thread : all) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    restoreInterrupt(interrupted);
  }

  /** For a thread that spins: the one that it waits for may need its core. */
  @SuppressWarnings("ThreadPriorityCheck")
  static void giveWay() {
    Thread.yield();
  }

  static void restoreInterrupt(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Reports what has no caller to be thrown to. */
  static void uncaught(Throwable thrown) {
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    } catch (Throwable ignored) {
      // As in the JVM, which also ignores what a handler throws.
    }
  }
}
