package weft.contract;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs a test on a thread of its own and closes its schedulers. A test that hangs fails with what
 * they describe; so does one that leaves a thread behind or an uncaught exception unclaimed.
 */
final class Watchdog implements InvocationInterceptor {
  private static final long LIMIT_SECONDS = Long.getLong("weft.timeoutSeconds", 60);

  private final Rig rig;

  Watchdog(Rig rig) {
    this.rig = rig;
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    var outcome = new CompletableFuture<Optional<Throwable>>();
    var owner = new Thread(() -> outcome.complete(run(test)), "owner");
    owner.setDaemon(true);
    Thread.UncaughtExceptionHandler previous = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> rig.uncaught().add(thrown));
    try {
      owner.start();
      Optional<Throwable> thrown = outcome.get(LIMIT_SECONDS, TimeUnit.SECONDS);
      if (thrown.isPresent()) {
        throw thrown.get();
      }
    } catch (TimeoutException e) {
      throw new AssertionError("Hung with " + rig + ":\n" + rig.describe() + stacks(owner), e);
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(previous);
    }
  }

  private Optional<Throwable> run(Invocation<Void> test) {
    try (rig) {
      test.proceed();
    } catch (Throwable thrown) {
      return Optional.of(thrown);
    }
    return Optional.ofNullable(rig.uncaught().peek()).map(e -> new AssertionError("Uncaught", e));
  }

  private String stacks(Thread owner) {
    var text = new StringBuilder();
    for (Thread thread :
        Stream.concat(Stream.of(owner), rig.liveThreads().stream().limit(16)).toList()) {
      text.append('\n').append(thread.getName()).append(' ').append(thread.getState());
      Arrays.stream(thread.getStackTrace())
          .limit(12)
          .forEach(at -> text.append("\n    ").append(at));
    }
    return text.toString();
  }
}
