package weft;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Why a task did not succeed: what it threw, and the failures of its children and dependencies. One
 * that leads to nothing thrown means that the task was cancelled.
 */
final class Failure {
  private static final int MOST_SUPPRESSED = 16;

  private record Thrown(String task, Throwable cause, Position position, int batch) {}

  private @Nullable Thrown own;
  private @Nullable List<Failure> causes;

  /** Notes what a body, or one batch of it, threw. */
  static void record(Node task, Throwable thrown, int batch) {
    if (thrown instanceof OutOfMemoryError) {
      task.frame().engine.reserve = null;
    }
    Failure failure = task.failing();
    Pausable fiber = task.pausable();
    if (!(thrown instanceof CancellationException && task.cancelled())
        && (fiber == null || !fiber.passOn(thrown, failure))) {
      failure.set(task, thrown, batch);
    }
  }

  /** Throws why a task that is done did not succeed, if it did not. */
  static void check(@Nullable Node task, Object what) {
    Failure failure = task == null || !task.hasFailed() ? null : task.failure();
    if (failure != null) {
      throw failure.toException(what);
    }
  }

  /** Of several batches that throw, the lowest counts. */
  void set(Node task, Throwable thrown, int batch) {
    Thrown next = new Thrown(Names.of(task), thrown, Position.of(task), batch);
    synchronized (this) {
      if (own == null || batch < own.batch) {
        own = next;
      }
    }
  }

  void addCause(@Nullable Failure cause) {
    if (cause != null && !cause.isEmpty()) {
      synchronized (this) {
        if (causes == null) {
          causes = new ArrayList<>(1);
        }
        causes.add(cause);
      }
    }
  }

  private synchronized boolean isEmpty() {
    return own == null && causes == null;
  }

  RuntimeException toException(Object what) {
    TaskFailedException failed = report();
    return failed != null ? failed : new CancellationException(what + " was cancelled");
  }

  /** A new exception for the first failure in push order; or null if nothing was thrown. */
  @Nullable TaskFailedException report() {
    List<Thrown> all = collect();
    if (all.isEmpty()) {
      return null;
    }
    all.sort(Comparator.comparing(Thrown::position, Position::compare));
    int others = all.size() - 1;
    Thrown first = all.get(0);
    var failed =
        new TaskFailedException(
            first.task, first.cause, others == 0 ? "" : " (and " + others + " more failed)");
    for (Thrown other : all.subList(1, 1 + Math.min(others, MOST_SUPPRESSED))) {
      failed.addSuppressed(new TaskFailedException(other.task, other.cause));
    }
    return failed;
  }

  private List<Thrown> collect() {
    List<Thrown> all = new ArrayList<>();
    Set<Failure> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Failure> left = new ArrayDeque<>(List.of(this));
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
