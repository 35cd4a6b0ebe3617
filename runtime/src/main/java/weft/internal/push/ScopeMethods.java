package weft.internal.push;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import weft.Dependency;
import weft.FiberBody;
import weft.IndexBody;
import weft.Launch;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.internal.resource.ResourceClaims;
import weft.internal.task.FrameKind;
import weft.internal.task.FrameState;
import weft.internal.task.Pushable;
import weft.internal.task.VoidFuture;
import weft.spi.Elements;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.TaskType;

/** What frames, tasks and fibers share as a {@link Scope}. Each push begins with a launch. */
public interface ScopeMethods extends Scope, Pushable {
  /** The task whose children are pushed here. */
  TaskScope task();

  /** The calling thread's pusher if it may push here now, else null. */
  @Nullable Pusher pusherIfCurrent();

  /** The calling thread's pusher. Refuses a thread that may not push here. */
  default Pusher pusher(Object action) {
    Pusher pusher = pusherIfCurrent();
    if (pusher == null) {
      throw task().frameScope().frames.access.wrongPusher(action, task());
    }
    return pusher;
  }

  /**
   * A launch for the user to give options to. Not private: each call of an interface's private
   * method checks the receiver's type, which before Java 23 writes to a cache that threads share.
   */
  default LaunchBuilder launch() {
    return pusher("a task").launchForUser(task());
  }

  default LaunchBuilder launchAtOnce(Object action) {
    return pusher(action).launchAtOnce(task());
  }

  @Override
  default Push beginTask(TaskType type) {
    Pusher pusher = pusher(type);
    return pusher.launchAtOnce(task()).begin(pusher, type);
  }

  @Override
  default TaskHandle pushSmall(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    Pusher pusher = pusher(type);
    TaskScope task = pusher.pushSmall(task(), null, type, first, firstBits, second, secondBits);
    return task != null
        ? task
        : pusher.launchAtOnce(task()).pushInSteps(type, first, firstBits, second, secondBits);
  }

  @Override
  default Push beginGraph(GraphType type) {
    return launchAtOnce(type).begin(type);
  }

  @Override
  default Elements takeElements() {
    return task().frameScope().takeElements(pusherIfCurrent() != null);
  }

  @Override
  default <F extends TaskFuture<?>> F takeFuture(FutureType<?, F> type) {
    Pusher pusher = pusher(type);
    pusher.countFutures(1, type);
    return pusher.newFuture(type, task());
  }

  @Override
  default TaskHandle push(String name, TaskBody body) {
    LambdaTypes.check(name, body);
    Pusher pusher = pusher(name);
    TaskScope task = pusher.pushSmall(task(), null, LambdaTypes.TASK, name, 0, body, 0);
    return task != null ? task : pusher.launchAtOnce(task()).push(name, body);
  }

  @Override
  default TaskHandle pushFiber(String name, FiberBody body) {
    LambdaTypes.check(name, body);
    return launchAtOnce(name).pushFiber(name, body);
  }

  @Override
  default TaskHandle parallelFor(String name, int count, IndexBody body) {
    LambdaTypes.check(name, body);
    return launchAtOnce(name).parallelFor(name, count, body);
  }

  @Override
  default Launch after(Dependency a) {
    return launch().after(a);
  }

  @Override
  default Launch after(Dependency a, Dependency b) {
    return launch().after(a, b);
  }

  @Override
  default Launch after(Dependency a, Dependency b, Dependency c) {
    return launch().after(a, b, c);
  }

  @Override
  default Launch after(Dependency[] all) {
    return launch().after(all);
  }

  @Override
  default Launch after(Collection<? extends Dependency> all) {
    return launch().after(all);
  }

  @Override
  default TaskHandle combine(Dependency a) {
    return launch().after(a).combine();
  }

  @Override
  default TaskHandle combine(Dependency a, Dependency b) {
    return launch().after(a, b).combine();
  }

  @Override
  default TaskHandle combine(Dependency a, Dependency b, Dependency c) {
    return launch().after(a, b, c).combine();
  }

  @Override
  default TaskHandle combine(Dependency[] all) {
    return launch().after(all).combine();
  }

  @Override
  default TaskHandle combine(Collection<? extends Dependency> all) {
    return launch().after(all).combine();
  }

  @Override
  default Launch signal(TaskFuture<?> future) {
    return launch().signal(future);
  }

  @Override
  default Launch reads(Object resource) {
    return launch().reads(resource);
  }

  @Override
  default Launch writes(Object resource) {
    return launch().writes(resource);
  }

  @Override
  default Launch on(String queue) {
    return launch().on(queue);
  }

  @Override
  default Launch batch(int size) {
    return launch().batch(size);
  }

  @Override
  default Launch always() {
    return launch().always();
  }

  @Override
  default Launch continuation() {
    return launch().to(Destination.CONTINUATION);
  }

  @Override
  default Launch nextFrame() {
    LaunchBuilder launch = launch();
    if (task().frame().kind != FrameKind.CHAINED) {
      throw Refusals.noNextFrame(task());
    }
    return launch.to(Destination.NEXT_FRAME);
  }

  @Override
  default Launch detached() {
    return launch().to(Destination.DETACHED);
  }

  @Override
  default boolean isCancelled() {
    FrameState frame = task().frame();
    if (frame.closed) {
      throw Refusals.closed("isCancelled()", task(), frame);
    }
    return frame.cancelled;
  }

  @Override
  default <T> T local(T resource) {
    requireNonNull(resource, "resource");
    pusher("local()");
    ResourceClaims holder = task().nearestHolder();
    if (holder != null) {
      holder.declareLocal(resource);
    }
    return resource;
  }

  @Override
  default <T extends @Nullable Object> TaskFuture<T> when(CompletionStage<T> stage) {
    requireNonNull(stage, "stage");
    pusher(VoidFuture.WHEN).countFutures(1, VoidFuture.WHEN);
    FrameScope frame = task().frameScope();
    return frame.frames.when(frame, stage);
  }

  @Override
  default TaskFuture<Void> createFuture() {
    return takeFuture(VoidFuture.TYPE);
  }
}
