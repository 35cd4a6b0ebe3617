package weft.spi;

import org.jspecify.annotations.Nullable;

/** The values that a {@link Push} stored. */
public interface Arguments {
  /**
   * {@return a reference argument or a resource; in a graph, also an input or output}
   *
   * @param slot the slot, counted from 0 in the order of the push
   * @param <T> its type
   */
  @SuppressWarnings("TypeParameterUnusedInFormals") // Spares generated code an unchecked cast.
  <T extends @Nullable Object> T reference(int slot);

  /**
   * {@return an argument of an integral type}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  long longAt(int slot);

  /**
   * {@return an {@code int} argument, or one to narrow to a smaller type}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  default int intAt(int slot) {
    return (int) longAt(slot);
  }

  /**
   * {@return a {@code double} argument}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  default double doubleAt(int slot) {
    return Double.longBitsToDouble(longAt(slot));
  }

  /**
   * {@return a {@code float} argument}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  default float floatAt(int slot) {
    return Float.intBitsToFloat(intAt(slot));
  }

  /**
   * {@return a {@code boolean} argument}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  default boolean booleanAt(int slot) {
    return longAt(slot) != 0;
  }
}
