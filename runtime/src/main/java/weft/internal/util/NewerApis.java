package weft.internal.util;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.security.PrivilegedAction;
import java.util.concurrent.ThreadFactory;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The half of {@link Platform} that Android's API 26 lacks. Only that class calls it. */
@BeyondAndroid
final class NewerApis {
  private NewerApis() {}

  static void fullFence() {
    VarHandle.fullFence();
  }

  static void releaseFence() {
    VarHandle.releaseFence();
  }

  static void acquireFence() {
    VarHandle.acquireFence();
  }

  static void onSpinWait() {
    Thread.onSpinWait();
  }

  @SuppressWarnings("removal")
  static Thread newThread(String name, Runnable body) {
    PrivilegedAction<Thread> constructor = () -> new Thread(null, body, name, 0, false);
    // Before Java 24 a thread keeps the class loader of every method that led to its creation.
    return Runtime.version().feature() < 24
        ? java.security.AccessController.doPrivileged(constructor)
        : constructor.run();
  }

  static @Nullable ThreadFactory virtualThreads() {
    return Virtual.FACTORY;
  }

  static @Nullable Object caller(Predicate<String> className) {
    return StackWalker.getInstance()
        .walk(frames -> frames.filter(frame -> className.test(frame.getClassName())).findFirst())
        .orElse(null);
  }

  static void log(String logger, boolean warning, String text, @Nullable Throwable cause) {
    System.getLogger(logger)
        .log(warning ? System.Logger.Level.WARNING : System.Logger.Level.INFO, text, cause);
  }

  /** Looked up on first use, and by name, as Weft is compiled for Java 17. */
  @BeyondAndroid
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
