package weft.internal.push;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import weft.Action;
import weft.Launch;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.internal.rank.Ranker;
import weft.internal.resource.PushOrder;
import weft.internal.resource.ResourceLocks;
import weft.internal.run.Chore;
import weft.internal.run.FrameWaits;
import weft.internal.run.InlineRunner;
import weft.internal.run.QueueSet;
import weft.internal.run.SkipScanner;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadContexts;
import weft.internal.run.ThreadKind;
import weft.internal.sync.Sleepers;
import weft.internal.task.Config;
import weft.internal.task.Failure;
import weft.internal.task.Failures;
import weft.internal.task.FrameKind;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.RiskyFrames;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.trace.Tracer;
import weft.internal.util.HeapReserve;
import weft.internal.util.Platform;
import weft.internal.util.StackGuard;
import weft.internal.util.Threads;

/** Begins, cancels and ends the frames of one scheduler. */
public final class Frames {
  final Access access;
  final QueueSet queues;
  final FrameWaiter waiter;

  private final ThreadContexts contexts;
  private final FrameRegistry registry;
  private final FrameRegistry.Factory factory;
  private final FrameWaits waits;
  private final SkipScanner skips;
  private final RiskyFrames risky;
  private final Ranker ranker;
  private final Tracer tracer;
  private final Sleepers sleepers;
  private final PushOrder framesOrder;
  private final ResourceLocks locks;
  private final Stages stages = new Stages();

  public Frames(
      Config config,
      TaskTable tasks,
      ThreadContexts contexts,
      QueueSet queues,
      FrameRegistry registry,
      FrameWaits waits,
      SkipScanner skips,
      RiskyFrames risky,
      Ranker ranker,
      Tracer tracer,
      Sleepers sleepers) {
    this.contexts = contexts;
    this.queues = queues;
    this.registry = registry;
    this.waits = waits;
    this.skips = skips;
    this.risky = risky;
    this.ranker = ranker;
    this.tracer = tracer;
    this.sleepers = sleepers;
    framesOrder = new PushOrder(64, tasks, waits);
    locks = new ResourceLocks(tasks, contexts, queues, waits, skips, risky);
    access = new Access(tasks, contexts);
    waiter = new FrameWaiter(contexts, registry, access);
    factory =
        pools ->
            new FrameScope(
                config, tasks, pools, this, new FrameResources(framesOrder, locks, tasks, waits));
  }

  /** Initialises the classes of this package that a push needs, and that others cannot name. */
  public static void preload() {
    Platform.initialise(Destination.class);
    Platform.initialise(GraphRecord.class);
    Platform.initialise(FrameScope.class);
  }

  ThreadContext context(int index) {
    return contexts.all()[index];
  }

  void leave(ThreadContext context) {
    contexts.leave(context);
  }

  Pusher newPusher(ThreadContext context, FrameScope frame) {
    Linker linker = new Linker(context, frame, queues, waits, risky, ranker, sleepers);
    return new Pusher(context, frame, this, new Admission(access, queues), linker, locks);
  }

  /** Begins a frame that takes the calling thread's pushes, which keeps its context until then. */
  public FrameScope begin(FrameKind kind, String action, Chore chore) {
    ThreadContext context = contexts.enter();
    try {
      context.refuseInsideTask(
          action, "Push to the task's Scope, its continuation() or its detached().");
      queues.claimMain();
      chore.runIfDue(context);
      context.loop.trimIfAsked();
      FrameScope frame = beginPooled(kind);
      frame.root.threadIndex = context.index;
      frame.owner = frame.pusher(context);
      tracer.frameBegan((int) frame.number);
      // Waking a worker takes longer than the first pushes do.
      sleepers.signal();
      return frame;
    } catch (RuntimeException | Error e) {
      contexts.leave(context);
      throw e;
    }
  }

  FrameScope beginPooled(FrameKind kind) {
    HeapReserve.refill();
    FrameScope frame = (FrameScope) registry.begin(kind, factory, contexts.threads());
    frame.cancelling.lazySet(false);
    frame.beganAt = System.nanoTime();
    ranker.frameBegan(frame, contexts.threads());
    if (frame.observed) {
      Arrays.fill(frame.namesakes, 0);
    }
    for (ThreadContext context : contexts.all()) {
      // Built now, and not in the first frame in which that thread happens to push.
      if (frame.isReused() && context.kind != ThreadKind.EXTERNAL) {
        frame.pusher(context);
      }
    }
    return frame;
  }

