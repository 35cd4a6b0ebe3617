package weft.spi;

import org.jspecify.annotations.Nullable;
import weft.Fiber;
import weft.Scope;

/** One run of a task, or of one batch of it: its arguments, and what the runtime supplies. */
public interface Call extends Arguments {
  /**
   * {@return the payload of a future that the task reads or fills, or its own part of a merged one}
   *
   * @param slot the slot, counted from 0 in the order of the push
   * @param <T> its type
   */
  @SuppressWarnings("TypeParameterUnusedInFormals") // Spares generated code an unchecked cast.
  <T extends @Nullable Object> T payload(int slot);

  /**
   * {@return the unboxed payload of a future of an integral type}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  long payloadAsLong(int slot);

  /**
   * {@return the unboxed payload of a future of a floating-point type}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  double payloadAsDouble(int slot);

  /**
   * {@return the unboxed payload of a future of {@code boolean}}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  boolean payloadAsBoolean(int slot);

  /**
   * {@return an empty object that is this call's alone, and is taken back when it returns}
   *
   * @param type how to build and reset it
   * @param <T> its type
   */
  <T> T scratch(PayloadType<T> type);

  /** {@return the scope of this task or batch} */
  Scope scope();

  /** {@return this task as a fiber} */
  Fiber fiber();

  /** {@return the first index of this batch} */
  int start();

  /** {@return the index after the last of this batch} */
  int end();

  /**
   * Says, for the failure's message, at which index this batch is about to throw.
   *
   * @param index the index
   */
  default void failedAt(int index) {}

  /**
   * Sets the payload of the future that the push returned.
   *
   * @param value a reference
   */
  void result(@Nullable Object value);

  /**
   * Sets the payload of the future that the push returned.
   *
   * @param value a value of an integral type
   */
  void result(long value);

  /**
   * Sets the payload of the future that the push returned.
   *
   * @param value a value of a floating-point type
   */
  void result(double value);

  /**
   * Sets the payload of the future that the push returned.
   *
   * @param value a truth value
   */
  void result(boolean value);
}
