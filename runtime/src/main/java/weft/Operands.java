package weft;

import org.jspecify.annotations.Nullable;
import weft.spi.Call;

/** The part of a task's record that generated code reads: its arguments, payloads and result. */
abstract class Operands extends Pusher implements Call {
  /** So many slots are in the record itself, and any others in the block's words. */
  static final int OWN_SLOTS = 2;

  /** The extras: the future of its result, its holding, and its first merge. */
  static final int RESULT = 0;

  static final int HOLDING = 1;
  static final int MERGE = 2;
  static final int EXTRAS = 3;

  final Block block;
  private long slot0;
  private long slot1;

  /** Where its further slots start in the block's words. */
  short at;

  /** Where its extras start in the block's references, if it has any. */
  short extrasAt;

  Operands(Block block) {
    this.block = block;
  }

  @Override
  public abstract Node scope();

  @Override
  public final long longAt(int slot) {
    return slot == 0 ? slot0 : slot == 1 ? slot1 : block.words[at + slot - OWN_SLOTS];
  }

  final void setLongAt(int slot, long value) {
    if (slot == 0) {
      slot0 = value;
    } else if (slot == 1) {
      slot1 = value;
    } else {
      block.words[at + slot - OWN_SLOTS] = value;
    }
  }

  final Object extra(int which) {
    return block.reference(extrasAt + which);
  }

  final void setExtra(int which, Object value) {
    block.references[extrasAt + which] = value;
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
    ((FutureState) extra(RESULT)).set(value);
  }

  @Override
  public final void result(long value) {
    ((FutureState) extra(RESULT)).setBits(value);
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
