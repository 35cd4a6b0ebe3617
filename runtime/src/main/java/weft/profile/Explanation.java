package weft.profile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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

  /** A batch is named if it took this many times the mean of its loop's. */
  private static final int OUTLIER = 8;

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
    addPauses(frame.pauses());
    // A frame that lost events has too little of everything.
    if (frame.isWhole() && usual.frames > 1) {
      Map<Subject, Use> uses = FrameUsage.of(timeline, frame);
      double bar = frame.duration() >= usual.longest ? 1 : SLOW;
      if (frame.duration() > bar * usual.duration) {
        addCauses(uses, frame.duration() - usual.duration);
      }
      addOnlyHere(uses);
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

  private void addPauses(Pauses pauses) {
    if (pauses.count() > 0) {
      String times = pauses.count() == 1 ? "" : " " + pauses.count() + " times,";
      String length = pauses.millis() == 0 ? "under 1" : "about " + pauses.millis();
      sentences.add(
          Sentence.of(
              "The garbage collector paused all threads" + times + " for " + length + " ms."));
    }
  }

  private void addCauses(Map<Subject, Use> uses, long extra) {
    List<Cause> causes = new ArrayList<>();
    uses.forEach((subject, use) -> causes.add(task(subject, use)));
    causes.add(noTask());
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

  private Cause task(Subject subject, Use use) {
    UsualUse norm = usual.of(subject);
    long extra = (use.time - norm.time()) / use.threads();
    StringBuilder text = new StringBuilder(subject.foreign() ? ", which is not this frame's," : "");
    text.append(" took ").append(Text.roughMillis(use.time)).append(" ms");
    if (norm.runs() > 0) {
      text.append(", usually ").append(Text.roughMillis(norm.time()));
    }
    if (use.threads() > 1) {
      text.append(" (summed over ").append(use.threads()).append(" threads)");
    }
    if (norm.runs() == 0) {
      // One of this frame's own that ran nowhere else is listed as such anyway.
      if (norm.frames() > 1 || subject.foreign()) {
        text.append(", and ran in " + norm.frames() + " of " + usual.frames + " frames");
      }
    } else if (use.runs() != norm.runs()) {
      text.append(", and ran ").append(Text.count(use.runs(), "time"));
      text.append(", usually ").append(norm.runs());
    } else if (use.longest.isBatch() && use.threads() < norm.threads()) {
      text.append(", and ran on ").append(Text.count(use.threads(), "thread"));
      text.append(", usually ").append(norm.threads());
      extra = use.time / use.threads() - norm.time() / norm.threads();
    }
    long longest = use.longest.selfTime;
    if (use.longest.isBatch() && !subject.foreign() && longest > OUTLIER * use.time / use.spans) {
      text.append(
          "; one of its " + use.spans + " batches took " + Text.roughMillis(longest) + " ms");
    }
    return new Cause(extra, Sentence.of("", subject.name(), text + "."), use.longest);
  }

  private Cause noTask() {
    long time = profile.idleness().allIdle();
    String hint =
        profile.recorded().pauses().millis() > 0 ? "" : ": look at the code outside tasks";
    String text = "No task ran for " + compared(time, usual.allIdle) + hint + ".";
    return new Cause(time - usual.allIdle, Sentence.of(text), null);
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
