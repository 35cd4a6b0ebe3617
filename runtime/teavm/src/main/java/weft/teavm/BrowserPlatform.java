package weft.teavm;

import java.util.concurrent.ThreadFactory;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@link StandIns} for what the runtime asks of its platform. */
final class BrowserPlatform {
  /** Only sizes the profiler's buffers. A browser does not say how much a page may use. */
  private static final long ASSUMED_MEMORY = 512L << 20;

  private BrowserPlatform() {}

  static int maxThreads() {
    return 1;
  }

  static int availableProcessors(Runtime runtime) {
    return 1;
  }

  static long maxMemory(Runtime runtime) {
    return ASSUMED_MEMORY;
  }

  /** Neither JFR nor the JVM's beans are there. */
  static boolean hasClass(String name) {
    return false;
  }

  /** TeaVM's files are in memory. */
  static boolean keepsFiles() {
    return false;
  }

  /** A page cannot go on after its heap or stack is full, so nothing needs loading early. */
  static void initialise(Class<?> type) {}

  static void fullFence() {}

  static void releaseFence() {}

  static void acquireFence() {}

  static void onSpinWait() {}

  @SuppressWarnings("DoNotCallSuggester")
  static Thread newThread(String name, Runnable body) {
    throw BrowserThreads.refusal(name);
  }

  static @Nullable ThreadFactory virtualThreads() {
    return null;
  }

  /** Stack traces have no names of classes. */
  static @Nullable Object caller(Predicate<String> className) {
    return null;
  }

  static void log(String logger, boolean warning, String text, @Nullable Throwable cause) {
    (warning ? System.err : System.out).println(cause == null ? text : text + ": " + cause);
  }
}
