package weft.trace;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import weft.profile.Profiler;

/** What a scheduler reports to. It passes events to a profiler, if there is one. */
public final class Tracer {
  private static volatile @Nullable Function<Profiler, Recording> recordingOf;

  private final @Nullable Recording recording;

  /**
   * Makes the tracer of one scheduler.
   *
   * @param profiler its profiler, if it has one
   * @throws IllegalStateException if the profiler already serves a scheduler
   */
  public Tracer(@Nullable Profiler profiler) {
    recording = profiler == null ? null : Objects.requireNonNull(recordingOf).apply(profiler);
    if (recording != null) {
      recording.attach();
    }
  }

  /**
   * Lets this package reach a profiler's recording, which its public API does not show.
   *
   * @param accessor given by {@link Profiler} as it is initialised
   */
  public static void reachRecordingsBy(Function<Profiler, Recording> accessor) {
    recordingOf = accessor;
  }

  boolean isEnabled() {
    return recording != null && recording.isEnabled();
  }

  /**
   * Names a queue that runs one task at a time.
   *
   * @param name the queue
   */
  public void serialQueue(String name) {
    if (recording != null) {
      recording.serialQueue(name);
    }
  }

  /**
   * {@return the track of a new seat at the scheduler}
   *
   * @param threadName the first thread to take the seat
   * @param sharesWork false for the thread of a dedicated queue
   */
  public Track track(String threadName, boolean sharesWork) {
    return new Track(this, recording == null ? null : recording.newLane(threadName, sharesWork));
  }

  /**
   * Reports that a frame begins, before any of its tasks does.
   *
   * @param frame its number
   * @param detached whether it came from {@code detached()} or {@code execute}
   */
  public void frameBegan(int frame, boolean detached) {
    if (recording != null && !detached) {
      recording.frameBegan(frame);
    }
  }

  /**
   * Reports that a frame that is not detached has finished. All its events happen-before this.
   *
   * @param frame its number
   * @param threads the threads that shared work, the caller included
   */
  public void frameEnded(int frame, int threads) {
    if (recording != null) {
      recording.frameEnded(frame, threads);
    }
  }
}
