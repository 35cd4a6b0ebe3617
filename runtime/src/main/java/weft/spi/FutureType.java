package weft.spi;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import weft.Scope;
import weft.TaskFuture;

/**
 * One class of future. The generated class keeps it as a constant.
 *
 * @param <T> the type of the payload
 * @param <F> the class of the future
 */
public final class FutureType<T extends @Nullable Object, F extends TaskFuture<T>> extends Pooled {
  private final String name;
  private final Supplier<F> constructor;
  private final @Nullable PayloadType<T> payload;
  private final @Nullable Class<?> primitive;

  /**
   * Describes a class of future.
   *
   * @param name its name in errors
   * @param constructor its constructor
   * @param payload how to build its payload, or null if none can be built
   * @param primitive {@code int.class} for a payload of {@code Integer}, and so on; else null
   */
  public FutureType(
      String name,
      Supplier<F> constructor,
      @Nullable PayloadType<T> payload,
      @Nullable Class<?> primitive) {
    this.name = name;
    this.constructor = constructor;
    this.payload = payload;
    this.primitive = primitive;
  }

  /**
   * Creates a future for tasks to write.
   *
   * @param scope the scope that takes its writers
   * @return the future
   */
  public F create(Scope scope) {
    return Target.of(scope).newFuture(this);
  }

  /**
   * Creates a future that holds a value of the caller's.
   *
   * @param scope the scope that takes its writers
   * @param value the payload
   * @return the future
   */
  public F of(Scope scope, T value) {
    return Target.of(scope).newFuture(this, value);
  }

  /**
   * Creates a future that holds a value of the caller's.
   *
   * @param scope the scope that takes its writers
   * @param value the payload
   * @return the future
   */
  public F ofLong(Scope scope, long value) {
    return Target.of(scope).newUnboxedFuture(this, value);
  }

  /**
   * Creates a future that holds a value of the caller's.
   *
   * @param scope the scope that takes its writers
   * @param value the payload
   * @return the future
   */
  public F ofDouble(Scope scope, double value) {
    return ofLong(scope, Double.doubleToRawLongBits(value));
  }

  /**
   * Creates a future that holds a value of the caller's.
   *
   * @param scope the scope that takes its writers
   * @param value the payload
   * @return the future
   */
  public F ofBoolean(Scope scope, boolean value) {
    return ofLong(scope, value ? 1 : 0);
  }

  /** {@return the name in errors} */
  public String name() {
    return name;
  }

  /** {@return a new instance, which belongs to no scope yet} */
  public F construct() {
    return constructor.get();
  }

  /** {@return how to build a payload, or null if none can be built} */
  public @Nullable PayloadType<T> payload() {
    return payload;
  }

  /** {@return the primitive type of the payload, or null if it has none} */
  public @Nullable Class<?> primitive() {
    return primitive;
  }
}
