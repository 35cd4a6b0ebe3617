package weft.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import weft.profile.FrameUsage.Subject;

/** What a frame is compared with. Each figure is a median of its own over the judged frames. */
final class UsualFrame {
  /**
   * What the tasks of one name use in a frame, with 0 for a frame that lacks them.
   *
   * @param frames in how many frames they ran
   */
  record UsualUse(
      int frames, long time, long wallTime, long longestSpan, long runs, long threads) {}

  private record Sample(long time, long wallTime, long longestSpan, long runs, long threads) {}

  final int frames;
  final long duration;

  /** The duration of the longest of them, which is no median. */
  final long longest;

  /** The time of all threads together, in tasks and out of them. */
  final long busy;

  final long idle;

  /** Threads times duration. */
  final long capacity;

  /** The time in which no thread ran a task. */
  final long allIdle;

  private final Map<Subject, UsualUse> uses = new HashMap<>();

  UsualFrame(Timeline timeline, List<FrameProfile> judged) {
    frames = judged.size();
    duration = median(judged, frame -> frame.recorded().duration());
    longest = judged.stream().mapToLong(frame -> frame.recorded().duration()).max().orElse(0);
    busy = median(judged, frame -> frame.idleness().busy());
    idle = median(judged, frame -> frame.idleness().idle());
    capacity = median(judged, frame -> frame.idleness().capacity());
    allIdle = median(judged, frame -> frame.idleness().allIdle());
    Map<Subject, List<Sample>> samples = new HashMap<>();
    for (FrameProfile frame : judged) {
      FrameUsage.of(timeline, frame.recorded())
          .forEach(
              (subject, use) ->
                  samples
                      .computeIfAbsent(subject, key -> new ArrayList<>())
                      .add(
                          new Sample(
                              use.time,
                              use.wallTime(),
                              use.longest.selfTime,
                              use.runs(),
                              use.threads())));
    }
    samples.forEach((subject, all) -> uses.put(subject, usualOf(all)));
  }

  UsualUse of(Subject subject) {
    return uses.getOrDefault(subject, new UsualUse(0, 0, 0, 0, 0, 0));
  }

  private UsualUse usualOf(List<Sample> samples) {
    return new UsualUse(
        samples.size(),
        median(samples, Sample::time),
        median(samples, Sample::wallTime),
        median(samples, Sample::longestSpan),
        median(samples, Sample::runs),
        median(samples, Sample::threads));
  }

  /** Returns the median over all frames, of which those with no sample count as 0. */
  <T> long median(List<T> samples, ToLongFunction<T> figure) {
    long[] values = samples.stream().mapToLong(figure).toArray();
    Arrays.sort(values);
    int index = (frames - 1) / 2 - (frames - values.length);
    return index < 0 || values.length == 0 ? 0 : values[index];
  }
}
