package weft.spi;

import org.jspecify.annotations.Nullable;

/**
 * How to build, and perhaps reuse, a payload or a scratch object. Kept as a constant.
 *
 * @param <T> the type of the object
 */
public final class PayloadType<T extends @Nullable Object> extends Pooled {
  private final Constructor<T> constructor;
  private final @Nullable Reset<T> reset;

  /**
   * Describes a type.
   *
   * @param constructor builds an empty object
   * @param reset empties a used one, or null if each use needs a new one
   */
  public PayloadType(Constructor<T> constructor, @Nullable Reset<T> reset) {
    this.constructor = constructor;
    this.reset = reset;
  }

  /** {@return what builds an empty object} */
  public Constructor<T> constructor() {
    return constructor;
  }

  /** {@return what empties a used object, or null if the type is not pooled} */
  public @Nullable Reset<T> reset() {
    return reset;
  }

  /**
   * Builds an empty object.
   *
   * @param <T> its type
   */
  @FunctionalInterface
  public interface Constructor<T extends @Nullable Object> {
    /**
     * {@return a new, empty object}
     *
     * @throws Throwable whatever the user's constructor throws
     */
    T construct() throws Throwable;
  }

  /**
   * Empties a used object.
   *
   * @param <T> its type
   */
  @FunctionalInterface
  public interface Reset<T extends @Nullable Object> {
    /**
     * Empties an object.
     *
     * @param used the object
     * @throws Throwable whatever the user's method throws
     */
    void reset(T used) throws Throwable;
  }
}
