package weft.spi;

import org.jspecify.annotations.Nullable;
import weft.Launch;
import weft.TaskFuture;
import weft.TaskHandle;

/**
 * A push in the making. A stub begins one, fills its slots in order and submits it, all in one
 * expression. Nothing takes effect before the submit.
 *
 * <p>The {@code small} methods do all that in one call.
 */
public interface Push {
  /**
   * Begins the push of a task.
   *
   * @param launch where and when it starts
   * @param type the task
   * @return the push
   */
  static Push task(Launch launch, TaskType type) {
    return Target.of(launch).begin(type);
  }

  /**
   * Begins the push of a graph. Its resources are only checked: its tasks declare them.
   *
   * @param launch where and when its tasks start
   * @param type the graph
   * @return the push
   */
  static Push graph(Launch launch, GraphType type) {
    return Target.of(launch).begin(type);
  }

  /**
   * {@return an empty list, which lasts as long as a graph that is pushed with a launch}
   *
   * @param launch the launch, which is not used up
   */
  static Elements elements(Launch launch) {
    return Target.of(launch).newElements();
  }

  /**
   * Pushes a task that has no argument and names no future and no resource.
   *
   * @param launch where and when it starts
   * @param type the task
   * @return its handle
   */
  static TaskHandle small(Launch launch, TaskType type) {
    return Target.of(launch).submit(type, null, 0, null, 0);
  }

  /**
   * Pushes a task that has one argument and names no future and no resource.
   *
   * @param launch where and when it starts
   * @param type the task
   * @param first the argument for slot 0
   * @return its handle
   */
  static TaskHandle small(Launch launch, TaskType type, @Nullable Object first) {
    return Target.of(launch).submit(type, first, 0, null, 0);
  }

  /**
   * Pushes a task that has one argument and names no future and no resource.
   *
   * @param launch where and when it starts
   * @param type the task
   * @param first the argument for slot 0
   * @return its handle
   */
  static TaskHandle small(Launch launch, TaskType type, long first) {
    return Target.of(launch).submit(type, null, first, null, 0);
  }

  /**
   * Pushes a task that has two arguments and names no future and no resource.
   *
   * @param launch where and when it starts
   * @param type the task
   * @param first the argument for slot 0
   * @param second the argument for slot 1
   * @return its handle
   */
  static TaskHandle small(
      Launch launch, TaskType type, @Nullable Object first, @Nullable Object second) {
    return Target.of(launch).submit(type, first, 0, second, 0);
  }

  /**
   * Pushes a task that has two arguments and names no future and no resource.
   *
   * @param launch where and when it starts
   * @param type the task
   * @param first the argument for slot 0
   * @param second the argument for slot 1
   * @return its handle
   */
  static TaskHandle small(Launch launch, TaskType type, @Nullable Object first, long second) {
    return Target.of(launch).submit(type, first, 0, null, second);
  }

  /**
   * Pushes a task that has two arguments and names no future and no resource.
   *
   * @param launch where and when it starts
   * @param type the task
   * @param first the argument for slot 0
   * @param second the argument for slot 1
   * @return its handle
   */
  static TaskHandle small(Launch launch, TaskType type, long first, @Nullable Object second) {
    return Target.of(launch).submit(type, null, first, second, 0);
  }

  /**
   * Pushes a task that has two arguments and names no future and no resource.
   *
   * @param launch where and when it starts
   * @param type the task
   * @param first the argument for slot 0
   * @param second the argument for slot 1
   * @return its handle
   */
  static TaskHandle small(Launch launch, TaskType type, long first, long second) {
    return Target.of(launch).submit(type, null, first, null, second);
  }

