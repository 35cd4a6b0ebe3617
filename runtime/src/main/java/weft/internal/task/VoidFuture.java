package weft.internal.task;

import org.jspecify.annotations.Nullable;
import weft.TaskFuture;
import weft.spi.FutureType;

/** The class of the futures that the runtime itself makes: with no payload, or for a stage. */
public final class VoidFuture<T extends @Nullable Object> extends TaskFuture<T> {
  public static final FutureType<Void, VoidFuture<Void>> TYPE =
      new FutureType<>("TaskFuture<Void>", VoidFuture::new, null, null);

  public static final FutureType<Void, VoidFuture<Void>> WHEN =
      new FutureType<>("when", VoidFuture::new, null, null);
}
