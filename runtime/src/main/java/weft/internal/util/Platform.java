package weft.internal.util;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What differs between a JDK, Android and a browser.
 *
 * <p>The rest of the runtime keeps to Android's API 26. Each method here uses {@link NewerApis}
 * where they exist, and otherwise makes do. The tests of that are constants, which cost nothing
 * once compiled. In a browser, weft-teavm replaces every method.
 */
public final class Platform {
  private static final boolean HAS_FENCES = has("java.lang.invoke.VarHandle", "fullFence");
  private static final boolean HAS_SPIN_HINT = has("java.lang.Thread", "onSpinWait");
  private static final boolean HAS_STACK_WALKER = has("java.lang.StackWalker", "getInstance");
  private static final boolean IS_JDK = has("java.lang.Runtime$Version", "feature");

  static {
    // Loads what the fences need now, rather than in a push that has no stack or heap to spare.
    fullFence();
  }

  private Platform() {}

  private static boolean has(String className, String method) {
    try {
      Class.forName(className, false, Platform.class.getClassLoader()).getMethod(method);
      return true;
    } catch (ReflectiveOperationException absent) {
      return false;
    }
  }

  /** The most threads that a scheduler can have. */
  public static int maxThreads() {
    return Integer.MAX_VALUE;
  }

  /** Whether a file outlasts the program. */
  public static boolean keepsFiles() {
    return true;
  }

  /** No load or store moves across this. */
  public static void fullFence() {
    if (HAS_FENCES) {
      NewerApis.fullFence();
    } else {
      VolatileFence.run();
    }
  }

  /** No earlier load or store moves behind a later store. */
  public static void releaseFence() {
    if (HAS_FENCES) {
      NewerApis.releaseFence();
    } else {
      VolatileFence.run();
    }
  }

  /** No later load or store moves ahead of an earlier load. */
  public static void acquireFence() {
    if (HAS_FENCES) {
      NewerApis.acquireFence();
    } else {
      VolatileFence.run();
    }
  }

  /** Tells the processor that this thread is spinning. */
  public static void onSpinWait() {
    if (HAS_SPIN_HINT) {
      NewerApis.onSpinWait();
    }
  }

  /** Runs a class's static initialiser, unless that has run. */
  public static void initialise(Class<?> type) {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  /** A thread that, on a JDK, inherits neither thread-locals nor class loaders from its creator. */
  public static Thread newThread(String name, Runnable body) {
    return IS_JDK ? NewerApis.newThread(name, body) : new Thread(body, name);
  }

  /** What makes virtual threads, or null before Java 21. */
  public static @Nullable ThreadFactory virtualThreads() {
    return IS_JDK ? NewerApis.virtualThreads() : null;
  }

  /**
   * The innermost caller whose class's name passes a test, or null. Its {@code toString} reads like
   * a line of a stack trace.
   */
  public static @Nullable Object caller(Predicate<String> className) {
    if (HAS_STACK_WALKER) {
      return NewerApis.caller(className);
    }
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (className.test(frame.getClassName())) {
        return frame;
      }
    }
    return null;
  }

  /** Logs to {@code System.Logger}, or else to {@code System.err}, which is Android's log too. */
  public static void log(String logger, boolean warning, String text, @Nullable Throwable cause) {
    if (IS_JDK) {
      NewerApis.log(logger, warning, text, cause);
      return;
    }
    System.err.println(text);
    if (cause != null) {
      cause.printStackTrace(System.err);
    }
  }

  /**
   * A full fence for Android before API 33. Nothing earlier moves behind a volatile store, nothing
   * later moves ahead of a volatile load, and the two keep their order.
   */
  private static final class VolatileFence {
    /** Threads mostly use cells of their own, two cache lines apart. */
    private static final int STRIPES = 16;

    private static final int INTS_APART = 32;
    private static final AtomicIntegerArray CELLS = new AtomicIntegerArray(STRIPES * INTS_APART);

    static void run() {
      int cell = (int) (Thread.currentThread().getId() % STRIPES) * INTS_APART;
      CELLS.set(cell, 0);
      int unused = CELLS.get(cell);
    }
  }
}
