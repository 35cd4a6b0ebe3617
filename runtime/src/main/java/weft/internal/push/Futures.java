package weft.internal.push;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.internal.task.Edge;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.FrameKind;
import weft.internal.task.FutureState;
import weft.internal.task.Status;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;

/** What the user can ask of a future. */
public final class Futures {
  private Futures() {}

  public static boolean isDone(FutureState future) {
    Access.of(future.frame()).checkPoll(future);
    return writersAreDone(future);
  }

  private static boolean writersAreDone(FutureState future) {
    Task last = future.writersDone;
    if (!future.isSettled()
        && (!future.scope().isCurrentScope() || (last == null && !future.written))) {
      return false;
    }
    // Read again: another thread's writers are known only once it is settled.
    last = future.writersDone;
    return last == null || joinsOnlySucceeded(last) || last.done();
  }

  /**
   * A hidden join ends a moment after the writers that it stands for, and whoever has seen those
   * end must find the future done. Each join waits for the join before it, and for one writer.
   */
  private static boolean joinsOnlySucceeded(Task last) {
    TaskTable tasks = last.frame().tasks;
    Task link = last;
    // Once the last has ended, the numbers in its edges may be stale.
    while (link != null && link.isLive() && link.is(Flags.HIDDEN) && !last.done()) {
      if (!hasSucceeded(tasks.find(Edge.task(link.edge(1))))) {
        return false;
      }
      link = tasks.find(Edge.task(link.edge(0)));
    }
    return hasSucceeded(link);
  }

  private static boolean hasSucceeded(@Nullable Task task) {
    return task != null && task.status == Status.SUCCEEDED;
  }

  /** Returns the future if its payload can be read now, and otherwise throws why not. */
  public static FutureState finished(FutureState future) {
    Access.of(future.frame()).checkGet(future);
    if (future.writersDone == null) {
      future.sealIfOwn("get()");
    }
    if (!writersAreDone(future)) {
      throw Refusals.notDone(future);
    }
    future.sealIfOwn("get()");
    Failures.check(future.writersDone, future);
    Task fold = future.secondTask();
    if (fold != null && !fold.done()) {
      future.foldEarly();
    }
    Failures.check(fold, future);
    return future;
  }

  /** Cancels the detached task that returns it. */
  public static void cancel(FutureState future) {
    if (future.frame().kind != FrameKind.DETACHED || !future.isBornSealed()) {
      throw Refusals.notDetached(future);
    }
    ((TaskScope) requireNonNull(future.writersDone)).cancel();
  }
}
