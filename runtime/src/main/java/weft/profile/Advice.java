package weft.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One sentence or two on where to start tuning.
 *
 * @param before the text up to the task's name
 * @param task the name, which the report makes a link; null if no task is to blame
 * @param after the rest
 */
record Advice(String before, @Nullable String task, String after) {
  /** Idle time below this share of all threads' time is not worth a programmer's. */
  private static final double WORTH_SHARE = 0.02;

  /** Returns the advice for a capture, that which would gain most first. */
  static List<Advice> of(Overview overview) {
    if (overview.judged.stream().noneMatch(frame -> frame.recorded().isWhole())) {
      return List.of();
    }
    double worth = WORTH_SHARE * overview.capacity;
    List<TaskTimes> all =
        Stream.concat(overview.tasks.stream(), overview.outside.stream()).toList();
    Optional<TaskTimes> worst =
        all.stream()
            .max(Comparator.comparingLong(TaskTimes::idleBehind))
            .filter(row -> row.idleBehind() > worth);
    long behindTasks = all.stream().mapToLong(TaskTimes::idleBehind).sum();
    long behindNothing = overview.idle - behindTasks;

    List<Advice> advice = new ArrayList<>();
    worst.ifPresent(row -> advice.add(split(overview, row)));
    if (behindNothing > worth && behindNothing > worst.map(TaskTimes::idleBehind).orElse(0L)) {
      String text =
          "Threads idle for "
              + amount(overview, behindNothing)
              + ", behind no task. That is code outside tasks, a wait for something outside Weft,"
              + " or the cost of scheduling tiny tasks.";
      advice.add(0, new Advice(text, null, ""));
    }
    if (worst.isEmpty()) {
      busiest(overview).ifPresent(advice::add);
    }
    return advice;
  }

  private static Advice split(Overview overview, TaskTimes row) {
    String remedy = "Split it, or let other work run beside it.";
    if (overview.timeline.isSerial(row.queue())) {
      remedy =
          "Move work out of it and off the queue " + row.queue() + ", or run other work beside it.";
    } else if (row.isLoop()) {
      remedy = "Give it smaller batches, or let other work run beside it.";
    }
    String cost = ": threads idle for " + amount(overview, row.idleBehind()) + ", until it ends. ";
    return new Advice("Start with ", row.name(), cost + remedy);
  }

  private static Optional<Advice> busiest(Overview overview) {
    long work = overview.tasks.stream().mapToLong(TaskTimes::total).sum();
    return overview.tasks.stream()
        .max(Comparator.comparingLong(TaskTimes::total))
        .filter(row -> row.total() > 0)
        .map(
            row ->
                new Advice(
                    "No task keeps threads waiting for long. The most work is in ",
                    row.name(),
                    Text.format(": %.0f%% of it.", 100.0 * row.total() / work)));
  }

  private static String amount(Overview overview, long idle) {
    return Text.format(
        "%s ms a frame, %.0f%% of their time",
        Text.millis(idle / overview.judged.size()), 100.0 * idle / overview.capacity);
  }

  String text() {
    return before + (task == null ? "" : task) + after;
  }
}
