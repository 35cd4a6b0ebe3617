package weft;

import org.jspecify.annotations.Nullable;
import weft.spi.Call;

/** The part of a task's record that generated code reads: its arguments, payloads and result. */
abstract class Operands extends Pusher implements Call {
  final Block block;

  /** Where its slots start in the block's words. */
  short at;

  /** Where the future of its result is in the block's references. */
  short resultAt;

  Operands(Block block) {
    this.block = block;
  }

  @Override
  public abstract Node scope();

  @Override
  public final long longAt(int slot) {
    return block.words[at + slot];
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Typed by the stub.
  public final <T extends @Nullable Object> T reference(int slot) {
    return (T) block.references[(int) longAt(slot)];
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public final <T extends @Nullable Object> T payload(int slot) {
    return payload(slot, 0);
  }

  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Typed by the stub.
  final <T extends @Nullable Object> T payload(int slot, int batch) {
    Object source = reference(slot);
    return (T)
        (source instanceof Merge merge
            ? merge.part(batch)
            : ((TaskFuture<?>) source).state.payload());
  }

  @Override
  public final long payloadAsLong(int slot) {
    return this.<TaskFuture<?>>reference(slot).state.bits();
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
  public final void result(@Nullable Object value) {
    ((FutureState) block.reference(resultAt)).set(value);
  }

  @Override
  public final void result(long value) {
    ((FutureState) block.reference(resultAt)).setBits(value);
  }

  @Override
  public final void result(double value) {
    result(Double.doubleToRawLongBits(value));
  }

  @Override
  public final void result(boolean value) {
    result(value ? 1L : 0L);
  }

  @Override
  public final Fiber fiber() {
    throw new IllegalStateException(this + " was not pushed as a fiber");
  }

  @Override
  public final int start() {
    return 0;
  }

  @Override
  public final int end() {
    return 0;
  }
}
