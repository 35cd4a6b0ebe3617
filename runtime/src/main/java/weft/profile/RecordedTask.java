package weft.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.internal.trace.Outcome;
import weft.internal.trace.Track;

/** What a key of the recording stands for. Only {@link TimelineBuilder} changes it. */
final class RecordedTask {
  enum Kind {
    TASK,
    /** It has no body, and only passes dependencies on. */
    JOIN,
    /** Only others mention it: it is a frame, a {@code when}, or older than the ring. */
    UNKNOWN
  }

  /**
   * Something that a task waited for.
   *
   * @param paused true for a fiber's await, false for a wait before the start
   */
  record Wait(RecordedTask on, boolean paused) {}

  /**
   * A wait that is there because both tasks use one resource.
   *
   * @param parameter the name that the waiting task has for it, if that is known
   * @param type the binary name of its class
   */
  record Conflict(RecordedTask earlier, @Nullable String parameter, String type) {
    /** The object itself is not recorded, so this goes by its names. */
    boolean isOverSameResource(Conflict other) {
      return type.equals(other.type) && Objects.equals(parameter, other.parameter);
    }

    /** Returns the resource as a user knows it, such as "the parameter flock (Flock)". */
    String resource() {
      String typeName = Text.typeName(type);
      return parameter == null
          ? "an object of type " + typeName
          : "the parameter " + parameter + " (" + typeName + ")";
    }
  }

  final int frame;

  /** Whether the capture has its frame. Detached work has a frame's number, but no such frame. */
  boolean inRing;

  Kind kind = Kind.UNKNOWN;
  String name = "";
  String queue = "";

  /** Null until it has finished. */
  @Nullable Outcome outcome;

  /** Another task, or the stand-in for its frame. */
  @Nullable RecordedTask parent;

  /** How many pushes its parent had made before it. */
  int order = Track.UNORDERED;

  /** Whether it is a join that stands for what its frame's owner has awaited. */
  boolean isAwait;

  /** In order of their start. */
  final List<Span> spans = new ArrayList<>(1);

  final List<Wait> waits = new ArrayList<>(0);

  final List<Conflict> conflicts = new ArrayList<>(0);

  /** The span whose end finished it: its own, or a descendant's. */
  @Nullable Span lastSpan;

  RecordedTask(int frame) {
    this.frame = frame;
  }

  boolean isLoop() {
    return !spans.isEmpty() && spans.get(0).isBatch();
  }

  String state() {
    return outcome == null ? "unfinished" : outcome.name().toLowerCase(Locale.ROOT);
  }

  long selfTime() {
    long total = 0;
    for (Span span : spans) {
      total += span.selfTime;
    }
    return total;
  }

  /** Returns the conflict with an earlier task, if this one waited for it for no other reason. */
  @Nullable Conflict onlyConflictWith(RecordedTask earlier) {
    Conflict found = null;
    int count = 0;
    for (Conflict conflict : conflicts) {
      if (conflict.earlier() == earlier) {
        found = found == null ? conflict : found;
        count++;
      }
    }
    // Each conflict accounts for one wait.
    return count > 0 && waitsFor(earlier).size() <= count ? found : null;
  }

  /** Returns this task's waits for another, also those through joins. */
  List<Wait> waitsFor(RecordedTask other) {
    List<Wait> found = new ArrayList<>();
    Set<RecordedTask> joins = new HashSet<>();
    Queue<Wait> pending = new ArrayDeque<>(waits);
    while (!pending.isEmpty()) {
      Wait wait = pending.remove();
      RecordedTask on = wait.on();
      if (on == other) {
        found.add(wait);
      } else if (on.kind == Kind.JOIN && joins.add(on)) {
        pending.addAll(on.waits);
      }
    }
    return found;
  }

  /** Returns the index of the first span that starts at or after a time, or the number of spans. */
  int firstSpanFrom(long time) {
    return Span.firstFrom(spans, time);
  }

  /** Returns the span that a wait held back, if it ran. */
  @Nullable Span spanAfter(Wait wait) {
    Span cause = wait.on().lastSpan;
    int index = 0;
    if (wait.paused()) {
      index = cause == null ? spans.size() - 1 : Math.max(1, firstSpanFrom(cause.end));
    }
    return index >= 0 && index < spans.size() ? spans.get(index) : null;
  }
}
