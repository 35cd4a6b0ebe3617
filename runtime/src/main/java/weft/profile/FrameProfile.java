package weft.profile;

import static java.util.stream.Collectors.toList;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One finished frame of a {@link Capture}. It is immutable, and any thread may use it. */
public final class FrameProfile {
  private final Timeline timeline;
  private final RecordedFrame frame;

  // Worked out on first use. Two threads may both do so, with equal results.
  private volatile @Nullable Idleness idleness;
  private volatile @Nullable CriticalPath criticalPath;

  FrameProfile(Timeline timeline, RecordedFrame frame) {
    this.timeline = timeline;
    this.frame = frame;
  }

  /** {@return the time from the frame's beginning until it finished} */
  public Duration duration() {
    return Duration.ofNanos(frame.duration());
  }

  /**
   * {@return the time in task bodies divided by threads times duration, from 0 to 1} A thread that
   * runs another frame's task counts as busy. The threads of dedicated queues do not count.
   */
  public double utilisation() {
    return idleness().utilisation();
  }

  /**
   * {@return the names along the frame's longest chain of dependent work, first to last} A parallel
   * for weighs as much as its longest batch.
   */
  public List<String> criticalPath() {
    List<String> names = new ArrayList<>();
    for (Span step : longestChain().steps()) {
      names.add(step.task.name);
    }
    return List.copyOf(names);
  }

  /** {@return the stretches in which threads were idle, longest first} */
  public List<Hole> holes() {
    return List.copyOf(
        idleness().gaps().stream().map(gap -> gap.toHole(frame.start())).collect(toList()));
  }

  /**
   * {@return the graph that really ran, for Graphviz} Tasks are labelled by name, the batches of a
   * parallel for are one node, a dashed edge leads to a child, and the critical path is bold.
   */
  public String dot() {
    return DotGraph.of(frame, longestChain());
  }

  @Override
  public String toString() {
    return frame.label() + " (" + Text.millis(frame.duration()) + " ms)";
  }

  RecordedFrame recorded() {
    return frame;
  }

  Idleness idleness() {
    Idleness known = idleness;
    if (known == null) {
      known = Idleness.of(timeline, frame);
      idleness = known;
    }
    return known;
  }

  CriticalPath longestChain() {
    CriticalPath known = criticalPath;
    if (known == null) {
      known = CriticalPath.of(new WorkGraph(frame));
      criticalPath = known;
    }
    return known;
  }
}
