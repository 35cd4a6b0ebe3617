package weft.internal.util;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.security.PrivilegedAction;
import java.util.concurrent.ThreadFactory;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What differs between Java versions and platforms. */
public final class Platform {
  private Platform() {}

  /** No load or store moves across this. */
  public static void fullFence() {
    VarHandle.fullFence();
  }

  /** No earlier load or store moves behind a later store. */
  public static void releaseFence() {
    VarHandle.releaseFence();
  }

  /** No later load or store moves ahead of an earlier load. */
  public static void acquireFence() {
    VarHandle.acquireFence();
  }

  /** The most threads that can share work. */
  public static int maxThreads() {
    return Integer.MAX_VALUE;
  }

  /** Tells the processor that this thread spins. */
  public static void onSpinWait() {
    Thread.onSpinWait();
  }

  /** Runs a class's static initialiser, unless that has run. */
  public static void initialise(Class<?> type) {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  /** A thread that inherits neither thread-locals nor class loaders from its creator. */
  @SuppressWarnings("removal")
  public static Thread newThread(String name, Runnable body) {
    PrivilegedAction<Thread> constructor = () -> new Thread(null, body, name, 0, false);
    // Before Java 24 a thread keeps the class loader of every method that led to its creation.
    return Runtime.version().feature() < 24
        ? java.security.AccessController.doPrivileged(constructor)
        : constructor.run();
  }

  /** What makes virtual threads, or null before Java 21. */
  public static @Nullable ThreadFactory virtualThreads() {
    return Virtual.FACTORY;
  }

  /**
   * The innermost caller whose class's name passes a test, or null. Its {@code toString} reads like
   * a line of a stack trace.
   */
  public static @Nullable Object caller(Predicate<String> className) {
    return StackWalker.getInstance()
        .walk(frames -> frames.filter(frame -> className.test(frame.getClassName())).findFirst())
        .orElse(null);
  }

  /** Looked up on first use, and by name, as Weft is compiled for Java 17. */
  private static final class Virtual {
    static final @Nullable ThreadFactory FACTORY =
        Runtime.version().feature() >= 21 ? find() : null;

    private static ThreadFactory find() {
      try {
        MethodHandles.Lookup lookup = MethodHandles.publicLookup();
        Class<?> type = Class.forName("java.lang.Thread$Builder$OfVirtual");
        MethodHandle create =
            lookup.findStatic(Thread.class, "ofVirtual", MethodType.methodType(type));
        MethodHandle inherit =
            lookup.findVirtual(
                type, "inheritInheritableThreadLocals", MethodType.methodType(type, boolean.class));
        MethodHandle factory =
            lookup.findVirtual(type, "factory", MethodType.methodType(ThreadFactory.class));
        return (ThreadFactory) factory.invoke(inherit.invoke(create.invoke(), false));
      } catch (Throwable e) {
        throw new LinkageError("virtual threads", e);
      }
    }
  }
}