  FrameScope beginUnpooled(FrameKind kind) {
    HeapReserve.refill();
    tracer.pollFlightRecorder();
    return (FrameScope) registry.beginUnpooled(kind, factory);
  }

  /** A launch into a detached frame, from no scope. */
  public Launch detached() {
    LaunchBuilder launch = new LaunchBuilder(this, null, LaunchBuilder.UNPOOLED);
    launch.spent = false;
    return launch.to(Destination.DETACHED);
  }

  /** Begins a detached frame for the calling thread, which must then leave its context. */
  Pusher enterDetached() {
    ThreadContext context = contexts.enter();
    try {
      return beginUnpooled(FrameKind.DETACHED).pusher(context);
    } catch (RuntimeException | Error e) {
      contexts.leave(context);
      throw e;
    }
  }

  /** Runs an action as the one task of a frame of its own, and throws what it threw. */
  public void runHere(String name, Action action, InlineRunner runner) {
    ThreadContext context = contexts.enter();
    try {
      runner.refuseIfNestedTooDeep(context);
      FrameScope frame = beginUnpooled(FrameKind.INLINE);
      Task task = frame.pusher(context).openUnqueued(name, scope -> action.run());
      frame.endPushes(context);
      runner.run(context, task);
      Failures.check(task, name);
    } finally {
      contexts.leave(context);
    }
  }

  /** Runs a chain of frames, from one that has its first task. */
  public void runChain(FrameScope first) {
    waiter.runChain(first);
  }

  <T extends @Nullable Object> TaskFuture<T> when(FrameScope maker, CompletionStage<T> stage) {
    StackGuard.ensureRoomToLoadClasses();
    FrameScope frame = beginUnpooled(FrameKind.WHEN);
    return When.of(maker, maker.whens, frame, frame.whens, stage, stages, contexts);
  }

  void cancel(FrameScope frame) {
    if (frame.closed) {
      return;
    }
    ThreadContext context = contexts.enter();
    try {
      frame.markCancelled();
      // What is pushed after the first cancel sees that itself.
      if (frame.cancelling.compareAndSet(false, true)) {
        frame.whens.cancel();
        skips.cancelled(frame, context.completer);
      }
    } finally {
      contexts.leave(context);
    }
  }

  /** Cancels every frame, and all that begin later. */
  public void cancelAll(ThreadContext context) {
    registry.cancelAll();
    List<FrameState> all = registry.inUse();
    all.forEach(frame -> ((FrameScope) frame).whens.cancel());
    all.forEach(frame -> skips.cancelled(frame, context.completer));
    sleepers.rouseExternalThreads();
  }

  /** Called just before the root is retired, so that a close finds nothing else in its way. */
  void finish(FrameScope frame, @Nullable Failure failure) {
    FrameScope next = frame.successorIfAny();
    if (next != null && (failure != null || frame.cancelled)) {
      next.markCancelled();
    }
    try {
      report(frame, next, failure);
    } finally {
      risky.remove(frame);
      registry.finished(frame);
      frame.lifetime.dropBusy();
    }
  }

  private void report(FrameScope frame, @Nullable FrameScope next, @Nullable Failure failure) {
    if (frame.kind.isPooled()) {
      long time = System.nanoTime() - frame.beganAt;
      ranker.frameEnded(frame, failure == null, time, contexts.threads());
      tracer.frameEnded((int) frame.number, contexts.threads());
    }
    if (next != null) {
      tracer.frameBegan((int) next.number);
    }
    TaskFailedException unheard =
        frame.kind == FrameKind.DETACHED && failure != null ? failure.report() : null;
    if (unheard != null) {
      Threads.uncaught(unheard);
    }
  }

  void recycle(FrameScope frame) {
    waits.remove(frame);
    if (registry.recycle(frame, contexts.threads())) {
      framesOrder.trim();
      locks.trim();
    }
  }
}
