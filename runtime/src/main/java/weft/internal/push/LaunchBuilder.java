package weft.internal.push;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import weft.Dependency;
import weft.FiberBody;
import weft.IndexBody;
import weft.Launch;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.internal.run.ThreadContext;
import weft.internal.task.Awaitable;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.FrameKind;
import weft.internal.task.FutureState;
import weft.internal.task.Task;
import weft.internal.util.StackGuard;
import weft.spi.Elements;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.Target;
import weft.spi.TaskType;

/** A {@link Launch}: gathers the options of one push, and then begins it. */
public final class LaunchBuilder extends Target implements Launch {
  static final int UNPOOLED = -1;

  // Keeps what a push writes off the cache line of whatever was allocated before.
  @SuppressWarnings("unused")
  private long p0, p1, p2, p3, p4, p5, p6, p7;

  final PushRequest request;

  /** Its place among its pusher's spare launches, and the next free one's. */
  final int index;

  int nextFree;

  /** Whether it is good for no push: it has made its one, or has not been given out. */
  boolean spent = true;

  private final Frames frames;
  private final PushBuilder push;

  /** The pusher that it came from, and its frame; null for {@code Scheduler.detached()}. */
  private final @Nullable Pusher home;

  private final @Nullable FrameScope frame;

  /** What {@link ThreadContext#current} is in its scope. */
  private int current;

  LaunchBuilder(Frames frames, @Nullable Pusher home, int index) {
    this.frames = frames;
    this.home = home;
    frame = home == null ? null : home.frame;
    this.index = index;
    request = new PushRequest(frame != null && frame.isReused());
    push = new PushBuilder(this, request);
  }

  LaunchBuilder open(Task scope) {
    request.scopeId = scope.id;
    current = scope.is(Flags.ROOT) ? 0 : scope.id;
    spent = false;
    return this;
  }

  LaunchBuilder to(Destination destination) {
    request.destination = destination;
    request.declares = true;
    return this;
  }

  /** Called after its push, whether or not that was refused. */
  void spend(Pusher target) {
    clear();
    if (home == null) {
      frames.leave(target.context);
    } else if (index != UNPOOLED && target.context == home.context) {
      // Not if a fiber has moved to another thread since, as the list is the old thread's.
      home.giveBack(this);
    }
  }

  void clear() {
    if (request.declares) {
      push.forgetUnless(home);
    }
    request.clear();
    // Last: if the stack ends above, it must not be given out again half cleared.
    spent = true;
  }

  /** Where the task's record comes from. Refuses a launch that cannot be used now. */
  private Pusher target(Object action) {
    Pusher own = home;
    boolean atHome =
        own != null && !spent && request.destination == Destination.CHILD && own.mayPush(current);
    return atHome ? requireNonNull(own) : findTarget(action);
  }

  private Pusher findTarget(Object action) {
    if (frame != null && frame.closed) {
      throw Refusals.closed(action, "a Launch", frame);
    }
    checkUnspent(action);
    if (frame == null) {
      return frames.enterDetached();
    }
    Pusher own = ((TaskScope) frame.tasks.get(request.scopeId)).pusher(action);
    StackGuard.ensureRoom();
    if (request.destination == Destination.DETACHED) {
      return frames.beginUnpooled(FrameKind.DETACHED).pusher(own.context);
    }
    return request.destination == Destination.NEXT_FRAME
        ? frame.successor().pusher(own.context)
        : own;
  }

  private void checkUnspent(Object action) {
    if (spent) {
      throw Refusals.reusedLaunch(action);
    }
  }

  private PushRequest option() {
    checkUnspent("an option");
    request.declares = true;
    return request;
  }

  /** For a caller that knows the pusher. */
  PushBuilder begin(Pusher target, TaskType type) {
    request.declares |= !type.isPlain();
    return push.begin(target, type, type.slots());
  }

  @Override
  protected Push begin(TaskType type) {
    return begin(target(type), type);
  }

  @Override
  protected TaskHandle submit(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    Pusher own = home;
    if (own != null && !spent && request.isPlain() && own.mayPush(current)) {
      TaskScope task =
          own.pushSmall(
              own.task(request.scopeId), request.after, type, first, firstBits, second, secondBits);
      if (task != null) {
        try {
          spend(own);
        } catch (StackOverflowError ignored) {
          // The push has happened. The launch comes back when its frame is released.
        }
        return task;
      }
    }
    return pushInSteps(type, first, firstBits, second, secondBits);
  }

  /** For a small task that cannot be pushed in one call. */
  TaskHandle pushInSteps(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    return super.submit(type, first, firstBits, second, secondBits);
  }

