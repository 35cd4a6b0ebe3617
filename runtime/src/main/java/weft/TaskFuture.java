package weft;

import org.jspecify.annotations.Nullable;

/**
 * A value that tasks write and other tasks read. The generated {@code Future_X} classes extend it.
 *
 * @param <T> the type of the payload
 */
public abstract non-sealed class TaskFuture<T extends @Nullable Object> implements Dependency {
  final FutureState state = new FutureState();

  /** For generated classes, whose instances come from a scope. */
  protected TaskFuture() {}

  /**
   * {@return the payload} Never blocks.
   *
   * @throws DependencyException if the future is not done, or its frame is closed
   * @throws TaskFailedException if a writer failed
   * @throws java.util.concurrent.CancellationException if a writer was cancelled
   */
  @SuppressWarnings({"unchecked", "NullAway"}) // Its writers were typed by the stubs.
  public final T get() {
    return (T) state.finished().payload();
  }

  @Override
  public final boolean isDone() {
    return state.isDone();
  }

  /** {@return a payload of an integral type, unboxed, as {@link #get} would} */
  protected final long longValue() {
    return state.finished().bits();
  }

  /** {@return a payload of a floating-point type, unboxed, as {@link #get} would} */
  protected final double doubleValue() {
    return Double.longBitsToDouble(longValue());
  }

  /** {@return a {@code boolean} payload, unboxed, as {@link #get} would} */
  protected final boolean booleanValue() {
    return longValue() != 0;
  }

  @Override
  public final String toString() {
    return state.name();
  }
}
