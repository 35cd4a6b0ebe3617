package weft.profile;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The figures for a whole capture, which the summary and the report share. */
final class Overview {
  private static final int[] CORES = {4, 8, 16};

  final Timeline timeline;
  final List<FrameProfile> frames;

  /** The frames that lost no event, since what was dropped looks like a hole; all, if none is. */
  final List<FrameProfile> judged;

  /** The tasks of the frames. */
  final List<TaskTimes> tasks;

  /** The tasks of no frame. */
  final List<TaskTimes> outside;

  /** The idle time of all threads in the judged frames. */
  private final long idle;

  /** Threads times duration, over the judged frames. */
  private final long capacity;

  final UsualFrame usual;

  Overview(Timeline timeline, List<FrameProfile> frames) {
    this.timeline = timeline;
    this.frames = frames;
    List<FrameProfile> whole =
        frames.stream().filter(frame -> frame.recorded().isWhole()).collect(toList());
    judged = whole.isEmpty() ? frames : whole;
    Map<RecordedTask, Long> idleBehind = new HashMap<>();
    List<RecordedTask> inside = new ArrayList<>();
    frames.forEach(frame -> inside.addAll(frame.recorded().tasks()));
    for (FrameProfile frame : judged) {
      for (Idleness.Gap gap : frame.idleness().gaps()) {
        Span blamed = gap.blamed();
        if (blamed != null) {
          idleBehind.merge(blamed.task, gap.idleTime(), Long::sum);
        }
      }
    }
    idle = judged.stream().mapToLong(frame -> frame.idleness().idle()).sum();
    capacity = judged.stream().mapToLong(frame -> frame.idleness().capacity()).sum();
    tasks = TaskTimes.of(inside, idleBehind);
    outside = TaskTimes.of(timeline.outside(), idleBehind);
    usual = new UsualFrame(timeline, judged);
  }

  Explanation explain(FrameProfile frame) {
    return new Explanation(timeline, usual, frame);
  }

  /** Returns the judged frame of median duration. There must be a frame. */
  FrameProfile medianFrame() {
    return atPercentile(judged, 50);
  }

  /** Returns the longest frame. There must be a frame. */
  FrameProfile longestFrame() {
    return frameAt(100);
  }

  private FrameProfile frameAt(int percent) {
    return atPercentile(frames, percent);
  }

  private static FrameProfile atPercentile(List<FrameProfile> frames, int percent) {
    return TaskTimes.percentile(
        frames.stream().sorted(Comparator.comparing(FrameProfile::duration)).collect(toList()),
        percent);
  }

  /** Returns a few sentences on the frames as a whole. */
  List<String> headlines() {
    if (frames.isEmpty()) {
      return List.of("No finished frame was recorded.");
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        Text.format(
            "%s on %s: median %s ms, p99 %s ms, longest %s ms (%s)",
            Text.count(frames.size(), "frame"),
            threads(),
            Text.millis(frameAt(50).recorded().duration()),
            Text.millis(frameAt(99).recorded().duration()),
            Text.millis(longestFrame().recorded().duration()),
            longestFrame().recorded().label()));
    lines.add(Text.format("Utilisation: %.0f%%", 100 * utilisation()));
    speedUps().ifPresent(lines::add);
    return lines;
  }

  /** Returns a warning if events were dropped. */
  Optional<String> dropped() {
    long events = timeline.loss().events();
    if (events == 0) {
      return Optional.empty();
    }
    return Optional.of(
        Text.format(
            "Incomplete: %s (%s) did not fit and were dropped, oldest first. Where they ran, threads"
                + " look idle. %sKeep fewer frames, or push fewer tasks.",
            Text.count(events, "event"),
            Text.count(timeline.loss().spans(), "span"),
            judged.size() == frames.size()
                ? ""
                : "Idle time is judged by the " + Text.count(judged.size(), "whole frame") + ". "));
  }

  String threads() {
    var counts = frames.stream().mapToInt(frame -> frame.recorded().threads()).summaryStatistics();
    String most = Text.count(counts.getMax(), "thread");
    return counts.getMin() == counts.getMax() ? most : counts.getMin() + " to " + most;
  }

  private double utilisation() {
    return new Idleness(List.of(), idle, capacity).utilisation();
  }

  private Optional<String> speedUps() {
    long work = 0;
    long[] durations = new long[CORES.length];
    for (FrameProfile frame : judged) {
      WorkGraph graph = new WorkGraph(frame.recorded());
      work += Replay.work(graph);
      for (int i = 0; i < CORES.length; i++) {
        durations[i] += Replay.duration(graph, timeline, CORES[i]);
      }
    }
    List<String> figures = new ArrayList<>();
    for (int i = 0; i < CORES.length; i++) {
      figures.add(Text.format("%.1fx on %d cores", (double) work / durations[i], CORES[i]));
    }
    String line = "Speed-up over one core (an estimate): " + String.join(", ", figures);
    return work == 0 ? Optional.empty() : Optional.of(line);
  }
}
