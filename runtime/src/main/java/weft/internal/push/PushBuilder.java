package weft.internal.push;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.Dependency;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.internal.task.FutureState;
import weft.internal.task.LocalAllocator;
import weft.internal.task.ScopeTarget;
import weft.internal.task.Task;
import weft.internal.util.Padded;
import weft.spi.FutureType;
import weft.spi.Merger;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/**
 * A push in the making, as a stub sees it. Each method does as little as it can, as the JIT copies
 * them into every stub; {@link #submit} does the work.
 */
final class PushBuilder extends Padded implements Push {
  private final LaunchBuilder launch;
  private final PushRequest request;

  /** Where the task's record comes from. Mostly the launch's own, and so seldom stored. */
  private @Nullable Pusher pusher;

  private @Nullable LocalAllocator allocator;

  PushBuilder(LaunchBuilder launch, PushRequest request) {
    this.launch = launch;
    this.request = request;
  }

  /** Takes the task's record. */
  PushBuilder begin(Pusher target, TaskType type, int slots) {
    if (pusher != target) {
      pusher = target;
      allocator = target.allocator;
    }
    request.traits = type.traits();
    target.allocator.take(type, slots);
    return this;
  }

  /** Lets go of another frame's memory. */
  void forgetUnless(@Nullable Pusher home) {
    if (pusher != home) {
      pusher = null;
      allocator = null;
    }
  }

  @SuppressWarnings("NullAway") // Set by begin().
  private LocalAllocator allocator() {
    return allocator;
  }

  /** Stores a reference, and returns its slot. */
  private int put(@Nullable Object value) {
    LocalAllocator into = allocator();
    int slot = into.nextSlot();
    into.putReference(value);
    return slot;
  }

  @Override
  public Push argument(@Nullable Object value) {
    allocator().putReference(value);
    if (mayBeDependency(value)) {
      noteDependencies(value);
    }
    return this;
  }

  /** Tests against classes, which cost far less than one against an interface. */
  static boolean mayBeDependency(@Nullable Object value) {
    return value instanceof ScopeTarget || value instanceof TaskFuture || value instanceof Object[];
  }

  /** An argument that is a dependency, or an array of them, is sealed and kept alive. */
  private void noteDependencies(@Nullable Object value) {
    if (value instanceof Dependency dependency) {
      request.addDependency(Role.ARGUMENT, Access.awaitable(dependency), Uses.NO_SLOT);
    } else if (value instanceof Dependency[] all) {
      for (Dependency each : all) {
        if (each != null && !Dependency.DONE.equals(each)) {
          noteDependencies(each);
        }
      }
    }
  }

  @Override
  public Push argument(long value) {
    allocator().put(value);
    return this;
  }

  @Override
  public Push readResource(Object resource) {
    request.addResource(false, resource, allocator().skipSlot());
    return this;
  }

  @Override
  public Push writeResource(Object resource) {
    request.addResource(true, resource, allocator().skipSlot());
    return this;
  }

  @Override
  public Push readType(Class<?> type) {
    request.addResource(false, type, Uses.NO_SLOT);
    return this;
  }

  @Override
  public Push writeType(Class<?> type) {
    request.addResource(true, type, Uses.NO_SLOT);
    return this;
  }

  @Override
  public <T extends @Nullable Object> Push readFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    use(Role.READ, future, put(future)).payload = payload;
    return this;
  }

  @Override
  public <T extends @Nullable Object> Push writeFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    use(Role.WRITE, future, put(future)).payload = payload;
    return this;
  }

  @Override
  public Push resultFuture(TaskFuture<?> future) {
    use(Role.RESULT, future, put(future));
    return this;
  }

  @Override
  public <T> Push mergeFuture(TaskFuture<T> future, PayloadType<T> payload, Merger<T> merger) {
    Uses.Use use = use(Role.MERGE, future, allocator().nextSlot());
    use.payload = payload;
    use.merger = merger;
    // For the task's own parts, which it gets once the push is admitted.
    allocator().putUnshared();
    return this;
  }

  @Override
  public Push signalFuture(TaskFuture<?> future) {
    use(Role.SIGNAL, future, Uses.NO_SLOT);
    return this;
  }

  @Override
  public Push afterFuture(TaskFuture<?> future) {
    use(Role.AFTER, future, Uses.NO_SLOT);
    return this;
  }

  private Uses.Use use(Role role, @Nullable TaskFuture<?> future, int slot) {
    return request.addDependency(role, future == null ? null : FutureState.of(future), slot);
  }

  @Override
  public Push count(int count) {
    request.count = count;
    request.hasCount = true;
    request.declares = true;
    return this;
  }

  @Override
  public Push runIf(boolean condition) {
    request.switchedOff |= !condition;
    request.declares = true;
    return this;
  }

  @Override
  public TaskHandle submit() {
    TaskScope task = (TaskScope) allocator().last();
    submit(task, null);
    return task;
  }

  @Override
  @SuppressWarnings("unchecked") // It was built by that type.
  public <F extends TaskFuture<?>> F submit(FutureType<?, F> result) {
    request.declares = true;
    return (F) requireNonNull(submit(allocator().last(), result));
  }

  @SuppressWarnings("NullAway") // Set by begin().
  private @Nullable TaskFuture<?> submit(Task task, @Nullable FutureType<?, ?> result) {
    Pusher target = pusher;
    try {
      return target.push(request, task, result);
    } finally {
      try {
        launch.spend(target);
      } catch (StackOverflowError ignored) {
        // That says nothing of the push. The launch comes back when its frame is released.
      }
    }
  }
}
