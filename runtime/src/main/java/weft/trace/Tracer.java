package weft.trace;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import weft.profile.Profiler;

/** What a scheduler reports to. It passes events to a profiler, to JFR, to both or to neither. */
public final class Tracer {
  private static final boolean HAS_JFR = hasJfr();
  private static volatile @Nullable Function<Profiler, Recording> recordingOf;

  private final @Nullable Recording recording;
  private final @Nullable FlightLog flightLog = HAS_JFR ? new FlightLog() : null;

  /** Whether JFR wanted tasks when the latest frame began. */
  private volatile boolean tasksInFlightLog;

  /** All that a task reads while nothing records. */
  private volatile boolean enabled;

  /**
   * Makes the tracer of one scheduler.
   *
   * @param profiler its profiler, if it has one
   * @throws IllegalStateException if the profiler already serves a scheduler
   */
  public Tracer(@Nullable Profiler profiler) {
    recording = profiler == null ? null : Objects.requireNonNull(recordingOf).apply(profiler);
    if (recording != null) {
      recording.attach(this::refresh);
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

  private static boolean hasJfr() {
    try {
      Class.forName("jdk.jfr.FlightRecorder");
      return true;
    } catch (ClassNotFoundException | LinkageError absent) {
      return false;
    }
  }

  /** {@return whether anything wants tasks} A span that has begun must be ended regardless. */
  public boolean isEnabled() {
    return enabled;
  }

  private synchronized void refresh() {
    enabled = tasksInFlightLog || (recording != null && recording.isEnabled());
  }

  boolean logsTasks() {
    return tasksInFlightLog;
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

  /** Asks JFR whether it wants tasks. Called as any frame begins, also a detached one. */
  public void pollFlightRecorder() {
    if (flightLog != null && FlightLog.wantsTasks() != tasksInFlightLog) {
      tasksInFlightLog = FlightLog.wantsTasks();
      refresh();
    }
  }

  /**
   * Reports that a frame that is not detached begins, before any of its tasks does.
   *
   * @param frame its number
   */
  public void frameBegan(int frame) {
    pollFlightRecorder();
    if (flightLog != null) {
      flightLog.frameBegan(frame);
    }
    if (recording != null) {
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
    if (flightLog != null) {
      flightLog.frameEnded(frame, threads);
    }
    if (recording != null) {
      recording.frameEnded(frame, threads);
    }
  }
}
