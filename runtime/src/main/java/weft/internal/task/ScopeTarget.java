package weft.internal.task;

import org.jspecify.annotations.Nullable;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Elements;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.Target;
import weft.spi.TaskType;

/**
 * The base class of frames, tasks and fibers. {@link Target}'s methods are protected, so an
 * interface cannot supply them; this turns them into those of {@link Pushable}, which one can.
 */
public abstract class ScopeTarget extends Target implements Pushable {
  @Override
  protected final Push begin(TaskType type) {
    return beginTask(type);
  }

  @Override
  protected final TaskHandle submit(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    return pushSmall(type, first, firstBits, second, secondBits);
  }

  @Override
  protected final Push begin(GraphType type) {
    return beginGraph(type);
  }

  @Override
  protected final Elements newElements() {
    return takeElements();
  }

  @Override
  protected final <F extends TaskFuture<?>> F newFuture(FutureType<?, F> type) {
    return takeFuture(type);
  }

  @Override
  protected final <F extends TaskFuture<?>> F newFuture(
      FutureType<?, F> type, @Nullable Object value) {
    F future = takeFuture(type);
    FutureState.of(future).written = true;
    FutureState.of(future).set(value);
    return future;
  }

  @Override
  protected final <F extends TaskFuture<?>> F newUnboxedFuture(FutureType<?, F> type, long bits) {
    F future = takeFuture(type);
    FutureState.of(future).written = true;
    FutureState.of(future).setBits(bits);
    return future;
  }
}
