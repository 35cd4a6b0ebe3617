package weft;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;
import weft.spi.Pooled;

/**
 * The futures of one class in one arena. They go out in the same order each frame and keep their
 * payloads, so a payload that has grown meets the same job again.
 */
final class FuturePool extends WeakPools.Pool {
  private final AtomicInteger taken = new AtomicInteger();
  private volatile TaskFuture<?>[] futures = {};

  FuturePool(Pooled type) {
    super(type);
  }

  TaskFuture<?> take() {
    int index = taken.getAndIncrement();
    TaskFuture<?>[] known = futures;
    return index < known.length ? known[index] : grow(index);
  }

  private synchronized TaskFuture<?> grow(int index) {
    if (index >= futures.length) {
      TaskFuture<?>[] grown = Arrays.copyOf(futures, index + index / 2 + 4);
      for (int i = futures.length; i < grown.length; i++) {
        grown[i] = ((FutureType<?, ?>) type).construct();
      }
      futures = grown;
    }
    return futures[index];
  }

  void forEach(Consumer<FutureState> visitor) {
    TaskFuture<?>[] known = futures;
    for (int i = 0; i < Math.min(taken.get(), known.length); i++) {
      visitor.accept(known[i].state);
    }
  }

  /** Takes all back. Returns the first exception that a payload's reset threw, or null. */
  @Nullable TaskFailedException reset() {
    TaskFailedException first = null;
    int count = Math.min(taken.get(), futures.length);
    for (int i = 0; i < count; i++) {
      try {
        futures[i].state.reset();
      } catch (Throwable thrown) {
        if (first == null) {
          first = new TaskFailedException("reset of " + futures[i], thrown);
        }
      }
    }
    taken.lazySet(0);
    return first;
  }
}
