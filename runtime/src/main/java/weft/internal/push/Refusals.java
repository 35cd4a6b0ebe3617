package weft.internal.push;

import org.jspecify.annotations.Nullable;
import weft.Dependency;
import weft.DependencyException;
import weft.internal.run.SharedQueue;
import weft.internal.task.Awaitable;
import weft.internal.task.Flags;
import weft.internal.task.FrameState;
import weft.internal.task.FutureState;
import weft.internal.task.Names;
import weft.internal.task.Pausable;
import weft.internal.task.Refusal;
import weft.internal.task.Task;

/** The messages with which a push or a wait is refused. Each names the tasks and the way out. */
public final class Refusals {
  static final String NULL_DEPENDENCY = "a dependency is null: use Dependency.DONE for none";
  private static final String SEAL_IT = "Pass it as an argument, or push the task after(...) it.";

  private Refusals() {}

  /** The action is a name, or anything that {@link Names#ofAction} knows. */
  private static DependencyException refusal(Object action, String reason, String wayOut) {
    return Refusal.of(Names.ofAction(action), reason, wayOut);
  }

  public static NullPointerException nullParameter(
      Object action, String kind, @Nullable String name) {
    return new NullPointerException(
        Names.ofAction(action)
            + " was given a null "
            + kind
            + (name == null ? "" : " for " + name));
  }

  static DependencyException notDetached(Object what) {
    return refusal(
        "cancel()",
        what + " was not pushed to detached()",
        "Cancel its frame, or the detached task that it is a part of.");
  }

  static DependencyException notOurs(Dependency dependency) {
    return refusal(
        "A dependency of " + dependency.getClass(),
        "only Weft makes dependencies",
        "Use Scope.when for anything else.");
  }

  static DependencyException closed(Object action, Object what, FrameState frame) {
    String target = what == frame ? frame + " is closed" : what + " is of a frame that is closed";
    return refusal(
        action,
        target,
        "Copy what you need before close(), or push to detached() what must outlast a frame.");
  }

  static DependencyException otherScheduler(Object action, Object target) {
    return refusal(
        action,
        target + " belongs to another scheduler",
        "Have it complete a CompletableFuture, and wait for that with when(...).");
  }

  static DependencyException unsubmitted(Object action, FrameState frame) {
    return refusal(
        action,
        frame + " still takes pushes, so it is no dependency yet",
        "Call its submit() first.");
  }

  static DependencyException wrongPusher(Object action, Task scope, @Nullable Task running) {
    FrameState frame = scope.frame();
    if (frame.closed) {
      return closed(action, scope.is(Flags.ROOT) ? frame : "the scope", frame);
    }
    String caller =
        running != null ? "task " + running : "thread \"" + Thread.currentThread().getName() + "\"";
    Pausable fiber = scope.pausable();
    if (running == scope && fiber != null) {
      return refusal(
          action,
          "the Fiber of " + scope + " is paused while its runOn or callOn action runs",
          "Return what you need from callOn, and use the Fiber after it.");
    }
    if (!scope.is(Flags.ROOT)) {
      return refusal(
          action,
          "the scope of " + scope + " works only in its own body, but the call came from " + caller,
          "Use the Scope of the task that is running, or Scheduler.detached() outside any.");
    }
    if (running != null) {
      return refusal(
          action,
          frame + " was used inside " + caller,
          "Give the task a Scope parameter and use that.");
    }
    if (scope.hasEndedScope()) {
      return refusal(
          action,
          frame + " takes nothing more after its submit()",
          "Push before submit(), or to a new frame.");
    }
    return refusal(
        action,
        frame + " belongs to the thread that began it, but the call came from " + caller,
        "Begin a frame on this thread, or use Scheduler.detached().");
  }

  static DependencyException reusedLaunch(Object action) {
    return refusal(
        action,
        "its Launch was used already, and is good for one push",
        "Give the options again for each push.");
  }

