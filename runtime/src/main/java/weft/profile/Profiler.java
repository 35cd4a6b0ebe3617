package weft.profile;

import java.util.Objects;
import weft.internal.trace.ProfilerAccess;
import weft.internal.trace.Recording;

/**
 * Records what one scheduler runs.
 *
 * <pre>{@code
 * Profiler profiler = Profiler.ring(300);
 * Scheduler scheduler = Scheduler.builder().profiler(profiler).build();
 * // ... run frames ...
 * profiler.capture().writeHtml(Path.of("report.html"));
 * }</pre>
 *
 * <p>Any thread may call any method, also while frames run. Recording allocates nothing once the
 * ring has been filled.
 */
public final class Profiler {
  static {
    ProfilerAccess.grant(profiler -> ((Profiler) profiler).recording);
  }

  private final Recording recording;

  Profiler(Recording recording) {
    this.recording = recording;
  }

  /**
   * Makes a profiler that keeps the last so many finished frames. It starts enabled. Detached work
   * is recorded too, but takes no place in the ring.
   *
   * @param frames how many frames to keep
   * @return a profiler to give to one scheduler's builder
   * @throws IllegalArgumentException if {@code frames} is less than 1
   */
  public static Profiler ring(int frames) {
    if (frames < 1) {
      throw new IllegalArgumentException(
          "A profiler's ring must keep at least 1 frame, but was asked for " + frames + ".");
    }
    return new Profiler(new Recording(frames));
  }

  /**
   * Starts or stops recording. While it is stopped the ring keeps what it has. A frame joins the
   * ring only if recording was on from its start to its end.
   *
   * @param on whether to record
   */
  public void setEnabled(boolean on) {
    recording.setEnabled(on);
  }

  /**
   * Visits the spans of the newest frame in the ring, if there is one, in no set order. It
   * allocates nothing, so an overlay can call it every frame.
   *
   * <p>What other frames and detached tasks ran meanwhile is visited too, cut to the frame, so a
   * gap in a lane is time in which that thread ran no task. Spans nest when a task drains a queue.
   *
   * @param visitor is called on this thread, once for each span
   */
  public void visitLastFrame(SpanVisitor visitor) {
    recording.visitLastFrame(Objects.requireNonNull(visitor, "visitor"), SpanVisitor::span);
  }

  /** {@return an immutable copy of the ring} Running frames do not wait for it. */
  public Capture capture() {
    TimelineBuilder builder = new TimelineBuilder();
    recording.replay(builder);
    return new Capture(builder.build());
  }
}
