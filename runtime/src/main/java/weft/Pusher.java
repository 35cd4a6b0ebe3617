package weft;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.Target;
import weft.spi.TaskType;

/**
 * What frames, tasks and fibers share as a {@link Scope}. A push goes to the {@link Lane}, or
 * begins a {@link Draft}.
 */
abstract class Pusher extends Target implements Scope {
  /** The task whose children are pushed here. */
  abstract Node scope();

  /** The calling thread's lane if it may push here now, else null. */
  abstract @Nullable Lane laneIfCurrent();

  /** The calling thread's lane. Refuses a thread that may not push here. */
  final Lane lane(Object action) {
    Lane lane = laneIfCurrent();
    if (lane == null) {
      throw Refusals.wrongPusher(action, scope());
    }
    return lane;
  }

  /** Begins a push with no options. */
  private Node direct(TaskType type, Object action) {
    Lane lane = lane(action);
    Node scope = scope();
    return type.isPlain() && lane.hasShortWay(scope)
        ? lane.begin(scope.id, type, 0, 0, 0)
        : lane.draftFor(scope).start(type, lane);
  }

  /** Begins a launch. With checks on each is new; and a fiber may carry its own to another seat. */
  private Draft draft() {
    return draft("a task");
  }

  private Draft draft(String name) {
    Lane lane = lane(name);
    Draft own = lane.draft;
    return own.spent && own.takesShortWay && !scope().is(Node.FIBER)
        ? own.open(scope())
        : lane.drafts.take(scope());
  }

  /** The caller's draft, if a launch can begin the short way. */
  private @Nullable Draft quickDraft() {
    Lane lane = laneIfCurrent();
    return lane != null && lane.draft.spent && lane.hasShortWay(scope()) ? lane.draft : null;
  }

  @Override
  protected final Push begin(TaskType type) {
    return direct(type, type);
  }

  @Override
  protected final TaskHandle submit(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    Node node = pushSmall(type, first, firstBits, second, secondBits);
    return node != null ? node : super.submit(type, first, firstBits, second, secondBits);
  }

  private @Nullable Node pushSmall(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    Lane lane = laneIfCurrent();
    Node scope = scope();
    return lane != null && lane.hasShortWay(scope)
        ? lane.pushSmall(scope, type, 0, 0, 0, first, firstBits, second, secondBits)
        : null;
  }

  @Override
  protected final Push begin(GraphType type) {
    return lane(type).drafts.take(scope()).begin(type);
  }

  @Override
  public final TaskHandle push(String name, TaskBody body) {
    Bodies.check(name, body);
    Node node = pushSmall(Bodies.TASK, name, 0, body, 0);
    return node != null ? node : direct(Bodies.TASK, name).argument(name).argument(body).submit();
  }

  @Override
  public final TaskHandle pushFiber(String name, FiberBody body) {
    return draft(name).pushFiber(name, body);
  }

  @Override
  public final TaskHandle parallelFor(String name, int count, IndexBody body) {
    return draft(name).parallelFor(name, count, body);
  }

  @Override
  public final Launch after(Dependency a) {
    Draft own = quickDraft();
    return own != null && own.trusts(a)
        ? own.openAfter(scope(), Options.edgeTo(a), 0, 0)
        : draft().after(a);
  }

  @Override
  public final Launch after(Dependency a, Dependency b) {
    Draft own = quickDraft();
    return own != null && own.trusts(a) && own.trusts(b)
        ? own.openAfter(scope(), Options.edgeTo(a), Options.edgeTo(b), 0)
        : draft().after(a, b);
  }

  @Override
  public final Launch after(Dependency a, Dependency b, Dependency c) {
    Draft own = quickDraft();
    return own != null && own.trusts(a) && own.trusts(b) && own.trusts(c)
        ? own.openAfter(scope(), Options.edgeTo(a), Options.edgeTo(b), Options.edgeTo(c))
        : draft().after(a, b, c);
  }

  @Override
  public final Launch after(Dependency[] all) {
    return draft().after(all);
  }

  @Override
  public final Launch after(Collection<? extends Dependency> all) {
    return draft().after(all);
  }

  @Override
  public final TaskHandle combine(Dependency a) {
    return draft().after(a).combine();
  }

  @Override
  public final TaskHandle combine(Dependency a, Dependency b) {
    return draft().after(a, b).combine();
  }

  @Override
  public final TaskHandle combine(Dependency a, Dependency b, Dependency c) {
    return draft().after(a, b, c).combine();
  }

  @Override
  public final TaskHandle combine(Dependency[] all) {
    return draft().after(all).combine();
  }

  @Override
  public final TaskHandle combine(Collection<? extends Dependency> all) {
    return draft().after(all).combine();
  }

  @Override
  public final Launch signal(TaskFuture<?> future) {
    return draft().signal(future);
  }

  @Override
  public final Launch reads(Object resource) {
    return draft().reads(resource);
  }

  @Override
  public final Launch writes(Object resource) {
    return draft().writes(resource);
  }

  @Override
  public final Launch on(String queue) {
    return draft().on(queue);
  }

  @Override
  public final Launch batch(int size) {
    return draft().batch(size);
  }

  @Override
  public final Launch always() {
    return draft().always();
  }

  @Override
  public final Launch continuation() {
    return draft().to(Destination.CONTINUATION);
  }

  @Override
  public final Launch nextFrame() {
    Draft draft = draft();
    if (!scope().frame().isLooping()) {
      throw Refusals.noNextFrame(scope());
    }
    return draft.to(Destination.NEXT_FRAME);
  }

  @Override
  public final Launch detached() {
    return draft().to(Destination.DETACHED);
  }

  @Override
  public final boolean isCancelled() {
    FrameState frame = scope().frame();
    if (frame.isClosed()) {
      throw Refusals.closed("isCancelled()", scope(), frame);
    }
    return frame.cancelled;
  }

  @Override
  public final <T> T local(T resource) {
    requireNonNull(resource, "resource");
    Lane lane = lane("local()");
    if (scope().is(Node.HELD)) {
      lane.frame.engine.resources.declareLocal(scope().holding(), resource);
    }
    return resource;
  }

  @Override
  public final <T extends @Nullable Object> TaskFuture<T> when(CompletionStage<T> stage) {
    requireNonNull(stage, "stage");
    countFuture(Signal.WHEN);
    return When.of(scope(), stage);
  }

  @Override
  public final TaskFuture<Void> createFuture() {
    return newFuture(Signal.TYPE);
  }

  @Override
  protected final <F extends TaskFuture<?>> F newFuture(FutureType<?, F> type) {
    FrameState frame = countFuture(type);
    F future = frame.arena.future(type);
    future.state.open(type, scope(), frame);
    return future;
  }

  @Override
  protected final <F extends TaskFuture<?>> F newFuture(
      FutureType<?, F> type, @Nullable Object value) {
    F future = newFuture(type);
    future.state.written = true;
    future.state.set(value);
    return future;
  }

  @Override
  protected final <F extends TaskFuture<?>> F newUnboxedFuture(FutureType<?, F> type, long bits) {
    F future = newFuture(type);
    future.state.written = true;
    future.state.setBits(bits);
    return future;
  }

  private FrameState countFuture(FutureType<?, ?> type) {
    Lane lane = lane(type);
    if (!lane.futures.take()) {
      throw Refusals.tooMany("futures", type, lane.frame);
    }
    return lane.frame;
  }
}
