package weft.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import weft.Launch;
import weft.TaskFuture;
import weft.TaskHandle;

/**
 * The runtime's side of every {@link Launch}. Only this package calls it. It is a class because a
 * cast to an interface writes, before Java 23, to a cache that all threads share.
 */
public abstract class Target {
  /** For the runtime. */
  protected Target() {}

  /**
   * Finds the runtime behind a launch.
   *
   * @param launch a frame, a scope, or what one of their options returned
   * @return its target
   */
  static Target of(Launch launch) {
    return (Target) Objects.requireNonNull(launch, "launch is null: pass a frame or a scope");
  }

  /**
   * Begins the push of a task.
   *
   * @param type the task
   * @return the push
   */
  protected abstract Push begin(TaskType type);

  /**
   * Pushes a task of at most two arguments. Each is a reference or, if that is null, the bits after
   * it, which must otherwise be 0. A slot of zeros is read as a null reference too.
   *
   * @param type the task
   * @param first the reference for slot 0
   * @param firstBits the primitive for slot 0
   * @param second the reference for slot 1
   * @param secondBits the primitive for slot 1
   * @return its handle
   */
  protected TaskHandle submit(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    Push push = begin(type);
    push = first != null ? push.argument(first) : push.argument(firstBits);
    push = second != null ? push.argument(second) : push.argument(secondBits);
    return push.submit();
  }

  /**
   * Begins the push of a graph.
   *
   * @param type the graph
   * @return the push
   */
  protected abstract Push begin(GraphType type);

  /** {@return an empty list, which lasts as long as a graph that is pushed here} */
  protected Elements newElements() {
    return new Elements();
  }

  /**
   * Creates an empty future.
   *
   * @param type the class of the future
   * @param <F> the class of the future
   * @return the future
   */
  protected abstract <F extends TaskFuture<?>> F newFuture(FutureType<?, F> type);

  /**
   * Creates a future that holds a reference.
   *
   * @param type the class of the future
   * @param value the payload
   * @param <F> the class of the future
   * @return the future
   */
  protected abstract <F extends TaskFuture<?>> F newFuture(
      FutureType<?, F> type, @Nullable Object value);

  /**
   * Creates a future that holds a primitive.
   *
   * @param type the class of the future
   * @param bits the payload as a {@code long}, or the bits of it as a {@code double}
   * @param <F> the class of the future
   * @return the future
   */
  protected abstract <F extends TaskFuture<?>> F newUnboxedFuture(FutureType<?, F> type, long bits);
}
