package weft.internal.task;

import weft.TaskFuture;
import weft.spi.Elements;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.TaskType;

/** What generated code asks of a scope. The package {@code push} implements it. */
public interface Pushable {
  Push beginTask(TaskType type);

  Push beginGraph(GraphType type);

  <F extends TaskFuture<?>> F takeFuture(FutureType<?, F> type);

  Elements takeElements();
}
