package weft.internal.push;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.TaskBody;
import weft.TaskFuture;
import weft.internal.resource.ResourceClaims;
import weft.internal.resource.ResourceLocks;
import weft.internal.run.ParallelFor;
import weft.internal.run.ThreadContext;
import weft.internal.task.Flags;
import weft.internal.task.FutureState;
import weft.internal.task.LocalAllocator;
import weft.internal.task.Names;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.IntList;
import weft.internal.util.Padded;
import weft.spi.FutureType;
import weft.spi.TaskType;

/** Makes the pushes of one thread into one frame. Every push goes through {@link #push}. */
public final class Pusher extends Padded {
  /** A scope with any of these passes something on to its children. */
  private static final int INHERITED = Flags.HELD | Flags.ALWAYS | Flags.FIBER | Flags.QUEUE;

  public final ThreadContext context;
  public final FrameScope frame;
  public final LocalAllocator allocator;
  public final Linker linker;
  public final Admission admission;
  public final ResourceLocks locks;

  private final Frames frames;
  private final TaskTable tasks;
  private final Task root;
  private final boolean checks;
  private final ResourceLinker resources;

  /** Serves most launches. The spare ones are for when it is in use. */
  private final LaunchBuilder first;

  private final List<LaunchBuilder> spare = new ArrayList<>(0);

  /** The index of the first free spare launch, which names the next; or -1. */
  private int firstFree = -1;

  private boolean spareWasUsed;
  private @Nullable GraphPush graphs;

  Pusher(
      ThreadContext context,
      FrameScope frame,
      Frames frames,
      Admission admission,
      Linker linker,
      ResourceLocks locks) {
    this.context = context;
    this.frame = frame;
    this.frames = frames;
    this.admission = admission;
    this.linker = linker;
    this.locks = locks;
    allocator = frame.arena.allocator(context.index);
    tasks = frame.tasks;
    root = frame.root;
    checks = frame.config.checks();
    resources = new ResourceLinker(frame, context.tracing);
    first = new LaunchBuilder(frames, this, LaunchBuilder.UNPOOLED);
    if (frame.isReused()) {
      // Built now, and not in the first frame in which this thread happens to need them.
      giveBack(addSpare());
      giveBack(addSpare());
      graphs = new GraphPush(this);
    }
  }

  /**
   * Whether the calling thread is this one's, and in a scope's body or, for 0, the frame's owner.
   */
  boolean mayPush(int current) {
    return context.runs(current) && (current != 0 || frame.owner == this);
  }

  /** A launch that is used up before any code of the user's runs. */
  LaunchBuilder launchAtOnce(Task scope) {
    return (first.spent ? first : takeSpare()).open(scope);
  }

  /** A launch that the user may keep, and that a fiber may carry to another thread. */
  LaunchBuilder launchForUser(Task scope) {
    if (checks) {
      // Each is new, so that a second use is always caught.
      return new LaunchBuilder(frames, this, LaunchBuilder.UNPOOLED).open(scope);
    }
    return (first.spent && !scope.is(Flags.FIBER) ? first : takeSpare()).open(scope);
  }

  private LaunchBuilder takeSpare() {
    spareWasUsed = true;
    if (firstFree < 0) {
      return addSpare();
    }
    LaunchBuilder launch = spare.get(firstFree);
    firstFree = launch.nextFree;
    return launch;
  }

  private LaunchBuilder addSpare() {
    LaunchBuilder launch = new LaunchBuilder(frames, this, spare.size());
    spare.add(launch);
    return launch;
  }

  void giveBack(LaunchBuilder launch) {
    launch.nextFree = firstFree;
    firstFree = launch.index;
  }

  /** Takes back the launches that were never pushed. */
  void reset() {
    first.clear();
    if (spareWasUsed) {
      spareWasUsed = false;
      firstFree = -1;
      for (int i = 0; i < spare.size(); i++) {
        spare.get(i).clear();
        giveBack(spare.get(i));
      }
    }
    if (graphs != null) {
      graphs.reset();
    }
  }

  GraphPush graphs() {
    if (graphs == null) {
      graphs = new GraphPush(this);
    }
    return graphs;
  }

  /** The task with a number. */
  TaskScope task(int id) {
    return (TaskScope) (id == root.id ? root : tasks.get(id));
  }

  public void countTasks(int count, Object action) {
    if (!allocator.taskQuota.take(count)) {
      throw Refusals.tooMany("tasks", action, frame);
    }
  }

  public void countFutures(int count, Object action) {
    if (!allocator.futureQuota.take(count)) {
      throw Refusals.tooMany("futures", action, frame);
    }
  }

  /** A future that has been counted, for a scope to take the writers of. */
  public <F extends TaskFuture<?>> F newFuture(FutureType<?, F> type, Task scope) {
    F future = frame.arena.future(type);
    FutureState.of(future).open(type, scope, frame);
    return future;
  }

