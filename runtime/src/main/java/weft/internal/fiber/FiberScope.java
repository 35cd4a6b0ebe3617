package weft.internal.fiber;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import weft.Action;
import weft.Dependency;
import weft.Fiber;
import weft.internal.push.Access;
import weft.internal.push.Pusher;
import weft.internal.push.Refusals;
import weft.internal.push.ScopeMethods;
import weft.internal.push.TaskScope;
import weft.internal.resource.ResourceClaims;
import weft.internal.run.Completer;
import weft.internal.run.FrameWaits;
import weft.internal.run.QueueSet;
import weft.internal.run.SharedQueue;
import weft.internal.run.ThreadContext;
import weft.internal.task.Awaitable;
import weft.internal.task.Dispatcher;
import weft.internal.task.Failure;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.Lifetime;
import weft.internal.task.Pausable;
import weft.internal.task.Refusal;
import weft.internal.task.RiskyFrames;
import weft.internal.task.ScopeTarget;
import weft.internal.task.Task;
import weft.internal.util.StackGuard;

/** One fiber that has started: the {@link Fiber} that its body sees, and why it is paused. */
final class FiberScope extends ScopeTarget implements Fiber, ScopeMethods, Pausable {
  private enum Pause {
    NONE(null),
    AWAIT("await"),
    CHILDREN("awaitChildren"),
    YIELD("yield"),
    VISIT("runOn");

    final @Nullable String method;

    Pause(@Nullable String method) {
      this.method = method;
    }
  }

  final FiberThread thread;

  private final TaskScope task;
  private final QueueSet queues;
  private final FrameWaits waits;
  private final RiskyFrames risky;
  private final FiberCall call;
  private volatile Pause pause = Pause.NONE;
  private volatile @Nullable Task awaited;
  private volatile @Nullable Visit visit;
  private int mostUnfinished;

  /** These four are guarded by this object's monitor. A recheck ends a wait, exactly once. */
  private boolean waiting;

  private int unfinished;
  private @Nullable Failure unreported;
  private @Nullable String cycle;

  /** The last exception that a pause threw, and what it stands for if it escapes. */
  private @Nullable RuntimeException lastThrown;

  private @Nullable Failure lastFailure;

  /** An action to run on another queue, and how it ended. */
  private static final class Visit {
    final SharedQueue queue;
    final Callable<?> action;
    boolean ran;
    @Nullable Object result;
    @Nullable Throwable thrown;

    Visit(SharedQueue queue, Callable<?> action) {
      this.queue = queue;
      this.action = action;
    }
  }

  FiberScope(
      TaskScope task,
      ThreadContext context,
      FiberThread thread,
      QueueSet queues,
      FrameWaits waits,
      RiskyFrames risky) {
    this.task = task;
    this.thread = thread;
    this.queues = queues;
    this.waits = waits;
    this.risky = risky;
    call = new FiberCall(task, this, context);
  }

  @Override
  public TaskScope task() {
    return task;
  }

  @Override
  public @Nullable Pusher pusherIfCurrent() {
    return task.pusherIfCurrent();
  }

  /** Refuses a call from outside the body, and one that has no stack left to pause with. */
  private void enter(String method) {
    pusher(method);
    StackGuard.ensureRoom();
  }

  private ResourceClaims claims() {
    return (ResourceClaims) task.claims();
  }

  /** Runs the next stretch. Returns true if the body has returned. */
  boolean step(ThreadContext context, SharedQueue queue) {
    long began = context.runner.beginSpan(task, queue);
    int outer = context.current;
    context.current = task.id;
    if (pause == Pause.VISIT) {
      runVisit(requireNonNull(visit));
    } else {
      pause = Pause.NONE;
      task.threadIndex = context.index;
      call.context = context;
      thread.resume(call, context);
    }
    context.current = outer;
    context.runner.endSpan(task, began, 0);
    if (pause == Pause.NONE) {
      return true;
    }
    task.threadIndex = Task.PAUSED;
    suspend(context.completer);
    return false;
  }

  private void runVisit(Visit next) {
    try {
      if (!task.cancelled()) {
        next.ran = true;
        next.result = next.action.call();
      }
    } catch (Throwable thrown) {
      next.thrown = thrown;
    }
    pause = Pause.YIELD;
  }

  /** On the host, once the fiber has stopped. From here on another thread may resume the fiber. */
  private void suspend(Completer completer) {
    if (pause == Pause.YIELD || pause == Pause.VISIT) {
      completer.requeue(task, pause == Pause.VISIT ? requireNonNull(visit).queue : queues.of(task));
      return;
    }
    if (task.is(Flags.HOLDER)) {
      claims().yieldToChildren(completer);
    }
    synchronized (this) {
      waiting = true;
    }
    recheck(completer);
  }

  @Override
  public void recheck(Dispatcher dispatcher) {
    synchronized (this) {
      if (!waiting
          || !(task.cancelled() || cycle != null || isSatisfied())
          || (task.is(Flags.HOLDER) && !claims().takeBack())) {
        return;
      }
      waiting = false;
    }
    dispatcher.ready(task);
  }

  private synchronized boolean isSatisfied() {
    Task other = awaited;
    return other != null ? other.done() : unfinished <= mostUnfinished;
  }

  @Override
  public synchronized void childPushed() {
    unfinished++;
  }

