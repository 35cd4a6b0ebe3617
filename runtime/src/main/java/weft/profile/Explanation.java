package weft.profile;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.internal.trace.Outcome;
import weft.internal.trace.Pauses;
import weft.profile.FrameUsage.Subject;
import weft.profile.FrameUsage.Use;
import weft.profile.UsualFrame.UsualUse;

/** Says how one frame differs from the usual one, and above all why it was slow. */
final class Explanation {
  /** A frame is slow from this many times the median on. */
  private static final double SLOW = 1.1;

  /** A cause is named if it accounts for this share of the frame's extra time. */
  private static final double NAMED_SHARE = 0.1;

  /** A loop's longest batch is named if it slowed down this many times as much as the loop. */
  private static final double STALL = 1.25;

  private static final int MOST_CAUSES = 3;
  private static final int MOST_NAMES = 5;

  /**
   * Something that took longer than usual.
   *
   * @param extra about how much it added to the frame
   * @param span its longest span, if it is a task
   */
  private record Cause(long extra, Sentence sentence, @Nullable Span span) {}

  private final List<Sentence> sentences = new ArrayList<>();
  private final FrameProfile profile;
  private final UsualFrame usual;
  private @Nullable Span culprit;

  Explanation(Timeline timeline, UsualFrame usual, FrameProfile profile) {
    this.profile = profile;
    this.usual = usual;
    RecordedFrame frame = profile.recorded();
    // A frame that lost events has too little of everything.
    if (frame.isWhole() && usual.frames > 1) {
      Map<Subject, Use> uses = FrameUsage.of(timeline, frame);
      double bar = frame.duration() >= usual.longest ? 1 : SLOW;
      if (frame.duration() > bar * usual.duration) {
        addCauses(uses, frame.duration() - usual.duration);
      }
      addPauses(frame.pauses());
      addOnlyHere(uses);
    } else {
      addPauses(frame.pauses());
    }
    addFailures(frame);
  }

  List<Sentence> sentences() {
    return sentences;
  }

  /** Returns the longest span of the task that added most to a slow frame. */
  @Nullable Span culprit() {
    return culprit;
  }

  /** Puts the pauses before the causes, whose times they are a part of. */
  private void addPauses(Pauses pauses) {
    if (pauses.count() > 0) {
      String times = pauses.count() == 1 ? "" : " " + pauses.count() + " times,";
      String length = pauses.millis() == 0 ? "under 1" : "about " + pauses.millis();
      String end = sentences.isEmpty() ? " ms." : " ms, which the following times include.";
      sentences.add(
          0,
          Sentence.of("The garbage collector paused all threads" + times + " for " + length + end));
    }
  }

  private void addCauses(Map<Subject, Use> uses, long extra) {
    List<Cause> causes = causes(uses, extra);
    causes.removeIf(cause -> cause.extra() < Math.max(1, NAMED_SHARE * extra));
    causes.sort(Comparator.comparingLong(cause -> -cause.extra()));
    long explained = 0;
    for (Cause cause : causes.subList(0, Math.min(causes.size(), MOST_CAUSES))) {
      sentences.add(cause.sentence());
      explained += cause.extra();
      culprit = culprit == null ? cause.span() : culprit;
    }
    if (2 * explained < extra) {
      sentences.add(theRest());
    }
  }

  /**
   * Time with no task, and time on the critical path, delay the frame in full. Other tasks may have
   * run in what was a hole, so they are blamed for no more than is left. Work that is not the
   * frame's is also blamed for the threads that the critical tasks lacked.
   */
  private List<Cause> causes(Map<Subject, Use> uses, long extra) {
    Set<Subject> critical = new HashSet<>();
    profile
        .longestChain()
        .spans()
        .forEach(span -> critical.add(new Subject(span.task.name, false)));
    List<Cause> causes = new ArrayList<>();
    causes.add(noTask());
    uses.forEach(
        (subject, use) -> {
          if (critical.contains(subject)) {
            causes.add(task(subject, use, Long.MAX_VALUE));
          }
        });
    long left = extra - causes.stream().mapToLong(Cause::extra).sum();
    long lack =
        uses.entrySet().stream()
            .filter(entry -> critical.contains(entry.getKey()))
            .mapToLong(entry -> delayForLackOfThreads(entry.getValue(), usual.of(entry.getKey())))
            .sum();
    uses.forEach(
        (subject, use) -> {
          if (!critical.contains(subject)) {
            causes.add(task(subject, use, subject.foreign() ? left + lack : left));
          }
        });
    return causes;
  }

