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
 * A push in the making, as a stub sees it. Its steps store the arguments and note what the task
 * declares, and {@link #submit} pushes it.
 */
final class PushBuilder extends Padded implements Push {
  private final LaunchBuilder launch;
  private final PushRequest request;

  /** Where the task's record comes from. Mostly the launch's own, and so seldom stored. */
  private @Nullable Pusher pusher;

  private @Nullable LocalAllocator allocator;

  /** What a stub asks for. No enum, whose switch would cost two more loads. */
  private static final class Step {
    static final int BEGIN = 0;
    static final int PRIMITIVE = 1;
    static final int REFERENCE = 2;
    static final int READ_RESOURCE = 3;
    static final int WRITE_RESOURCE = 4;
    static final int READ_TYPE = 5;
    static final int WRITE_TYPE = 6;
    static final int READ_FUTURE = 7;
    static final int WRITE_FUTURE = 8;
    static final int RESULT_FUTURE = 9;
    static final int SIGNAL_FUTURE = 10;
    static final int AFTER_FUTURE = 11;
    static final int COUNT = 12;
    static final int RUN_IF = 13;
  }

  PushBuilder(LaunchBuilder launch, PushRequest request) {
    this.launch = launch;
    this.request = request;
  }

  /** Takes the task's record. */
  PushBuilder begin(Pusher target, TaskType type, int slots) {
    return step(Step.BEGIN, target, type, slots);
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

  /**
   * Does the work of every step. It is one long method on purpose: HotSpot copies no method of over
   * 325 bytes into its callers, so each stub compiles to a few calls. With the steps copied into
   * them, a game's stubs would keep the JIT busy for minutes, and not fit into the cache.
   *
   * @param detail the type of the task or of the payload
   */
  @SuppressWarnings("NullAway") // Each step passes what its case needs.
  private PushBuilder step(int step, @Nullable Object value, @Nullable Object detail, long bits) {
    PushRequest request = this.request;
    LocalAllocator allocator = this.allocator;
    switch (step) {
      case Step.BEGIN -> {
        Pusher target = (Pusher) value;
        TaskType type = (TaskType) detail;
        if (pusher != target) {
          pusher = target;
          this.allocator = target.allocator;
        }
        request.traits = type.traits();
        target.allocator.take(type, (int) bits);
      }
      case Step.PRIMITIVE -> allocator.put(bits);
      case Step.REFERENCE -> {
        allocator.putReference(value);
        if (mayBeDependency(value)) {
          noteDependencies(value);
        }
      }
      case Step.READ_RESOURCE, Step.WRITE_RESOURCE -> {
        request.addResource(step == Step.WRITE_RESOURCE, value, allocator.nextSlot());
        allocator.putReference(value);
      }
      case Step.READ_TYPE, Step.WRITE_TYPE ->
          request.addResource(step == Step.WRITE_TYPE, value, Uses.NO_SLOT);
      case Step.READ_FUTURE, Step.WRITE_FUTURE, Step.RESULT_FUTURE -> {
        Role role =
            step == Step.READ_FUTURE
                ? Role.READ
                : step == Step.WRITE_FUTURE ? Role.WRITE : Role.RESULT;
        use(role, (TaskFuture<?>) value, allocator.nextSlot()).payload = (PayloadType<?>) detail;
        allocator.putReference(value);
      }
      case Step.SIGNAL_FUTURE -> use(Role.SIGNAL, (TaskFuture<?>) value, Uses.NO_SLOT);
      case Step.AFTER_FUTURE -> use(Role.AFTER, (TaskFuture<?>) value, Uses.NO_SLOT);
      case Step.COUNT -> {
        request.count = (int) bits;
        request.hasCount = true;
        request.declares = true;
      }
      case Step.RUN_IF -> {
        request.switchedOff |= bits == 0;
        request.declares = true;
      }
      default -> throw new AssertionError(step);
    }
    return this;
  }

  private Uses.Use use(Role role, @Nullable TaskFuture<?> future, int slot) {
    return request.addDependency(role, future == null ? null : FutureState.of(future), slot);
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
  public Push argument(@Nullable Object value) {
    return step(Step.REFERENCE, value, null, 0);
  }

  @Override
  public Push argument(long value) {
    return step(Step.PRIMITIVE, null, null, value);
  }

  @Override
  public Push readResource(Object resource) {
    return step(Step.READ_RESOURCE, resource, null, 0);
  }

  @Override
  public Push writeResource(Object resource) {
    return step(Step.WRITE_RESOURCE, resource, null, 0);
  }

  @Override
  public Push readType(Class<?> type) {
    return step(Step.READ_TYPE, type, null, 0);
  }

  @Override
  public Push writeType(Class<?> type) {
    return step(Step.WRITE_TYPE, type, null, 0);
  }

  @Override
  public <T extends @Nullable Object> Push readFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    return step(Step.READ_FUTURE, future, payload, 0);
  }

  @Override
  public <T extends @Nullable Object> Push writeFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    return step(Step.WRITE_FUTURE, future, payload, 0);
  }

  @Override
  public Push resultFuture(TaskFuture<?> future) {
    return step(Step.RESULT_FUTURE, future, null, 0);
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
    return step(Step.SIGNAL_FUTURE, future, null, 0);
  }

  @Override
  public Push afterFuture(TaskFuture<?> future) {
    return step(Step.AFTER_FUTURE, future, null, 0);
  }

  @Override
  public Push count(int count) {
    return step(Step.COUNT, null, null, count);
  }

  @Override
  public Push runIf(boolean condition) {
    return step(Step.RUN_IF, null, null, Push.bits(condition));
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
