package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.Fiber;
import weft.internal.task.Task;
import weft.internal.util.Padded;
import weft.spi.Call;
import weft.spi.Push;

/** What generated code sees of a task, where its record alone will not do. */
public abstract class ForwardingCall extends Padded implements Call {
  protected abstract Task task();

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public final <T extends @Nullable Object> T reference(int slot) {
    return task().reference(slot);
  }

  @Override
  public final long longAt(int slot) {
    return task().longAt(slot);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T payload(int slot) {
    return task().payload(slot);
  }

  @Override
  public final long payloadAsLong(int slot) {
    return task().payloadAsLong(slot);
  }

  @Override
  public final double payloadAsDouble(int slot) {
    return task().payloadAsDouble(slot);
  }

  @Override
  public final boolean payloadAsBoolean(int slot) {
    return task().payloadAsBoolean(slot);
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