  /**
   * Pushes the record that was taken last. A push that is refused changes nothing.
   *
   * @return the future of its result, if a type is given for that
   */
  @Nullable TaskFuture<?> push(PushRequest request, Task task, @Nullable FutureType<?, ?> result) {
    TaskScope scope = request.scopeId == 0 ? null : task(request.scopeId);
    if (scope != null && request.isPlain() && admitsPlainTask(scope)) {
      linker.pushPlain(task, request.traits, scope, request.after);
      return null;
    }
    return admitAndWire(request, scope, task, result);
  }

  /**
   * Pushes a task of two slots whose request is plain, as {@link #push} would, but in one call.
   * Returns null, having done nothing, if it needs admission after all.
   */
  @Nullable TaskScope pushSmall(
      TaskScope scope,
      @Nullable IntList after,
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    if (!type.isPlain()
        || PushBuilder.mayBeDependency(first)
        || PushBuilder.mayBeDependency(second)
        || !admitsPlainTask(scope)) {
      return null;
    }
    TaskScope task = (TaskScope) allocator.takeSmall(type, first, firstBits, second, secondBits);
    linker.pushPlain(task, type.traits(), scope, after);
    return task;
  }

  private @Nullable TaskFuture<?> admitAndWire(
      PushRequest request,
      @Nullable TaskScope scope,
      Task task,
      @Nullable FutureType<?, ?> result) {
    TaskFuture<?> future = admit(request, scope, task, result);
    if (request.isGraph) {
      GraphRecord.keepOptions(request, task, frame);
    }
    if (request.isGraph && request.destination == Destination.CHILD) {
      graphs().push(request, requireNonNull(scope), task);
    } else {
      wire(request, scope, task, future);
    }
    return future;
  }

  /** Counts a task that declares nothing, unless it inherits something or the frame is full. */
  private boolean admitsPlainTask(Task scope) {
    return !scope.is(INHERITED) && !linker.needsMoreThanAnEntry() && allocator.taskQuota.take(1);
  }

  private @Nullable TaskFuture<?> admit(
      PushRequest request,
      @Nullable TaskScope scope,
      Task task,
      @Nullable FutureType<?, ?> result) {
    request.declares = true;
    try {
      admission.admit(request, scope, task, result != null, this);
      return result == null
          ? null
          : newFuture(result, scope != null && scope.frame() == frame ? scope : root);
    } catch (RuntimeException | Error refused) {
      allocator.giveBack();
      if (request.destination == Destination.DETACHED) {
        frame.endPushes(context);
      }
      throw refused;
    }
  }

  /** Gives an admitted task its parent, its dependencies and its futures, and publishes it. */
  private void wire(
      PushRequest request, @Nullable TaskScope scope, Task task, @Nullable TaskFuture<?> result) {
    boolean child = scope != null && request.destination == Destination.CHILD;
    ResourceClaims outer = child ? requireNonNull(scope).nearestHolder() : null;
    ResourceClaims claims = request.resources.size() > 0 ? frame.resources.takeClaims() : null;
    int flags = request.traits | Flags.onQueue(request.queue);
    flags |= request.always || (child && requireNonNull(scope).is(Flags.ALWAYS)) ? Flags.ALWAYS : 0;
    flags |= claims != null ? Flags.HOLDER | Flags.HELD : outer != null ? Flags.HELD : 0;
    flags |= request.dependencies.has(Role.MERGE) ? Flags.MERGES : 0;
    int count = request.hasCount ? request.count : ParallelFor.UNKNOWN_COUNT;
    flags = linker.shape(task, flags, count, request.batch, request.switchedOff);
    linker.addExtras(task, flags, claims != null ? claims : outer, result);
    linker.open(request, scope, task, flags);
    try {
      linker.addDependencies(request, scope, task);
      if (claims != null) {
        resources.declare(request, scope, task, claims, outer, linker.edges);
      }
      linker.setEdges(task);
      linker.addWrites(request, task);
      if (request.destination == Destination.DETACHED) {
        task.rare().name = Names.ofRecord(task);
      }
    } catch (VirtualMachineError noRoom) {
      linker.abort(task, noRoom);
      throw noRoom;
    } finally {
      if (request.destination == Destination.DETACHED) {
        // First, so that the thread that ends the task also ends its frame and reports a failure.
        frame.endPushes(context);
      }
      linker.add(task);
      linker.publish(task.is(Flags.ADOPTED) || scope == root);
    }
  }

  /** Makes a task of the frame's own, which the caller runs itself. */
  Task openUnqueued(String name, TaskBody body) {
    Task task = allocator.take(LambdaTypes.TASK, LambdaTypes.SLOTS);
    allocator.putReference(name);
    allocator.putReference(body);
    task.rare().name = name;
    linker.openChild(task, root, LambdaTypes.TASK.traits());
    return task;
  }
}
