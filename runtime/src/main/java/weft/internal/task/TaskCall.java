package weft.internal.task;

import org.jspecify.annotations.Nullable;
import weft.Fiber;
import weft.TaskFuture;
import weft.spi.Call;
import weft.spi.Push;
import weft.spi.TaskType;

/**
 * A task as generated code sees it: its arguments, payloads and result. A reference is kept in the
 * task's {@link Block}, and its slot has its place there.
 */
public abstract class TaskCall extends ScopeTarget implements Call {
  /** So many slots are in the record itself, and any others in the block's words. */
  static final int OWN_SLOTS = 2;

  /** The <em>extras</em> are references that only some tasks have. This is its result's future. */
  public static final int RESULT = 0;

  /** Its own {@link Claims}, or those of the nearest holder above it. */
  public static final int CLAIMS = 1;

  /** The first of its {@link Merge}s. */
  public static final int MERGE = 2;

  static final int EXTRAS = 3;

  public final Block block;

  /** For a task of a plan: its index there. */
  long slot0;

  long slot1;

  /** Where its further slots start in the block's words. A loop has its shape just before. */
  char wordsAt;

  /** Where its type, or its plan's values, and its extras are in the block's references. */
  char typeAt;

  char extrasAt;

  /** Whether its arguments are in a {@link PlanValues}. */
  boolean planned;

  TaskCall(Block block) {
    this.block = block;
  }

  private PlannedCall plannedCall() {
    return ((PlanValues) block.reference(typeAt)).calls[(int) slot0];
  }

  /** What its body is called with: the record itself, unless it is of a plan. */
  public final Call call() {
    return planned ? plannedCall() : this;
  }

  public final TaskType type() {
    return planned ? plannedCall().type : (TaskType) block.reference(typeAt);
  }

  /** Only for a task that is {@link Flags#HELD}. */
  public final Claims claims() {
    Claims own = planned ? plannedCall().claims : null;
    return own != null ? own : (Claims) extra(CLAIMS);
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Typed by the stub.
  public final <T extends @Nullable Object> T reference(int slot) {
    return (T) block.references[(int) longAt(slot)];
  }

  @Override
  public final long longAt(int slot) {
    return slot == 0 ? slot0 : slot == 1 ? slot1 : block.words[wordsAt + slot - OWN_SLOTS];
  }

  public final void setLongAt(int slot, long value) {
    if (slot == 0) {
      slot0 = value;
    } else if (slot == 1) {
      slot1 = value;
    } else {
      block.words[wordsAt + slot - OWN_SLOTS] = value;
    }
  }

  /** Fills a slot whose place was set aside with {@link LocalAllocator#putUnshared}. */
  public final void setReference(int slot, Object value) {
    block.references[(int) longAt(slot)] = value;
  }

  /** A parallel for's number of indices, and its batch size. */
  public final void setLoopShape(int count, int batch) {
    block.words[wordsAt - 1] = (long) count << Integer.SIZE | Integer.toUnsignedLong(batch);
  }

  public final int loopCount() {
    return (int) (block.words[wordsAt - 1] >> Integer.SIZE);
  }

  public final int loopBatch() {
    return (int) block.words[wordsAt - 1];
  }

  public final Object extra(int which) {
    return block.reference(extrasAt + which);
  }

  public final void setExtra(int which, Object value) {
    block.references[extrasAt + which] = value;
  }

  public final FutureState resultFuture() {
    return (FutureState) extra(RESULT);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public final <T extends @Nullable Object> T payload(int slot) {
    return payloadOf(reference(slot), 0);
  }

  /** The payload of a future, or a batch's part of a merge. */
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Typed by the stub.
  public static <T extends @Nullable Object> T payloadOf(Object source, int batch) {
    return (T)
        (source instanceof Merge merge
            ? merge.part(batch)
            : FutureState.of((TaskFuture<?>) source).payload());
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
  public final void result(@Nullable Object value) {
    resultFuture().set(value);
  }

  @Override
  public final void result(long value) {
    resultFuture().setBits(value);
  }

  @Override
  public final void result(double value) {
    result(Push.bits(value));
  }

  @Override
  public final void result(boolean value) {
    result(Push.bits(value));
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