  /** How much longer it lasted than its extra work explains, on its usual threads. */
  private static long delayForLackOfThreads(Use use, UsualUse norm) {
    long byWork = (use.time - norm.time()) / Math.max(1, norm.threads());
    return Math.max(0, use.wallTime() - norm.wallTime() - byWork);
  }

  private Cause task(Subject subject, Use use, long mostExtra) {
    UsualUse norm = usual.of(subject);
    long extra = use.wallTime() - norm.wallTime();
    StringBuilder text = new StringBuilder(subject.foreign() ? ", which is not this frame's," : "");
    text.append(" took " + Text.roughMillis(use.time) + " ms");
    if (norm.runs() > 0) {
      text.append(", usually " + Text.roughMillis(norm.time()));
    }
    if (use.threads() > 1) {
      text.append(" (summed over " + use.threads() + " threads)");
    }
    if (norm.runs() == 0) {
      // One of this frame's own that ran nowhere else is listed as such anyway.
      if (norm.frames() > 1 || subject.foreign()) {
        text.append(", and ran in " + norm.frames() + " of " + usual.frames + " frames");
      }
    } else if (use.runs() != norm.runs()) {
      text.append(", and ran " + Text.count(use.runs(), "time") + ", usually " + norm.runs());
    } else if (use.longest.isBatch() && use.threads() < norm.threads()) {
      text.append(
          ", and ran on " + Text.count(use.threads(), "thread") + ", usually " + norm.threads());
    }
    if (!subject.foreign() && hasStalledBatch(use, norm, extra)) {
      text.append("; its longest batch took " + compared(use.longest.selfTime, norm.longestSpan()));
    }
    return new Cause(
        Math.min(extra, mostExtra), Sentence.of("", subject.name(), text + "."), use.longest);
  }

  private static boolean hasStalledBatch(Use use, UsualUse norm, long extra) {
    long longest = use.longest.selfTime;
    return use.longest.isBatch()
        && 2 * (longest - norm.longestSpan()) >= extra
        && (double) longest * norm.time() > STALL * norm.longestSpan() * use.time;
  }

  private Cause noTask() {
    long time = profile.idleness().allIdle();
    long extra = time - usual.allIdle;
    boolean mayBeThePause = 2 * MILLISECONDS.toNanos(profile.recorded().pauses().millis()) > extra;
    String hint = mayBeThePause ? "." : ": look at the code outside tasks.";
    return new Cause(
        extra, Sentence.of("No task ran for " + compared(time, usual.allIdle) + hint), null);
  }

  /** The threads were either busier or more idle than usual. */
  private Sentence theRest() {
    Idleness idleness = profile.idleness();
    if (idleness.busy() - usual.busy > idleness.idle() - usual.idle) {
      return Sentence.of("All tasks together took " + compared(idleness.busy(), usual.busy) + ".");
    }
    return Sentence.of(
        "Threads were idle for "
            + compared(idleness.idle(), usual.idle)
            + " (summed over "
            + Text.count(profile.recorded().threads(), "thread")
            + "): see the holes.");
  }

  private void addOnlyHere(Map<Subject, Use> uses) {
    List<Map.Entry<Subject, Use>> rare = new ArrayList<>(uses.entrySet());
    rare.removeIf(entry -> entry.getKey().foreign() || usual.of(entry.getKey()).frames() > 1);
    rare.sort(Comparator.comparingLong(entry -> -entry.getValue().time));
    List<String> names = new ArrayList<>();
    rare.forEach(entry -> names.add(entry.getKey().name()));
    addList("Ran only in this frame: ", names);
  }

  private void addFailures(RecordedFrame frame) {
    Set<String> names = new LinkedHashSet<>();
    for (RecordedTask task : frame.tasks()) {
      if (task.kind == RecordedTask.Kind.TASK && task.outcome == Outcome.FAILED) {
        names.add(task.name);
      }
    }
    addList("Failed: ", names);
  }

  private void addList(String title, Collection<String> names) {
    if (names.isEmpty()) {
      return;
    }
    List<String> parts = new ArrayList<>();
    names.stream()
        .limit(MOST_NAMES)
        .forEach(name -> parts.addAll(List.of(parts.isEmpty() ? title : ", ", name)));
    parts.add(names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more." : ".");
    sentences.add(new Sentence(parts));
  }

  private static String compared(long time, long usualTime) {
    return Text.roughMillis(time) + " ms, usually " + Text.roughMillis(usualTime);
  }
}
