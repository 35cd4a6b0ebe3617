package weft.internal.task;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.internal.util.HeapReserve;
import weft.internal.util.Payloads;
import weft.internal.util.Pool;
import weft.internal.util.WeakPools;
import weft.spi.FutureType;
import weft.spi.PayloadType;
import weft.spi.Pooled;

/** The objects of one type that an arena lends for a frame: futures, or the runtime's own. */
public final class FramePool extends WeakPools.OfType {
  private final Pool<Object> objects = new Pool<>(this::construct);

  FramePool(Pooled type) {
    super(type);
  }

  private Object construct() {
    return type instanceof FutureType<?, ?> future
        ? future.construct()
        : Payloads.construct((PayloadType<?>) type);
  }

  Object take() {
    return objects.take();
  }

  void forEachFuture(Consumer<FutureState> visitor) {
    for (int i = 0; type instanceof FutureType && i < objects.size(); i++) {
      visitor.accept(FutureState.of((TaskFuture<?>) objects.get(i)));
    }
  }

  /**
   * Takes all back. Returns the first exception that a payload's reset threw, or null.
   *
   * @param renewFutures whether each future is replaced, so that a stale one is always noticed. Its
   *     payload is reused either way.
   */
  @Nullable TaskFailedException reset(boolean renewFutures) {
    TaskFailedException first = null;
    for (int i = objects.size() - 1; i >= 0; i--) {
      try {
        reset(i, renewFutures);
      } catch (Throwable thrown) {
        HeapReserve.releaseIfFull(thrown);
        first = new TaskFailedException("reset of " + objects.get(i), thrown);
      }
    }
    objects.takeBack();
    return first;
  }

  private void reset(int index, boolean renewFutures) {
    if (type instanceof PayloadType<?> payload) {
      Payloads.reset(payload, objects.get(index));
      return;
    }
    FutureState used = FutureState.of((TaskFuture<?>) objects.get(index));
    if (renewFutures) {
      objects.replace(index, construct());
    }
    used.reset();
    if (renewFutures) {
      FutureState.of((TaskFuture<?>) objects.get(index)).takePayloadsOf(used);
    }
  }
}
