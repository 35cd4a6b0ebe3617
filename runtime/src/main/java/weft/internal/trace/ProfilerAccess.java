package weft.internal.trace;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets the scheduler's builder reach the {@link Recording} inside a {@code Profiler}, which is in
 * another package and does not show it in its public API.
 */
public final class ProfilerAccess {
  /** Written once, as the class {@code Profiler} is initialised, and so before any profiler is. */
  private static volatile @Nullable Function<Object, Recording> getter;

  private ProfilerAccess() {}

  /**
   * Is called by {@code Profiler} alone.
   *
   * @param recordingOf returns the recording of a profiler
   */
  public static void grant(Function<Object, Recording> recordingOf) {
    getter = recordingOf;
  }

  /**
   * {@return the recording of a profiler, or null for null}
   *
   * @param profiler a {@code weft.profile.Profiler}, which this layer may not name
   */
  public static @Nullable Recording recordingOf(@Nullable Object profiler) {
    return profiler == null ? null : Objects.requireNonNull(getter).apply(profiler);
  }
}
