package weft;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.spi.PayloadType;

/** The scratch objects that one body is using. */
final class Scratch {
  /** The type, then the object, for each. */
  private @Nullable Object[] inUse = new Object[8];

  private int size;

  boolean isInUse() {
    return size != 0;
  }

  @SuppressWarnings("unchecked") // A pool holds only what its type built.
  <T> T take(PayloadType<T> type, Seat seat) {
    if (type.reset() == null) {
      return (T) Payloads.construct(type);
    }
    if (size == inUse.length) {
      inUse = Arrays.copyOf(inUse, size * 2);
    }
    Object object = seat.scratch.of(type).take();
    inUse[size++] = type;
    inUse[size++] = object;
    return (T) object;
  }

  /** Takes all back. A reset that throws fails the task. */
  @SuppressWarnings("NullAway") // Set by take().
  void giveBack(Seat seat, Node task, int batch) {
    while (size > 0) {
      size -= 2;
      try {
        seat.scratch.of((PayloadType<?>) inUse[size]).giveBack(inUse[size + 1]);
      } catch (Throwable thrown) {
        Failure.record(task, thrown, batch);
      }
      inUse[size] = null;
      inUse[size + 1] = null;
    }
  }
}
