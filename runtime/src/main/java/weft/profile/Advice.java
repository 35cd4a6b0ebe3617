package weft.profile;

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
  private static final int MOST_CONFLICTS_TRIED = 16;

  /** A task is not named after a finding that is this many times as large. */
  private static final int DWARFED = 4;

  /** The idle time behind the tasks of one name. */
  private static final class Blame {
    final Span example;
    final Map<FrameProfile, Long> byFrame = new HashMap<>();

    /** The same, of the holes in which the task was a parallel for with batches left. */
    final Map<FrameProfile, Long> withBatchesLeft = new HashMap<>();

    Blame(Span example) {
      this.example = example;
    }
  }

  private final Overview overview;
  private final Map<String, Blame> behindTasks = new TreeMap<>();
  private final Map<FrameProfile, Long> behindNothing = new HashMap<>();

  private Advice(Overview overview) {
    this.overview = overview;
    overview.judged.forEach(frame -> frame.idleness().gaps().forEach(gap -> blame(frame, gap)));
  }

  /** Returns the advice for a capture, that about the most idle time first. */
  static List<Sentence> of(Overview overview) {
    if (overview.judged.stream().noneMatch(frame -> frame.recorded().isWhole())) {
      return List.of();
    }
    return new Advice(overview).sentences();
  }

  private void blame(FrameProfile frame, Idleness.Gap gap) {
    Span span = gap.blamed();
    if (span == null) {
      behindNothing.merge(frame, gap.idleTime(), Long::sum);
      return;
    }
    Blame blame = behindTasks.computeIfAbsent(span.task.name, name -> new Blame(span));
    blame.byFrame.merge(frame, gap.idleTime(), Long::sum);
    if (gap.hasBatchesLeft(span.task)) {
      blame.withBatchesLeft.merge(frame, gap.idleTime(), Long::sum);
    }
  }

  /** Returns the median over the frames, so that one slow frame does not decide the advice. */
  private long usually(Map<FrameProfile, Long> idle) {
    return overview.usual.median(new ArrayList<>(idle.values()), Long::longValue);
  }

  private List<Sentence> sentences() {
    double worth = WORTH_SHARE * overview.usual.capacity;
    long outside = usually(behindNothing);
    Optional<Blame> worst =
        behindTasks.values().stream()
            .max(Comparator.comparingLong(blame -> usually(blame.byFrame)))
            .filter(blame -> usually(blame.byFrame) > Math.max(worth, (double) outside / DWARFED));
    List<Sentence> sentences = new ArrayList<>();
    if (outside > worth && outside > worst.map(blame -> usually(blame.byFrame)).orElse(0L)) {
      sentences.add(timeOutsideTasks(outside));
    }
    worst.ifPresent(
        blame -> sentences.add(task(sentences.isEmpty() ? "Start with " : "Then look at ", blame)));
    if (sentences.isEmpty()) {
      busiest().ifPresent(sentences::add);
    }
    worstConflict(overview.medianFrame()).ifPresent(sentences::add);
    return sentences;
  }

  private Sentence task(String lead, Blame blame) {
    Span span = blame.example;
    long idle = usually(blame.byFrame);
    String cost = "threads usually idle for " + amount(idle) + ". ";
    String remedy = "Split it, or let other work run beside it.";
    if (overview.timeline.isSerial(span.queue)) {
      remedy =
          "Move work out of it and off the queue " + span.queue + ", or run other work beside it.";
    } else if (3 * usually(blame.withBatchesLeft) >= idle) {
      // No batch is left during the last one, which may be half of a loop that nobody joins.
      String cause = "Its batch size is not the cause. Check that each thread has a free core.";
      return Sentence.of(
          "Workers join ", span.task.name, " late or never: until it ends, " + cost + cause);
    } else if (span.task.isLoop()) {
      remedy = "Give it smaller batches, or let other work run beside it.";
    }
    return Sentence.of(lead, span.task.name, ": until it ends, " + cost + remedy);
  }

  private Sentence timeOutsideTasks(long idle) {
    return Sentence.of(
        "Threads usually idle behind no task for "
            + amount(idle)
            + ". That is code outside tasks, a wait for something outside Weft, or the cost of"
            + " waking threads and scheduling tiny tasks.");
  }

  private Optional<Sentence> busiest() {
    long work = overview.tasks.stream().mapToLong(TaskTimes::total).sum();
    return overview.tasks.stream()
        .max(Comparator.comparingLong(TaskTimes::total))
        .filter(row -> row.total() > 0)
        .map(
            row ->
                Sentence.of(
                    "No task keeps threads waiting for long. The most work is in ",
                    row.name(),
                    Text.format(": %.0f%% of it.", 100.0 * row.total() / work)));
  }

  /** Finds the link of the critical path whose removal would shorten it most. */
  private static Optional<Sentence> worstConflict(FrameProfile frame) {
    CriticalPath path = frame.longestChain();
    // Cutting a link gains at most the shorter of the two parts that it joins.
    List<ResourceLink> likeliest =
        path.conflicts().stream()
            // Runs of one task, such as substeps, have no other order to be put in.
            .filter(link -> !link.later().name.equals(link.conflict().earlier().name))
            .sorted(Comparator.comparingLong(link -> Math.abs(2 * link.at() - path.length())))
            .limit(MOST_CONFLICTS_TRIED)
            .collect(toList());
    double gainToBeat =
        Math.max(CONFLICT_SHARE * path.length(), WORTH_SHARE * frame.recorded().duration());
    Sentence advice = null;
    for (ResourceLink link : likeliest) {
      WorkGraph without = new WorkGraph(frame.recorded(), link.waitsAlike(frame.recorded()));
      long shorter = CriticalPath.of(without).length();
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
            " only because of a resource: %s. Without such waits the critical path could fall from"
                + " %s ms to %s. Change their order, or split the resource.",
            link.conflict().resource(), Text.roughMillis(length), Text.roughMillis(shorter)));
  }

  private String amount(long idle) {
    return Text.format(
        "%s ms a frame (summed over %s, %.0f%% of their time)",
        Text.roughMillis(idle), overview.threads(), 100.0 * idle / overview.usual.capacity);
  }
}
