package weft.internal;

import weft.Dependency;
import weft.TaskFuture;
import weft.internal.push.Admission;
import weft.internal.push.Frames;
import weft.internal.push.GraphPush;
import weft.internal.push.LambdaTypes;
import weft.internal.push.Role;
import weft.internal.task.Failure;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.FutureState;
import weft.internal.task.Names;
import weft.internal.task.PlanValues;
import weft.internal.task.Position;
import weft.internal.task.RareState;
import weft.internal.task.VoidFuture;
import weft.internal.util.Deadlines;
import weft.internal.util.HeapReserve;
import weft.internal.util.Platform;
import weft.internal.util.StackGuard;

/**
 * Initialises, before the first frame, the classes that a push or a failure may be the first to
 * need. With the heap full or the stack at its end that would fail, and the JVM never tries again.
 */
final class Preload {
  static {
    Class<?>[] classes = {
      HeapReserve.class,
      StackGuard.class,
      Dependency.class,
      TaskFuture.class,
      Failure.class,
      Failures.class,
      Flags.class,
      Names.class,
      PlanValues.class,
      Position.class,
      RareState.class,
      VoidFuture.class,
      FutureState.class,
      Role.class,
      LambdaTypes.class,
      Admission.class,
      GraphPush.class,
      Deadlines.class
    };
    for (Class<?> type : classes) {
      Platform.initialise(type);
    }
    Frames.preload();
  }

  private Preload() {}

  /** The first call initialises this class, which does the work. */
  static void ensureDone() {
    HeapReserve.refill();
  }
}
