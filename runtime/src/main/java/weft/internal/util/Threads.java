package weft.internal.util;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts a scheduler's platform threads, and in the end waits for them. */
public final class Threads {
  /** Not that of whichever task happens to start a thread, which might be a reloaded one's. */
  public final @Nullable ClassLoader loader = Thread.currentThread().getContextClassLoader();

  private final List<Thread> started = new ArrayList<>();
  private int pruneAt = 64;

  public Thread create(String name, Runnable body) {
    Thread thread = Platform.newThread(name, body);
    thread.setDaemon(true);
    thread.setContextClassLoader(loader);
    return thread;
  }

  public synchronized void start(Thread thread) {
    if (started.size() >= pruneAt) {
      started.removeIf(known -> !known.isAlive());
      pruneAt = started.size() * 2 + 64;
    }
    thread.start();
    started.add(thread);
  }

  /** An interrupt is kept for later. */
  public void joinAll() {
    List<Thread> all;
    synchronized (this) {
      all = new ArrayList<>(started);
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
  public static void giveWay() {
    Thread.yield();
  }

  public static void restoreInterrupt(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Reports what has no caller to be thrown to. */
  public static void uncaught(Throwable thrown) {
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    } catch (Throwable ignored) {
      // As in the JVM, which also ignores what a handler throws.
    }
  }
}
