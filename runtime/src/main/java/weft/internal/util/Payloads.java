package weft.internal.util;

import static java.util.Objects.requireNonNull;

import weft.spi.PayloadType;

/** Calls a payload's constructor and reset. What they throw passes through, checked or not. */
public final class Payloads {
  private Payloads() {}

  public static Object construct(PayloadType<?> type) {
    try {
      return requireNonNull(type.constructor().construct());
    } catch (Throwable thrown) {
      throw Payloads.<RuntimeException>rethrow(thrown);
    }
  }

  @SuppressWarnings("unchecked") // The object was built by that type.
  public static void reset(PayloadType<?> type, Object used) {
    try {
      ((PayloadType.Reset<Object>) requireNonNull(type.reset())).reset(used);
    } catch (Throwable thrown) {
      throw Payloads.<RuntimeException>rethrow(thrown);
    }
  }

  @SuppressWarnings("unchecked")
  private static <E extends Throwable> Error rethrow(Throwable thrown) throws E {
    throw (E) thrown;
  }
}