  @Override
  protected Push begin(GraphType type) {
    Pusher target = target(type);
    option().isGraph = true;
    push.begin(target, GraphRecord.TYPE, GraphRecord.HEADER + type.slots());
    GraphRecord.putHeader(target.allocator, type);
    return push;
  }

  @Override
  protected Elements newElements() {
    // A graph in another frame may outlast this one.
    boolean sameFrame =
        request.destination == Destination.CHILD || request.destination == Destination.CONTINUATION;
    return frame != null && !spent && sameFrame ? frame.takeElements(true) : new Elements();
  }

  private Push begin(TaskType type, String name, Object body) {
    LambdaTypes.check(name, body);
    return begin(target(name), type).argument(name).argument(body);
  }

  @Override
  public TaskHandle push(String name, TaskBody body) {
    return begin(LambdaTypes.TASK, name, body).submit();
  }

  @Override
  public TaskHandle pushFiber(String name, FiberBody body) {
    return begin(LambdaTypes.FIBER, name, body).submit();
  }

  @Override
  public TaskHandle parallelFor(String name, int count, IndexBody body) {
    return begin(LambdaTypes.FOR, name, body).count(count).submit();
  }

  /** Pushes a join of the dependencies. It belongs to the frame, so it delays no scope. */
  TaskHandle combine() {
    Push join = begin(target("combine"), LambdaTypes.FOLD).argument("combine");
    option().traits = Flags.JOIN | Flags.WAITS_FOR_ALL;
    return join.submit();
  }

  @Override
  public LaunchBuilder after(Dependency a) {
    if (a instanceof TaskScope task
        && task.block.frame == frame
        && task.generation == task.block.frame.generation
        && !spent
        && request.destination == Destination.CHILD) {
      request.after.add(Edge.hard(task.id));
    } else {
      afterOther(a);
    }
    return this;
  }

  private void afterOther(Dependency dependency) {
    checkUnspent("an option");
    if (!Dependency.DONE.equals(requireNonNull(dependency, Refusals.NULL_DEPENDENCY))) {
      Awaitable target = Access.awaitable(dependency);
      // The push checks this again, but the stack trace should show the call that was wrong.
      frames.access.checkEarly(target, "after(...)");
      request.addDependency(Role.AFTER, target, Uses.OPTION);
    }
  }

  @Override
  public LaunchBuilder after(Dependency a, Dependency b) {
    return after(a).after(b);
  }

  @Override
  public LaunchBuilder after(Dependency a, Dependency b, Dependency c) {
    return after(a).after(b).after(c);
  }

  @Override
  public LaunchBuilder after(Dependency[] all) {
    checkUnspent("an option");
    for (Dependency dependency : all) {
      after(dependency);
    }
    return this;
  }

  @Override
  public LaunchBuilder after(Collection<? extends Dependency> all) {
    checkUnspent("an option");
    if (all instanceof RandomAccess && all instanceof List<? extends Dependency> list) {
      // With no iterator, which would be garbage.
      for (int i = 0; i < list.size(); i++) {
        after(list.get(i));
      }
    } else {
      for (Dependency dependency : all) {
        after(dependency);
      }
    }
    return this;
  }

  @Override
  public Launch signal(TaskFuture<?> future) {
    FutureState state = FutureState.of(requireNonNull(future, "future"));
    option().addDependency(Role.SIGNAL, state, Uses.OPTION);
    return this;
  }

  @Override
  public Launch reads(Object resource) {
    option().addResource(false, requireNonNull(resource, "resource"), Uses.OPTION);
    return this;
  }

  @Override
  public Launch writes(Object resource) {
    option().addResource(true, requireNonNull(resource, "resource"), Uses.OPTION);
    return this;
  }

  @Override
  public Launch on(String name) {
    option().queue = frames.queues.named(name).index;
    return this;
  }

  @Override
  public Launch batch(int size) {
    if (size < 0) {
      throw new IllegalArgumentException(
          "batch is " + size + ": pass a positive size, or 0 for an adaptive one");
    }
    option().batch = size;
    return this;
  }

  @Override
  public Launch always() {
    option().always = true;
    return this;
  }

  @Override
  protected <F extends TaskFuture<?>> F newFuture(FutureType<?, F> type) {
    throw new AssertionError("only a Scope creates futures");
  }

  @Override
  protected <F extends TaskFuture<?>> F newFuture(FutureType<?, F> type, @Nullable Object value) {
    return newFuture(type);
  }

  @Override
  protected <F extends TaskFuture<?>> F newUnboxedFuture(FutureType<?, F> type, long bits) {
    return newFuture(type);
  }
}
