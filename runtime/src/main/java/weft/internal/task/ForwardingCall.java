package weft.internal.task;

import org.jspecify.annotations.Nullable;
import weft.Fiber;
import weft.spi.Call;
import weft.spi.Push;

/** What generated code sees of a task, where its record alone will not do. */
public abstract class ForwardingCall implements Call {
  protected abstract Task task();

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T reference(int slot) {
    return task().call().reference(slot);
  }

  @Override
  public long longAt(int slot) {
    return task().call().longAt(slot);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T payload(int slot) {
    return TaskCall.payloadOf(reference(slot), 0);
  }

  @Override
  public final long payloadAsLong(int slot) {
    return FutureState.of(reference(slot)).bits();
  }

  @Override
  public final double payloadAsDouble(int slot) {
    return Double.longBitsToDouble(payloadAsLong(slot));
  }

  @Override
  public final boolean payloadAsBoolean(int slot) {
    return payloadAsLong(slot) != 0;
  }

  @Override
  public Fiber fiber() {
    return task().fiber();
  }

  @Override
  public int start() {
    return 0;
  }

  @Override
  public int end() {
    return 0;
  }

  @Override
  public final void result(@Nullable Object value) {
    task().result(value);
  }

  @Override
  public void result(long value) {
    task().result(value);
  }

  @Override
  public final void result(double value) {
    result(Push.bits(value));
  }

  @Override
  public final void result(boolean value) {
    result(Push.bits(value));
  }
}
