package weft.profile;

import java.util.ArrayList;
import java.util.List;

/** Writes {@link Capture#summary()}. */
final class Summary {
  private static final int MOST_ROWS = 30;
  private static final int MOST_HOLES = 3;
  private static final int MOST_STEPS = 16;
  private static final int WIDEST_NAME = 48;

  private final StringBuilder out = new StringBuilder();

  private Summary() {}

  static String of(Overview overview) {
    Summary summary = new Summary();
    overview.dropped().ifPresent(summary::line);
    overview.headlines().forEach(summary::line);
    if (!overview.frames.isEmpty()) {
      Advice.of(overview).forEach(advice -> summary.line(advice.text()));
      summary.medianFrame(overview.medianFrame());
      summary.longestFrame(overview);
    }
    summary.table("Task", overview.tasks);
    summary.table("Outside these frames", overview.outside);
    return summary.out.toString();
  }

  private void medianFrame(FrameProfile frame) {
    line("");
    line("The median frame is " + frame + ".");
    List<String> names = frame.criticalPath();
    if (!names.isEmpty()) {
      List<String> steps = new ArrayList<>(names.subList(0, Math.min(names.size(), MOST_STEPS)));
      if (names.size() > MOST_STEPS) {
        steps.add("(" + (names.size() - MOST_STEPS) + " more)");
      }
      String path = String.join(" -> ", steps);
      line("  Critical path, " + Text.millis(frame.longestChain().length()) + " ms: " + path);
    }
    frame.idleness().gaps().stream().limit(MOST_HOLES).forEach(gap -> hole(frame.recorded(), gap));
  }

  private void hole(RecordedFrame frame, Idleness.Gap gap) {
    line(
        Text.format(
            "  Hole of %s ms at %s ms: %s idle, waiting for %s",
            Text.millis(gap.length()),
            Text.millis(gap.start() - frame.start()),
            Text.count(gap.idleThreads(), "thread"),
            gap.waitingFor()));
  }

  private void longestFrame(Overview overview) {
    FrameProfile longest = overview.longestFrame();
    List<Sentence> sentences = overview.explain(longest).sentences();
    if (!sentences.isEmpty()) {
      line("");
      line("The longest frame is " + longest + ".");
      sentences.forEach(sentence -> line("  " + sentence.text()));
    }
  }

  private void table(String title, List<TaskTimes> all) {
    if (all.isEmpty()) {
      return;
    }
    List<TaskTimes> rows = all.subList(0, Math.min(all.size(), MOST_ROWS));
    int width = title.length();
    for (TaskTimes row : rows) {
      width = Math.max(width, Math.min(Text.printable(row.name()).length(), WIDEST_NAME));
    }
    String columns = "%-" + width + "s %7s %10s %10s %10s %15s%s";
    line("");
    line(
        Text.format(
            columns, title, "Count", "Total ms", "Median us", "p99 us", "Idle behind ms", ""));
    for (TaskTimes row : rows) {
      line(
          Text.format(
              columns,
              Text.printable(row.name()),
              row.count(),
              Text.millis(row.total()),
              Text.micros(row.median()),
              Text.micros(row.p99()),
              Text.millis(row.idleBehind()),
              note(row.failed(), "failed") + note(row.skipped(), "skipped")));
    }
    if (all.size() > rows.size()) {
      line("and " + Text.count(all.size() - rows.size(), "more name") + ": see the HTML report");
    }
  }

  private static String note(long count, String what) {
    return count == 0 ? "" : "  " + count + " " + what;
  }

  private void line(String text) {
    out.append(Text.printable(text)).append('\n');
  }
}
