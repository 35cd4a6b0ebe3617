package weft;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Every message with which the runtime refuses a call. Each names the tasks and the way out. */
final class Refusals {
  static final String SCHEDULER_CLOSED = "The scheduler is closed";
  static final String NULL_DEPENDENCY = "a dependency is null: use Dependency.DONE for none";
  private static final String SEAL_IT = "Pass it as an argument, or push the task after(...) it.";

  private Refusals() {}

  private static DependencyException refuse(Object action, String reason, String wayOut) {
    return new DependencyException(
        Names.ofAction(action) + " is refused: " + reason + ". " + wayOut);
  }

  static IllegalArgumentException unknownQueue(String name, Collection<String> known) {
    return new IllegalArgumentException(
        "There is no queue named \""
            + name
            + "\". The queues are "
            + String.join(", ", known)
            + "; Scheduler.Builder adds more.");
  }

  static IllegalArgumentException negativeCount(String task, int count) {
    return new IllegalArgumentException(
        "The count of " + task + " is " + count + ": it must not be negative");
  }

  static NullPointerException nullSubject(Node task, String what) {
    return new NullPointerException(Names.ofRecord(task) + " was given a null " + what);
  }

  static DependencyException notOurs(Dependency dependency) {
    return refuse(
        "A dependency of " + dependency.getClass(),
        "only Weft makes dependencies",
        "Use Scope.when for anything else.");
  }

  static DependencyException homeless() {
    return refuse("A future", "it belongs to no scope", "Make it with its class's create or of.");
  }

  static DependencyException closed(Object action, Object what, FrameState frame) {
    String subject = what == frame ? frame + " is closed" : what + " is of a frame that is closed";
    return refuse(
        action,
        subject,
        "Copy what you need before close(), or push to detached() what must outlast a frame.");
  }

  static DependencyException otherScheduler(Object action, Object subject) {
    return refuse(
        action,
        subject + " belongs to another scheduler",
        "Have it complete a CompletableFuture, and wait for that with when(...).");
  }

  static DependencyException unsubmitted(Object action, FrameState frame) {
    return refuse(
        action,
        frame + " still takes pushes, so it is no dependency yet",
        "Call its submit() first.");
  }

  static DependencyException wrongPusher(Object action, Node scope) {
    FrameState frame = scope.frame();
    if (frame.isClosed()) {
      return closed(action, scope.is(Node.ROOT) ? frame : "the scope", frame);
    }
    Node running = frame.engine.seats.running();
    String caller =
        running != null ? "task " + running : "thread \"" + Thread.currentThread().getName() + "\"";
    Pausable fiber = scope.pausable();
    if (running == scope && fiber != null) {
      return refuse(
          action,
          "the Fiber of " + scope + " is paused while its runOn or callOn action runs",
          "Return what you need from callOn, and use the Fiber after it.");
    }
    if (!scope.is(Node.ROOT)) {
      return refuse(
          action,
          "the scope of " + scope + " works only in its own body, but the call came from " + caller,
          "Use the Scope of the task that is running, or Scheduler.detached() outside any.");
    }
    if (running != null) {
      return refuse(
          action,
          frame + " was used inside " + caller,
          "Give the task a Scope parameter and use that.");
    }
    if (scope.hasEndedScope()) {
      return refuse(
          action,
          frame + " takes nothing more after its submit()",
          "Push before submit(), or to a new frame.");
    }
    return refuse(
        action,
        frame + " belongs to the thread that began it, but the call came from " + caller,
        "Begin a frame on this thread, or use Scheduler.detached().");
  }

  static DependencyException insideTask(String action, @Nullable Node task, String wayOut) {
    return refuse(
        action,
        "it was called inside " + (task == null ? "a callback of the scheduler" : "task " + task),
        wayOut);
  }

  static DependencyException reusedLaunch(Object action) {
    return refuse(
        action,
        "its Launch was used already, and is good for one push",
        "Give the options again for each push.");
  }

  static DependencyException noNextFrame(Node scope) {
    return refuse(
        "nextFrame() of " + scope,
        "only the frames of Scheduler.run have a successor",
        "Use run, or begin the next frame yourself.");
  }

  static DependencyException tooMany(String things, Object action, FrameState frame) {
    return refuse(
        action,
        frame + " would have more than " + frame.engine.maxTasks + " " + things,
        "Use a parallel for, push the rest to detached(), or raise maxTasksPerFrame.");
  }