  static DependencyException noNextFrame(Task scope) {
    return refusal(
        "nextFrame() of " + scope,
        "only the frames of Scheduler.run have a successor",
        "Use run, or begin the next frame yourself.");
  }

  static DependencyException tooMany(String things, Object action, FrameState frame) {
    return refusal(
        action,
        frame + " would have more than " + frame.config.maxTasks() + " " + things,
        "Use a parallel for, push the rest to detached(), or raise maxTasksPerFrame.");
  }

  public static DependencyException fiberOnBoundQueue(Object action, SharedQueue queue) {
    return refusal(
        action,
        "a fiber has a thread of its own, so it cannot run on queue \"" + queue + "\"",
        "Keep it on a parallel or serial queue, and call runOn(\""
            + queue
            + "\", ...) for that part.");
  }

  static DependencyException notDone(FutureState future) {
    return refusal(
        "get()",
        future + " is not done, and get() never waits",
        "Call await on it first, or read it in a task with @ReadFuture.");
  }

  static DependencyException sealed(Task task, FutureState future) {
    return future.isBornSealed()
        ? refusal(
            task,
            future + " is the result of " + future.sealedBy() + ", and takes no other writer",
            "Create a future for tasks to fill in place.")
        : refusal(
            task,
            "it writes " + future + ", which was sealed when " + future.sealedBy() + " used it",
            "Push every writer before the first use, or write a new future.");
  }

  static DependencyException resultOverPayload(Task graph, FutureState output) {
    return refusal(
        graph,
        "one of its tasks returns the payload of " + output + ", which has one or a writer already",
        "Pass a new future, or let that task fill a @WriteFuture parameter.");
  }

  static DependencyException writerElsewhere(Task task, FutureState future) {
    return refusal(
        task,
        "it writes " + future + ", which " + future.scope() + " created",
        "Push writers to the scope that created the future, or create one in this scope.");
  }

  static DependencyException writerLater(Task task, FutureState future, Destination destination) {
    return refusal(
        task,
        "a task pushed to "
            + destination.label
            + " cannot write "
            + future
            + ", which exists already",
        "Have it return a new future.");
  }

  public static DependencyException ownFuture(Object task, FutureState future) {
    return refusal(
        task,
        "it both writes " + future + " and uses it, so it would wait for itself",
        "Only write it, as a writer in place sees what earlier ones wrote; or use two futures.");
  }

  static DependencyException unsealed(Object action, FutureState future) {
    return refusal(
        action, future + " is not sealed, so " + future.scope() + " might add writers", SEAL_IT);
  }

  static DependencyException sealedLate(
      Object action, FutureState future, Task user, Task ancestor) {
    return refusal(
        action,
        user
            + " uses "
            + future
            + ", which was not sealed when "
            + ancestor
            + " was pushed, so "
            + future.scope()
            + " might have added writers",
        SEAL_IT);
  }

  static DependencyException notGiven(Object action, Awaitable target, Task user) {
    return refusal(
        action,
        user
            + " uses "
            + target
            + " of "
            + target.frame()
            + ", which might be recycled at any moment",
        "Pass it to the task as an argument or a dependency.");
  }

  static DependencyException notHeld(
      Object task, Object resource, @Nullable String parameter, boolean write, Task holder) {
    String object =
        resource.getClass().getName()
            + "@"
            + Integer.toHexString(System.identityHashCode(resource));
    String what = parameter == null ? object : parameter + " (" + object + ")";
    return refusal(
        task,
        "it "
            + (write ? "writes " : "reads ")
            + what
            + " below "
            + holder
            + ", which holds resources but not that one in that mode, and so could deadlock",
        "Declare it on "
            + holder
            + " too, call local(...) if it is private, or push to continuation().");
  }

  static DependencyException waitOutsideHolder(Object action, Object target, Task holder) {
    return refusal(
        action,
        "it would wait for "
            + target
            + " while "
            + holder
            + " holds its resources, and so could deadlock",
        "Start " + holder + " after(...) it, or push to continuation().");
  }
}
