package weft.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import weft.Launch;
import weft.TaskFuture;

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
   * Begins the push of a graph.
   *
   * @param type the graph
   * @return the push
   */
  protected abstract Push begin(GraphType type);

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
