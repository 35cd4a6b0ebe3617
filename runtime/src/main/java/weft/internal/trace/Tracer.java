package weft.internal.trace;

import org.jspecify.annotations.Nullable;

/** What a scheduler reports to. It passes events to a profiler, to JFR, to both or to neither. */
public final class Tracer {

  private final @Nullable Recording recording;
  private final @Nullable JfrEvents jfr = OptionalModules.HAS_JFR ? new JfrEvents() : null;

  /** Whether JFR wanted tasks when the latest frame began. */
  private volatile boolean jfrWantsTasks;

  /** All that a task reads while nothing records. */
  private volatile boolean enabled;

  /**
   * Makes the tracer of one scheduler.
   *
   * @param recording that of its profiler, if it has one
   * @throws IllegalStateException if the profiler already serves a scheduler
   */
  public Tracer(@Nullable Recording recording) {
    this.recording = recording;
    if (recording != null) {
      recording.attach(this::refresh);
    }
  }

  /** {@return whether anything wants tasks} A span that has begun must be ended regardless. */
  public boolean isEnabled() {
    return enabled;
  }

  private synchronized void refresh() {
    enabled = jfrWantsTasks || (recording != null && recording.isEnabled());
  }

  boolean jfrWantsTasks() {
    return jfrWantsTasks;
  }

  /**
   * Describes a queue of the scheduler.
   *
   * @param name the queue
   * @param priority its priority
   * @param serial whether it runs one task at a time
   */
  public void queue(String name, int priority, boolean serial) {
    if (recording != null) {
      recording.addQueue(new QueueInfo(name, priority, serial));
    }
  }

  /**
   * {@return the track of a new thread of the scheduler}
   *
   * @param threadName its name; if threads take turns with the track, that of the first
   * @param sharesWork false for the thread of a dedicated queue
   */
  public Track track(String threadName, boolean sharesWork) {
    return new Track(this, recording == null ? null : recording.newLog(threadName, sharesWork));
  }

  /** Asks JFR whether it wants tasks. Called as any frame begins, also a detached one. */
  public void pollFlightRecorder() {
    if (jfr != null && JfrEvents.wantsTasks() != jfrWantsTasks) {
      jfrWantsTasks = JfrEvents.wantsTasks();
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
    if (jfr != null) {
      jfr.frameBegan(frame);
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
    if (jfr != null) {
      jfr.frameEnded(frame, threads);
    }
    if (recording != null) {
      recording.frameEnded(frame, threads);
    }
  }
}
