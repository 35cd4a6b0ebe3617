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

/** What generated code asks of a scope. The package {@code push} implements it. */
public interface Pushable {
  Push beginTask(TaskType type);

  /** As {@link Target#submit} describes it. */
  TaskHandle pushSmall(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits);

  Push beginGraph(GraphType type);

  <F extends TaskFuture<?>> F takeFuture(FutureType<?, F> type);

  Elements takeElements();
}