  /**
   * {@return an argument as its slot holds it}
   *
   * @param value the argument
   */
  static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }

  /**
   * {@return an argument as its slot holds it}
   *
   * @param value the argument
   */
  static long bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  /**
   * {@return an argument as its slot holds it}
   *
   * @param value the argument
   */
  static long bits(boolean value) {
    return value ? 1 : 0;
  }

  /**
   * Stores an argument in the next slot. A future is sealed, but not waited for.
   *
   * @param value the argument
   * @return this push
   */
  Push argument(@Nullable Object value);

  /**
   * Stores an argument in the next slot.
   *
   * @param value the argument
   * @return this push
   */
  Push argument(long value);

  /**
   * Stores an argument in the next slot.
   *
   * @param value the argument
   * @return this push
   */
  default Push argument(int value) {
    return argument((long) value);
  }

  /**
   * Stores an argument in the next slot.
   *
   * @param value the argument
   * @return this push
   */
  default Push argument(double value) {
    return argument(bits(value));
  }

  /**
   * Stores an argument in the next slot.
   *
   * @param value the argument
   * @return this push
   */
  default Push argument(float value) {
    return argument(bits(value));
  }

  /**
   * Stores an argument in the next slot.
   *
   * @param value the argument
   * @return this push
   */
  default Push argument(boolean value) {
    return argument(bits(value));
  }

  /**
   * Stores a resource that the task reads in the next slot.
   *
   * @param resource the resource
   * @return this push
   */
  Push readResource(Object resource);

  /**
   * Stores a resource that the task writes in the next slot.
   *
   * @param resource the resource
   * @return this push
   */
  Push writeResource(Object resource);

  /**
   * Declares a class as a resource that the task reads. Takes no slot.
   *
   * @param type the resource
   * @return this push
   */
  Push readType(Class<?> type);

  /**
   * Declares a class as a resource that the task writes. Takes no slot.
   *
   * @param type the resource
   * @return this push
   */
  Push writeType(Class<?> type);

  /**
   * Stores a future that the task reads, or an input of a graph, in the next slot.
   *
   * @param future the future
   * @param payload how to build an empty payload if nothing writes it, or null
   * @param <T> the type of the payload
   * @return this push
   */
  <T extends @Nullable Object> Push readFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload);

  /**
   * Stores a future that the task fills in place, or an output of a graph, in the next slot.
   *
   * @param future the future
   * @param payload how to build its payload; null only for an output
   * @param <T> the type of the payload
   * @return this push
   */
  <T extends @Nullable Object> Push writeFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload);

  /**
   * Stores an output of a graph that one of its tasks returns in the next slot.
   *
   * @param future the future, which must have no payload and no writer yet
   * @return this push
   */
  Push resultFuture(TaskFuture<?> future);

  /**
   * Stores a future that the task fills a part of in the next slot.
   *
   * @param future the future
   * @param payload how to build its payload and the parts
   * @param merger how to fold a part in
   * @param <T> the type of the payload
   * @return this push
   */
  <T> Push mergeFuture(TaskFuture<T> future, PayloadType<T> payload, Merger<T> merger);

  /**
   * Counts the task as a writer of a future. Takes no slot.
   *
   * @param future the future
   * @return this push
   */
  Push signalFuture(TaskFuture<?> future);

  /**
   * Starts the task after every writer of a future. Takes no slot.
   *
   * @param future the future
   * @return this push
   */
  Push afterFuture(TaskFuture<?> future);

  /**
   * Sets the count of a parallel for. Takes no slot.
   *
   * @param count the number of indices
   * @return this push
   */
  Push count(int count);

  /**
   * Switches the task off unless a condition holds: its body does not run, and its resources, which
   * may then be null, are not declared. Takes no slot.
   *
   * @param condition whether it runs
   * @return this push
   */
  Push runIf(boolean condition);

  /**
   * Pushes the task or graph.
   *
   * @return its handle
   */
  TaskHandle submit();

  /**
   * Pushes a task that sets a result.
   *
   * @param result the type of its future
   * @param <F> the class of its future
   * @return the future of the result
   */
  <F extends TaskFuture<?>> F submit(FutureType<?, F> result);
}