  static DependencyException tooManyFibers(Node task, int limit) {
    return refuse(
        task.toString(),
        limit + " fibers are under way already, which is the limit on this JVM",
        "Throttle their pusher with awaitChildren(n), or use after(...) in place of await.");
  }

  static DependencyException fiberOnBoundQueue(Object action, SharedQueue queue) {
    return refuse(
        action,
        "a fiber has a thread of its own, so it cannot run on queue \"" + queue + "\"",
        "Keep it on a parallel or serial queue, and call runOn(\""
            + queue
            + "\", ...) for that part.");
  }

  static DependencyException drainOfDedicated(SharedQueue queue) {
    return refuse(
        "drain",
        "queue \"" + queue + "\" has a thread of its own",
        "Declare it with manualQueue to run it yourself.");
  }

  static DependencyException nestedTooDeep(@Nullable Node task, int limit) {
    return refuse(
        "drain or runHere" + (task == null ? "" : " in " + task),
        "this thread is inside " + limit + " such calls already",
        "Do not drain a queue whose tasks drain too; to wait, give the task a Fiber parameter.");
  }

  static DependencyException drainOfMain(Thread owner) {
    return refuse(
        "drain",
        "the main queue belongs to thread \"" + owner.getName() + "\"",
        "Drain it there, or use a manualQueue.");
  }

  static DependencyException unwritten(Object action, FutureState future) {
    return refuse(
        action,
        "nothing writes " + future + ", and no empty payload can be built",
        "Push a writer first, or make the future with of(...).");
  }

  static DependencyException notDone(FutureState future) {
    return refuse(
        "get()",
        future + " is not done, and get() never waits",
        "Call await on it first, or read it in a task with @ReadFuture.");
  }

  static DependencyException sealed(Node task, FutureState future) {
    return future.isBornSealed()
        ? refuse(
            task,
            future + " is the result of " + future.sealedBy() + ", and takes no other writer",
            "Create a future for tasks to fill in place.")
        : refuse(
            task,
            "it writes " + future + ", which was sealed when " + future.sealedBy() + " used it",
            "Push every writer before the first use, or write a new future.");
  }

  static DependencyException resultOverPayload(Node graph, FutureState output) {
    return refuse(
        graph,
        "one of its tasks returns the payload of " + output + ", which has one or a writer already",
        "Pass a new future, or let that task fill a @WriteFuture parameter.");
  }

  static DependencyException writerElsewhere(Node task, FutureState future) {
    return refuse(
        task,
        "it writes " + future + ", which " + future.scope() + " created",
        "Push writers to the scope that created the future, or create one in this scope.");
  }

  static DependencyException writerLater(Node task, FutureState future, Destination destination) {
    return refuse(
        task,
        "a task pushed to "
            + destination.label
            + " cannot write "
            + future
            + ", which exists already",
        "Have it return a new future.");
  }

  static DependencyException ownFuture(Node task, FutureState future) {
    return refuse(
        task,
        "it both writes " + future + " and uses it, so it would wait for itself",
        "Only write it, as a writer in place sees what earlier ones wrote; or use two futures.");
  }

  static DependencyException unsealed(Object action, FutureState future) {
    return refuse(
        action, future + " is not sealed, so " + future.scope() + " might add writers", SEAL_IT);
  }

  static DependencyException sealedLate(
      Object action, FutureState future, Node user, Node ancestor) {
    return refuse(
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

  static DependencyException notGiven(Object action, Object subject, Node user) {
    return refuse(
        action,
        user
            + " uses "
            + subject
            + " of "
            + Access.frameOf(subject)
            + ", which might be recycled at any moment",
        "Pass it to the task as an argument or a dependency.");
  }

  static DependencyException notHeld(Node task, Object resource, boolean write, Node holder) {
    String what =
        resource.getClass().getName()
            + "@"
            + Integer.toHexString(System.identityHashCode(resource));
    return refuse(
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

  static DependencyException waitOutsideHolder(Object action, Object subject, Node holder) {
    return refuse(
        action,
        "it would wait for "
            + subject
            + " while "
            + holder
            + " holds its resources, and so could deadlock",
        "Start " + holder + " after(...) it, or push to continuation().");
  }

  static DependencyException cycle(String edges) {
    return new DependencyException(
        "These tasks wait for each other, so none can finish:"
            + edges
            + "\nPush the waiting task to continuation(), or remove one of these waits.");
  }
}
