package weft.profile;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import weft.internal.trace.Outcome;

/**
 * The times of the tasks of one name. A task's time is the sum of its spans, less what ran inside
 * them.
 *
 * @param count the tasks that ran
 * @param idleBehind the idle time of all threads in the holes that are blamed on these tasks
 */
record TaskTimes(
    String name,
    int count,
    long total,
    long median,
    long p99,
    long idleBehind,
    long failed,
    long skipped) {

  /** Returns a row for each name, those that cost most first. */
  static List<TaskTimes> of(List<RecordedTask> tasks, Map<RecordedTask, Long> idleBehind) {
    Map<String, List<RecordedTask>> byName = new TreeMap<>();
    for (RecordedTask task : tasks) {
      if (task.kind == RecordedTask.Kind.TASK) {
        byName.computeIfAbsent(task.name, name -> new ArrayList<>()).add(task);
      }
    }
    return byName.entrySet().stream()
        .map(entry -> row(entry.getKey(), entry.getValue(), idleBehind))
        .sorted(Comparator.comparingLong(row -> -(row.total() + row.idleBehind())))
        .collect(toList());
  }

  private static TaskTimes row(
      String name, List<RecordedTask> tasks, Map<RecordedTask, Long> idleBehind) {
    List<Long> times =
        tasks.stream()
            .filter(task -> !task.spans.isEmpty())
            .map(RecordedTask::selfTime)
            .sorted()
            .collect(toList());
    return new TaskTimes(
        name,
        times.size(),
        times.stream().mapToLong(Long::longValue).sum(),
        times.isEmpty() ? 0 : percentile(times, 50),
        times.isEmpty() ? 0 : percentile(times, 99),
        tasks.stream().mapToLong(task -> idleBehind.getOrDefault(task, 0L)).sum(),
        tasks.stream().filter(task -> task.outcome == Outcome.FAILED).count(),
        tasks.stream().filter(task -> task.outcome == Outcome.SKIPPED).count());
  }

  /** Returns the element of nearest rank in a sorted list that is not empty. */
  static <T> T percentile(List<T> sorted, int percent) {
    return sorted.get((int) (((long) sorted.size() * percent + 99) / 100) - 1);
  }
}
