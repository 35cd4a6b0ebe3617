package weft.internal.push;

import static java.util.Objects.requireNonNull;

import weft.internal.task.Failures;
import weft.internal.task.FrameKind;
import weft.internal.task.FutureState;
import weft.internal.task.Task;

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
    return last == null || last.done();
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
