package weft;

import org.jspecify.annotations.Nullable;
import weft.internal.push.Futures;
import weft.internal.task.FutureState;

/**
 * A value that tasks write and other tasks read. The generated {@code Future_X} classes extend it.
 *
 * @param <T> the type of the payload
 */
public abstract non-sealed class TaskFuture<T extends @Nullable Object> implements Dependency {
  static {
    FutureState.reachBy(future -> future.state);
  }

  private final FutureState state = new FutureState();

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
    return (T) Futures.finished(state).payload();
  }

  @Override
  public final boolean isDone() {
    return Futures.isDone(state);
  }

  /**
   * Cancels the detached task that returns this, as {@link TaskHandle#cancel} does.
   *
   * @throws DependencyException if it is not the result of a push to {@code detached()}
   */
  public final void cancel() {
    Futures.cancel(state);
  }

  /** {@return a payload of an integral type, unboxed, as {@link #get} would} */
  protected final long longValue() {
    return Futures.finished(state).bits();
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
    return state.toString();
  }
}
