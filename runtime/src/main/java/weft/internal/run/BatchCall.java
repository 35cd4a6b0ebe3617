package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.Scope;
import weft.internal.task.ForwardingCall;
import weft.internal.task.Task;
import weft.internal.task.TaskCall;
import weft.internal.task.TaskTable;
import weft.spi.PayloadType;

/** What generated code sees of one batch of a parallel for. Each thread reuses one. */
final class BatchCall extends ForwardingCall {
  // Keeps what each batch writes off the cache line of whatever was allocated before.
  @SuppressWarnings("unused")
  private long p0, p1, p2, p3, p4, p5, p6, p7;

  /** How many drains it is inside of. */
  final int depth;

  private final TaskRunner runner;
  private final TaskTable tasks;
  private @Nullable BatchCall nested;

  /** Numbers, which neither pay the collector's write barrier nor keep an arena alive. */
  private int loop;

  private int scope;
  private int batch;
  private int start;
  private int end;

  BatchCall(TaskRunner runner, TaskTable tasks, int depth) {
    this.runner = runner;
    this.tasks = tasks;
    this.depth = depth;
  }

  /** The one to use while this one's body drains a queue. */
  BatchCall nested() {
    if (nested == null) {
      nested = new BatchCall(runner, tasks, depth + 1);
    }
    return nested;
  }

  BatchCall of(Task loop, Task scope, int batch, int start, int end) {
    this.loop = loop.id;
    this.scope = scope.id;
    this.batch = batch;
    this.start = start;
    this.end = end;
    return this;
  }

  @Override
  protected Task task() {
    return tasks.get(loop);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T payload(int slot) {
    return TaskCall.payloadOf(reference(slot), batch);
  }

  @Override
  public <T> T scratch(PayloadType<T> type) {
    return runner.scratch(type);
  }

  @Override
  public Scope scope() {
    return tasks.get(scope);
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public int end() {
    return end;
  }

  @Override
  public void failedAt(int index) {
    start = index;
    end = index + 1;
  }

  @Override
  public void result(long value) {
    task().resultFuture().partials().set(batch, value);
  }
}
