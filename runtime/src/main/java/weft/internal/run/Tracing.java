package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.internal.task.Edge;
import weft.internal.task.Failure;
import weft.internal.task.Flags;
import weft.internal.task.FrameState;
import weft.internal.task.NamedInSlot;
import weft.internal.task.Names;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.trace.Keys;
import weft.internal.trace.Outcome;
import weft.internal.trace.Tracer;
import weft.internal.trace.Track;

/** Tells the profiler and JFR what one thread does, in terms of the user's tasks. */
public final class Tracing {
  /** Stands for the time of a span that was not begun, because nothing records. */
  static final long OFF = Long.MIN_VALUE;

  /** The lowest bit of a span's start says whether the profiler was told of it. */
  private static final long TRACKED = 1;

  private final TaskTable tasks;
  private final QueueSet queues;
  private final Tracer tracer;
  private final Track track;

  public Tracing(TaskTable tasks, QueueSet queues, Tracer tracer, Track track) {
    this.tasks = tasks;
    this.queues = queues;
    this.tracer = tracer;
    this.track = track;
  }

  public boolean isOn() {
    return tracer.isEnabled();
  }

  /** Opens a span, which {@link #end} must close even if recording has stopped. */
  long begin(Task task, SharedQueue queue) {
    if (!isOn()) {
      return System.nanoTime() & ~TRACKED;
    }
    String name = Names.of(task);
    long now = System.nanoTime();
    track.begin(key(owner(task)), name, queue.name, now);
    return now | TRACKED;
  }

  /** Closes a span, of so many indices if it is a batch. Returns its nanoseconds. */
  long end(Task task, long began, int indices) {
    long now = System.nanoTime();
    long start = began & ~TRACKED;
    if (start != began) {
      int pieces = !task.is(Flags.LOOP) ? 0 : task.is(Flags.ADAPTIVE) ? indices : 1;
      track.end(key(owner(task)), start, now, pieces);
    }
    return now - start;
  }

  public void fiberAwaited(Task fiber, Task other) {
    if (isOn()) {
      track.dependency(key(fiber), key(other), true);
    }
  }

  public void ownerAwaited(FrameState frame, @Nullable Task other) {
    if (isOn() && other != null) {
      track.ownerAwaited(key(frame.root), key(other), frame.root.pushed);
    }
  }

  /** Says that an edge is there only because both tasks use a resource. Only if {@link #isOn}. */
  public void conflict(Task task, int edge, @Nullable String parameter, Object resource) {
    track.conflict(key(task), key(tasks.get(Edge.task(edge))), parameter, resource);
  }

  void finished(Task task) {
    if (isOn() && !task.is(Flags.PIECE)) {
      report(task);
    }
  }

  private void report(Task task) {
    long key = key(task);
    long parent = key(owner(tasks.get(task.parent)));
    int order = task.is(Flags.ADOPTED) ? Track.UNORDERED : task.sequence;
    Outcome outcome = outcome(task);
    long first = dependency(task, 0);
    if (!track.finishedIfLast(key, parent, order, first, outcome)) {
      startedAfter(key, first);
      String name = isJoin(task, outcome) ? null : Names.of(task);
      track.finished(key, parent, order, name, queues.of(task).name, outcome);
    }
    startedAfter(key, dependency(task, 1));
    startedAfter(key, dependency(task, 2));
  }

  private long dependency(Task task, int index) {
    int edge = task.edge(index);
    return edge == Edge.NONE ? Keys.NONE : key(tasks.get(Edge.task(edge)));
  }

  private void startedAfter(long task, long dependency) {
    if (dependency != Keys.NONE) {
      track.dependency(task, dependency, false);
    }
  }

  private static Outcome outcome(Task task) {
    Failure failure = task.failure;
    if (failure == null) {
      return Outcome.DONE;
    }
    if (task.threadIndex == Task.UNSTARTED) {
      return Outcome.SKIPPED;
    }
    return failure.isEmpty() ? Outcome.CANCELLED : Outcome.FAILED;
  }

  /**
   * Whether no body of the user's ran for it: so for a graph that was wired at its push, and for a
   * task that was switched off. A fold's time is its writer's.
   */
  private static boolean isJoin(Task task, Outcome outcome) {
    if (task.is(Flags.JOIN | Flags.HIDDEN)) {
      return task.is(Flags.JOIN) || outcome != Outcome.FAILED;
    }
    return (outcome == Outcome.DONE && task.threadIndex == Task.UNSTARTED)
        || (!task.is(Flags.SCOPE) && task.type() instanceof NamedInSlot named && named.isGraph());
  }

  /** The task that a piece of a loop, or the folding of a merge, is a part of. */
  private Task owner(Task task) {
    return task.is(Flags.HIDDEN) ? tasks.get(task.origin) : task;
  }

  private static long key(Task task) {
    return Keys.of(task.frame().number, task.id);
  }
}
