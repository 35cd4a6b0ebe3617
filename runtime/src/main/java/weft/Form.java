package weft;

import org.jspecify.annotations.Nullable;
import weft.Uses.Role;
import weft.spi.FutureType;
import weft.spi.Merger;
import weft.spi.PayloadType;
import weft.spi.Push;

/**
 * The part of a task's record that generated code fills in. Arguments go straight into their slots;
 * whatever needs checking or wiring is noted in the push's {@link Draft}.
 */
abstract class Form extends Operands implements Push {
  /** How many slots are filled. */
  short filled;

  Form(Block block) {
    super(block);
  }

  final void put(long value) {
    setLongAt(filled++, value);
  }

  final void putReference(@Nullable Object value) {
    Lane lane = block.lane();
    put(Draft.mayBeDependency(value) ? lane.append(value) : lane.keep(value));
  }

  private Draft draft() {
    return block.lane().draftOf(scope());
  }

  @Override
  public final Push argument(@Nullable Object value) {
    putReference(value);
    if (Draft.mayBeDependency(value)) {
      draft().noteArgument(value);
    }
    return this;
  }

  @Override
  public final Push argument(long value) {
    put(value);
    return this;
  }

  @Override
  public final Push readResource(Object resource) {
    putReference(resource);
    draft().addUse(Role.READ_RESOURCE, resource, true);
    return this;
  }

  @Override
  public final Push writeResource(Object resource) {
    putReference(resource);
    draft().addUse(Role.WRITE_RESOURCE, resource, true);
    return this;
  }

  @Override
  public final <T extends @Nullable Object> Push readFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    putReference(future);
    if (!waitsShortWay(future)) {
      use(Role.READ, future).payload = payload;
    }
    return this;
  }

  @Override
  public final <T extends @Nullable Object> Push writeFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    putReference(future);
    use(Role.WRITE, future).payload = payload;
    return this;
  }

  @Override
  public final Push resultFuture(TaskFuture<?> future) {
    putReference(future);
    use(Role.RESULT, future);
    return this;
  }

  @Override
  public final <T> Push mergeFuture(
      TaskFuture<T> future, PayloadType<T> payload, Merger<T> merger) {
    Uses.Use use = use(Role.MERGE, future);
    use.payload = payload;
    use.merger = merger;
    // Any object that no argument can equal keeps the place until the push is admitted.
    use.referenceAt = block.lane().append(use);
    put(use.referenceAt);
    return this;
  }

  @Override
  public final Push signalFuture(TaskFuture<?> future) {
    use(Role.SIGNAL, future);
    return this;
  }

  @Override
  public final Push afterFuture(TaskFuture<?> future) {
    if (!waitsShortWay(future)) {
      use(Role.AFTER, future);
    }
    return this;
  }

  /** A future of this frame that is sealed and written leaves nothing to check: it is one task. */
  private boolean waitsShortWay(@Nullable TaskFuture<?> future) {
    Node node = scope();
    Node gate = future == null ? null : future.state.finalGateIn(block.frame);
    return gate != null && !node.is(Node.DRAFTED) && node.addDependency(gate.id << 1);
  }

  private Uses.Use use(Role role, @Nullable TaskFuture<?> future) {
    return draft().addUse(role, future == null ? null : future.state, true);
  }

  @Override
  public final Push count(int count) {
    draft().setCount(count);
    return this;
  }

  @Override
  public final TaskHandle submit() {
    Node node = scope();
    if (!block.lane().submitShortWay(node)) {
      draft().submit(node);
    }
    return node;
  }

  @Override
  public final <F extends TaskFuture<?>> F submit(FutureType<?, F> result) {
    F future = block.lane().submitShortWay(scope(), result);
    return future != null ? future : draft().submit(scope(), result);
  }
}
