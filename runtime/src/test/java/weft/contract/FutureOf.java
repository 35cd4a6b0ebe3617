package weft.contract;

import org.jspecify.annotations.Nullable;
import weft.Scope;
import weft.TaskFuture;
import weft.spi.FutureType;
import weft.spi.PayloadType;

/** A future of any payload, as the processor would write one for each. */
final class FutureOf<T> extends TaskFuture<T> {
  static final FutureType<Numbers, FutureOf<Numbers>> NUMBERS =
      type("Future_Numbers", Numbers.TYPE);
  static final FutureType<String, FutureOf<String>> STRING = type("Future_String", null);
  static final FutureType<Integer, FutureOf<Integer>> INT = unboxed(int.class);
  static final FutureType<Float, FutureOf<Float>> FLOAT = unboxed(float.class);
  static final FutureType<Boolean, FutureOf<Boolean>> BOOLEAN = unboxed(boolean.class);

  static <T> FutureType<T, FutureOf<T>> type(String name, @Nullable PayloadType<T> payload) {
    return new FutureType<>(name, FutureOf::new, payload, null);
  }

  static <T> FutureType<T, FutureOf<T>> unboxed(Class<T> primitive) {
    return new FutureType<>("Future_" + primitive.getName(), FutureOf::new, null, primitive);
  }

  static TaskFuture<Numbers> numbers(Scope scope) {
    return NUMBERS.create(scope);
  }

  long asLong() {
    return longValue();
  }

  double asDouble() {
    return doubleValue();
  }

  boolean asBoolean() {
    return booleanValue();
  }
}
