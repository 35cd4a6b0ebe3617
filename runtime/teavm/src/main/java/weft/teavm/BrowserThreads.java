package weft.teavm;

import org.jspecify.annotations.Nullable;
import weft.DependencyException;

/**
 * {@link StandIns} for {@link Thread} and {@code LockSupport}.
 *
 * <p>TeaVM has threads that take turns, but a call that may switch between them makes each of its
 * callers a coroutine. That is slow, and not allowed in a callback such as a game's frame. So the
 * runtime starts no thread there, and never sleeps.
 */
@SuppressWarnings("DoNotCallSuggester")
final class BrowserThreads {
  private BrowserThreads() {}

  static void start(Thread thread) {
    throw refusal(thread.getName());
  }

  static DependencyException refusal(String thread) {
    return new DependencyException(
        "A browser has one thread, so Weft cannot start \""
            + thread
            + "\". Use continuation() in place of a fiber, and a serial queue in place of a"
            + " dedicated one.");
  }

  static void join(Thread neverStarted) {}

  @SuppressWarnings("NamedLikeContextualKeyword")
  static void yield() {}

  static void setContextClassLoader(Thread neverStarted, ClassLoader loader) {}

  static void unpark(@Nullable Thread thread) {}

  /** Returns early, as parking may. The caller asks the clock, and parks again. */
  static void parkNanos(Object blocker, long nanos) {}

  static void park(Object blocker) {
    throw new IllegalStateException(
        "This wait would never end: a browser has one thread, and nothing else runs while it waits."
            + " Drain a manual queue before you wait for its tasks, and ask isDone() in a later"
            + " frame about what a callback completes.");
  }
}
