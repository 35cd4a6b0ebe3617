package weft.profile;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import weft.profile.CriticalPath.ResourceLink;

/** Says where to start tuning the frames as a whole. */
final class Advice {
  /** A gain below this share of the frame is not worth a programmer's time. */
  private static final double WORTH_SHARE = 0.02;

  /** The least share of the critical path that a resource must add to it to be named. */
  private static final double CONFLICT_SHARE = 0.05;

  /** Each costs a walk of the frame's graph. */
  private static final int MOST_CONFLICTS_TRIED = 32;

  /** A piece of advice, and the idle time that it is about. */
  private record Finding(long idle, Sentence sentence) {}

  private final Overview overview;

  // Each hole's idle time goes to one of these three.
  private final Map<String, Long> idleBehindTask = new TreeMap<>();
  private final Map<String, Long> idleBesideBatches = new TreeMap<>();
  private long idleBehindNothing;

  /** For each name, a span that a hole is blamed on. */
  private final Map<String, Span> blamedSpans = new HashMap<>();

  private Advice(Overview overview) {
    this.overview = overview;
    overview.judged.forEach(frame -> frame.idleness().gaps().forEach(this::blame));
  }

  /** Returns the advice for a capture, that about the most idle time first. */
  static List<Sentence> of(Overview overview) {
    if (overview.judged.stream().noneMatch(frame -> frame.recorded().isWhole())) {
      return List.of();
    }
    return new Advice(overview).sentences();
  }

  private void blame(Idleness.Gap gap) {
    RecordedTask loop = gap.loopWithBatchesLeft();
    Span blamed = gap.blamed();
    if (loop != null && !overview.timeline.isSerial(loop.queue)) {
      idleBesideBatches.merge(loop.name, gap.idleTime(), Long::sum);
    } else if (blamed != null) {
      idleBehindTask.merge(blamed.task.name, gap.idleTime(), Long::sum);
      blamedSpans.put(blamed.task.name, blamed);
    } else {
      idleBehindNothing += gap.idleTime();
    }
  }

  private List<Sentence> sentences() {
    Optional<Finding> task = worst(idleBehindTask).map(this::taskToSplit);
    List<Finding> findings = new ArrayList<>();
    task.ifPresent(findings::add);
    worst(idleBesideBatches).map(this::loopNotJoined).ifPresent(findings::add);
    if (isWorthIt(idleBehindNothing) && idleBehindNothing > task.map(Finding::idle).orElse(0L)) {
      findings.add(timeOutsideTasks());
    }
    findings.sort(Comparator.comparingLong(finding -> -finding.idle()));
    List<Sentence> sentences = new ArrayList<>();
    findings.forEach(finding -> sentences.add(finding.sentence()));
    if (!task.isPresent()) {
      String lead = findings.isEmpty() ? "No task keeps threads waiting for long. " : "";
      busiest(lead).ifPresent(sentences::add);
    }
    worstConflict(overview.medianFrame()).ifPresent(sentences::add);
    return sentences;
  }

  private boolean isWorthIt(long idle) {
    return idle > WORTH_SHARE * overview.capacity;
  }

  private Optional<Map.Entry<String, Long>> worst(Map<String, Long> idleByName) {
    return idleByName.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(entry -> isWorthIt(entry.getValue()));
  }

  private Finding taskToSplit(Map.Entry<String, Long> worst) {
    Span span = requireNonNull(blamedSpans.get(worst.getKey()));
    String remedy = "Split it, or let other work run beside it.";
    if (overview.timeline.isSerial(span.queue)) {
      remedy =
          "Move work out of it and off the queue " + span.queue + ", or run other work beside it.";
    } else if (span.task.isLoop()) {
      remedy = "Give it smaller batches, or let other work run beside it.";
    }
    String cost = ": until it ends, threads idle for " + amount(worst.getValue()) + ". ";
    return new Finding(worst.getValue(), Sentence.of("Start with ", worst.getKey(), cost + remedy));
  }

  private Finding loopNotJoined(Map.Entry<String, Long> worst) {
    return new Finding(
        worst.getValue(),
        Sentence.of(
            "Workers join ",
            worst.getKey(),
            " late or never: while it has batches left, threads idle for "
                + amount(worst.getValue())
                + ". Its batch size is not the cause. Check that each thread has a free core."));
  }

  private Finding timeOutsideTasks() {
    return new Finding(
        idleBehindNothing,
        Sentence.of(
            "Threads idle behind no task for "
                + amount(idleBehindNothing)
                + ". That is code outside tasks, a wait for something outside Weft, or the cost of"
                + " waking threads and scheduling tiny tasks."));
  }

  private Optional<Sentence> busiest(String lead) {
    long work = overview.tasks.stream().mapToLong(TaskTimes::total).sum();
    return overview.tasks.stream()
        .max(Comparator.comparingLong(TaskTimes::total))
        .filter(row -> row.total() > 0)
        .map(
            row ->
                Sentence.of(
                    lead + "The most work is in ",
                    row.name(),
                    Text.format(": %.0f%% of it.", 100.0 * row.total() / work)));
  }

  /** Finds the link of the critical path whose removal would shorten it most. */
  private static Optional<Sentence> worstConflict(FrameProfile frame) {
    CriticalPath path = frame.longestChain();
    // Cutting a link gains at most the shorter of the two parts that it joins.
    List<ResourceLink> likeliest =
        path.conflicts().stream()
            .sorted(Comparator.comparingLong(link -> Math.abs(2 * link.at() - path.length())))
            .limit(MOST_CONFLICTS_TRIED)
            .collect(toList());
    WorkGraph graph = new WorkGraph(frame.recorded());
    double gainToBeat =
        Math.max(CONFLICT_SHARE * path.length(), WORTH_SHARE * frame.recorded().duration());
    Sentence advice = null;
    for (ResourceLink link : likeliest) {
      long shorter = CriticalPath.without(graph, link).length();
      if (path.length() - shorter > gainToBeat) {
        gainToBeat = (double) (path.length() - shorter);
        advice = conflict(link, path.length(), shorter);
      }
    }
    return Optional.ofNullable(advice);
  }

  private static Sentence conflict(ResourceLink link, long length, long shorter) {
    return Sentence.of(
        "",
        link.later().name,
        " waits for ",
        link.conflict().earlier().name,
        Text.format(
            " only because of a resource: %s. Without that wait the critical path could fall from"
                + " %s ms to %s. Change their order, or split the resource.",
            link.conflict().resource(), Text.roughMillis(length), Text.roughMillis(shorter)));
  }

  private String amount(long idle) {
    return Text.format(
        "%s ms a frame (summed over %s, %.0f%% of their time)",
        Text.roughMillis(idle / overview.judged.size()),
        overview.threads(),
        100.0 * idle / overview.capacity);
  }
}
