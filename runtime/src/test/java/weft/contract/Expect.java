package weft.contract;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.function.Executable;
import weft.Action;
import weft.Dependency;
import weft.DependencyException;
import weft.Frame;
import weft.TaskFailedException;

/** Assertions in the words of the runtime's rules. */
final class Expect {
  private Expect() {}

  /** The call is refused, with a message that has all the words. */
  static void refused(Executable call, String... words) {
    mentions(assertThrows(DependencyException.class, call), words);
  }

  /** The call reports that the named task failed. */
  static TaskFailedException failureOf(String taskName, Executable call) {
    TaskFailedException failure = assertThrows(TaskFailedException.class, call);
    if (!failure.taskName().equals(taskName)) {
      throw new AssertionError("Expected a failure of " + taskName, failure);
    }
    return failure;
  }

  static void cancelled(Executable call) {
    assertThrows(CancellationException.class, call);
  }

  static void mentions(Throwable thrown, String... words) {
    mentions(String.valueOf(thrown.getMessage()), words);
  }

  static void mentions(String text, String... words) {
    for (String word : words) {
      assertTrue(text.contains(word), () -> "No '" + word + "' in: " + text);
    }
  }

  /** The dependency is not done, although the owner has had time to run whatever is ready. */
  static void staysBlocked(Frame frame, Dependency dependency) {
    assertFalse(frame.await(dependency, Duration.ofMillis(3)), "done too early");
  }

  /** Polls for a state that has no latch. The watchdog ends a wait that is in vain. */
  static void eventually(BooleanSupplier state) {
    while (!state.getAsBoolean()) {
      LockSupport.parkNanos(100_000);
    }
  }

  /** Nothing keeps the object alive. */
  static void collected(Reference<?> reference) {
    for (int i = 0; i < 10 && !reference.refersTo(null); i++) {
      System.gc();
    }
    assertTrue(reference.refersTo(null), "still reachable");
  }

  /** Starts the action on a new thread. Joining the result throws what the action threw. */
  static CompletableFuture<?> onAnotherThread(Action action) {
    var outcome = new CompletableFuture<Boolean>();
    var thread =
        new Thread(
            () -> {
              try {
                action.run();
                outcome.complete(true);
              } catch (Throwable thrown) {
                outcome.completeExceptionally(thrown);
              }
            },
            "stranger");
    thread.setDaemon(true);
    thread.start();
    return outcome;
  }
}
