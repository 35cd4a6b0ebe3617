package weft;

import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;

/** The class of the futures that the runtime itself makes: with no payload, or for a stage. */
final class Signal<T extends @Nullable Object> extends TaskFuture<T> {
  static final FutureType<Void, Signal<Void>> TYPE =
      new FutureType<>("TaskFuture<Void>", Signal::new, null, null);
  static final FutureType<Void, Signal<Void>> WHEN =
      new FutureType<>("when", Signal::new, null, null);
}
