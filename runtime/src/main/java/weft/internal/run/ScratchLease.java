package weft.internal.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.internal.task.Failures;
import weft.internal.task.Task;
import weft.internal.util.Padded;
import weft.internal.util.Payloads;
import weft.spi.PayloadType;

/** The scratch objects that a body is using, after those of the bodies that it runs inside of. */
public final class ScratchLease extends Padded {
  /** The type, then the object, for each. */
  private @Nullable Object[] inUse = new Object[8];

  private int size;

  int size() {
    return size;
  }

  @SuppressWarnings("unchecked") // A pool holds only what its type built.
  public <T> T take(PayloadType<T> type, ThreadContext context) {
    if (type.reset() == null) {
      return (T) Payloads.construct(type);
    }
    if (size == inUse.length) {
      inUse = Arrays.copyOf(inUse, size * 2);
    }
    Object object = context.scratchPools.of(type).take();
    inUse[size++] = type;
    inUse[size++] = object;
    return (T) object;
  }

  /** Takes back all that was taken since it had a size. A reset that throws fails the task. */
  @SuppressWarnings("NullAway") // Set by take().
  public void giveBack(int sizeBefore, ThreadContext context, Task task, int batch) {
    while (size > sizeBefore) {
      size -= 2;
      try {
        context.scratchPools.of((PayloadType<?>) inUse[size]).giveBack(inUse[size + 1]);
      } catch (Throwable thrown) {
        Failures.record(task, thrown, batch, 0, 0);
      }
      inUse[size] = null;
      inUse[size + 1] = null;
    }
  }
}