  @Override
  public void childDone(Dispatcher dispatcher, Task child) {
    Failure failure = child.failure;
    synchronized (this) {
      unfinished--;
      if (failure != null) {
        unreported = unreported == null ? Failure.create() : unreported;
        unreported.addCause(failure);
      }
    }
    recheck(dispatcher);
  }

  @Override
  public synchronized @Nullable Task awaited() {
    // A holder whose wait was broken still waits for its children, which may be on a cycle too.
    return cycle == null ? awaited : null;
  }

  @Override
  public void breakWait(Dispatcher dispatcher, Task other, String cycleText) {
    synchronized (this) {
      if (waiting && awaited == other) {
        cycle = cycleText;
      }
    }
    recheck(dispatcher);
  }

  @Override
  public boolean isVisiting() {
    return pause == Pause.VISIT;
  }

  @Override
  public void abandonVisit(Dispatcher dispatcher) {
    pause = Pause.YIELD;
    dispatcher.ready(task);
  }

  @Override
  public @Nullable String pausedIn() {
    Visit next = visit;
    return next != null ? "runOn(\"" + next.queue + "\")" : pause.method;
  }

  @Override
  public boolean passOn(Throwable escaped, Failure own) {
    if (escaped == lastThrown && lastFailure != null) {
      own.addCause(lastFailure);
      return true;
    }
    return false;
  }

  @Override
  public void await(Dependency dependency) {
    enter("await");
    Awaitable target = Access.of(task.frame()).admitWait(task, dependency);
    if (target == null) {
      waitFor(null, Integer.MAX_VALUE, Pause.AWAIT);
      return;
    }
    Lifetime lifetime = target.frame().lifetime;
    boolean held = lifetime.tryHold();
    try {
      awaitTask(target.firstTask(), target);
      if (target.secondTask() != null) {
        awaitTask(target.secondTask(), target);
      }
    } finally {
      if (held) {
        lifetime.dropHold();
      }
    }
  }

  private void awaitTask(@Nullable Task other, Awaitable target) {
    if (other != null && other.isLive()) {
      waits.add(task.frame(), other);
      risky.noteWait(task, other);
    }
    waitFor(other, Integer.MAX_VALUE, Pause.AWAIT);
    if (other != null) {
      call.context.tracing.fiberAwaited(task, other);
    }
    if (other != null && other.hasFailed()) {
      raise(other.failure, target);
    }
  }

  @Override
  public void awaitChildren() {
    awaitChildren(0);
  }

  @Override
  public void awaitChildren(int maxUnfinished) {
    enter("awaitChildren");
    if (maxUnfinished < 0) {
      throw new IllegalArgumentException(
          "maxUnfinished is " + maxUnfinished + ": it must not be negative");
    }
    waitFor(null, maxUnfinished, Pause.CHILDREN);
    Failure failure;
    synchronized (this) {
      failure = unreported;
      unreported = null;
    }
    raise(failure, "A child");
  }

  private void waitFor(@Nullable Task other, int children, Pause reason) {
    if (other != null) {
      // Here, so that a full heap fails the body. A recheck does nothing until the fiber waits.
      other.watch(this);
    }
    awaited = other;
    mostUnfinished = children;
    // A holder's conflicting children get their turn whatever the timing.
    if (!isSatisfied() || (task.is(Flags.HOLDER) && claims().hasConflictingChildren())) {
      stop(reason);
    }
    awaited = null;
    String cycleText = takeCycle();
    checkCancelled();
    if (cycleText != null) {
      throw Refusal.cycle(cycleText);
    }
  }

  private synchronized @Nullable String takeCycle() {
    String cycleText = cycle;
    cycle = null;
    return cycleText;
  }

  @Override
  public void yield() {
    enter("yield");
    checkCancelled();
    stop(Pause.YIELD);
    checkCancelled();
  }

  @Override
  public void switchTo(String queue) {
    enter("switchTo");
    SharedQueue target = queues.named(queue);
    if (target.kind.isBound()) {
      throw Refusals.fiberOnBoundQueue("switchTo of " + task, target);
    }
    task.moveTo(target.index);
    this.yield();
  }

  @Override
  public void runOn(String queue, Action action) {
    requireNonNull(action, "action");
    callOn(
        queue,
        () -> {
          action.run();
          return true;
        });
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // It is what the action returned.
  public <T extends @Nullable Object> T callOn(String queue, Callable<T> action) {
    enter("runOn");
    Visit next = new Visit(queues.named(queue), requireNonNull(action, "action"));
    checkCancelled();
    visit = next;
    stop(Pause.VISIT);
    visit = null;
    if (next.thrown != null) {
      Failure failure = new Failure();
      Failures.blame(failure, task, next.thrown);
      raise(failure, task);
    }
    // A result is returned even after a cancel, as it may be something that must be disposed of.
    raise(next.ran ? null : new Failure(), task);
    return (T) next.result;
  }

  private void stop(Pause reason) {
    pause = reason;
    thread.pause();
  }

  private void checkCancelled() {
    if (task.cancelled()) {
      throw new CancellationException(task + " was cancelled");
    }
  }

  private void raise(@Nullable Failure failure, Object what) {
    if (failure != null) {
      lastFailure = failure;
      lastThrown = failure.toException(what);
      throw lastThrown;
    }
  }

  @Override
  public String toString() {
    return task.toString();
  }
}
