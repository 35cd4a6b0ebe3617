package weft.internal.task;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import weft.TaskFailedException;
import weft.internal.util.HeapReserve;

/**
 * Why a task did not succeed: what it threw, and the failures of its children and dependencies. One
 * that leads to nothing thrown means that the task was cancelled.
 *
 * <p>It works with a full heap too. What there is no room to note is reported as that.
 */
public final class Failure {
  private static final int MOST_SUPPRESSED = 16;

  private static final Comparator<Thrown> PUSH_ORDER =
      (a, b) -> Position.compare(a.position, b.position);

  /** Built ahead, for when there is no room for anything else. */
  @SuppressWarnings("StaticAssignmentOfThrowable")
  private static final TaskFailedException NO_ROOM = new UnknownTaskFailed();

  /** Shared by all tasks that had no room for a failure of their own. It never changes. */
  private static final Failure UNRECORDED = new Failure();

  /** Set as the class {@link TaskFailedException} is initialised, which the above has done. */
  private static @Nullable Function<Thrown, TaskFailedException> describer;

  private @Nullable Thrown own;
  private @Nullable List<Failure> causes;
  private volatile boolean incomplete;

  /**
   * What one task threw.
   *
   * @param details what follows the cause in the message
   */
  public record Thrown(
      String task, Throwable cause, String details, Position position, int batch) {}

  /** It has no stack trace, which would keep the class loaders of its first caller alive. */
  private static final class UnknownTaskFailed extends TaskFailedException {
    private static final long serialVersionUID = 1L;

    UnknownTaskFailed() {
      super("(unknown)", new NoRoom());
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }

  private static final class NoRoom extends OutOfMemoryError {
    private static final long serialVersionUID = 1L;

    NoRoom() {
      super("The heap was too full to note which task failed");
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }

  /** Lets this package call the constructor of {@link TaskFailedException} that takes details. */
  public static void describeBy(Function<Thrown, TaskFailedException> constructor) {
    describer = constructor;
  }

  /** An empty one. */
  public static Failure create() {
    try {
      return new Failure();
    } catch (OutOfMemoryError full) {
      HeapReserve.releaseIfFull(full);
      return UNRECORDED;
    }
  }

  /** Of several batches that throw, the lowest counts. */
  synchronized void set(Thrown thrown) {
    if (this != UNRECORDED && (own == null || thrown.batch < own.batch)) {
      own = thrown;
    }
  }

  /** Says that something was thrown which could not be noted. */
  void markIncomplete() {
    incomplete = true;
  }

  public void addCause(@Nullable Failure cause) {
    if (cause == null || cause.isEmpty() || this == UNRECORDED) {
      return;
    }
    try {
      synchronized (this) {
        if (causes == null) {
          causes = new ArrayList<>(1);
        }
        causes.add(cause);
      }
    } catch (OutOfMemoryError full) {
      HeapReserve.releaseIfFull(full);
      markIncomplete();
    }
  }

  /** Whether nothing was thrown, so that it stands for a cancel. */
  public synchronized boolean isEmpty() {
    return own == null && causes == null && !incomplete && this != UNRECORDED;
  }

  public RuntimeException toException(Object what) {
    TaskFailedException failed = report();
    return failed != null ? failed : new CancellationException(what + " was cancelled");
  }

  /** A new exception for the first failure in push order; or null if nothing was thrown. */
  public @Nullable TaskFailedException report() {
    if (isEmpty()) {
      return null;
    }
    try {
      List<Thrown> all = collect();
      // It is not empty, so if nothing was noted, there was no room to.
      return all.isEmpty() ? new UnknownTaskFailed() : describe(all);
    } catch (OutOfMemoryError | InternalError full) {
      HeapReserve.releaseIfFull(full);
      return NO_ROOM;
    }
  }

  private static TaskFailedException describe(List<Thrown> all) {
    all.sort(PUSH_ORDER);
    int others = all.size() - 1;
    Thrown first = all.get(0);
    String details = (others == 0 ? "" : " (and " + others + " more failed)") + first.details;
    Function<Thrown, TaskFailedException> constructor = requireNonNull(describer);
    TaskFailedException failed =
        constructor.apply(
            new Thrown(first.task, first.cause, details, first.position, first.batch));
    for (Thrown other : all.subList(1, 1 + Math.min(others, MOST_SUPPRESSED))) {
      failed.addSuppressed(constructor.apply(other));
    }
    return failed;
  }

  private List<Thrown> collect() {
    List<Thrown> all = new ArrayList<>();
    Set<Failure> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Failure> left = new ArrayDeque<>();
    left.add(this);
    while (!left.isEmpty()) {
      Failure failure = left.pop();
      if (seen.add(failure)) {
        failure.addTo(all, left);
      }
    }
    return all;
  }

  private synchronized void addTo(List<Thrown> all, Deque<Failure> left) {
    if (own != null) {
      all.add(own);
    }
    if (causes != null) {
      left.addAll(causes);
    }
  }
}
