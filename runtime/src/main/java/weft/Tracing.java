package weft;

import weft.internal.trace.Keys;
import weft.internal.trace.Outcome;
import weft.internal.trace.Tracer;
import weft.internal.trace.Track;

/** Tells the profiler and JFR what one seat does, in terms of the user's tasks. */
final class Tracing {
  /** Stands for the time of a span that was not begun, because nothing records. */
  static final long OFF = Long.MIN_VALUE;

  private final NodeTable nodes;
  private final Tracer tracer;
  private final Track track;

  Tracing(Engine engine, String threadName, boolean sharesWork) {
    nodes = engine.nodes;
    tracer = engine.tracer;
    track = tracer.track(threadName, sharesWork);
  }

  boolean isOn() {
    return tracer.isEnabled();
  }

  /** Opens a span, which {@link #end} must close even if recording has stopped. */
  long begin(Node task, SharedQueue queue) {
    String name = Names.of(task);
    long now = System.nanoTime();
    track.begin(key(owner(task)), name, queue.name, now);
    return now;
  }

  /** Closes a span, of so many indices if it is a batch. */
  void end(Node task, long began, int indices) {
    long now = System.nanoTime();
    int pieces = !task.is(Node.LOOP) ? 0 : task.is(Node.ADAPTIVE) ? indices : 1;
    track.end(key(owner(task)), began, now, pieces);
  }

  void awaited(Node fiber, Node other) {
    if (isOn()) {
      track.dependency(key(fiber), key(other), true);
    }
  }

  void finished(Node task) {
    if (isOn() && !task.is(Node.PIECE)) {
      report(task);
    }
  }

  private void report(Node task) {
    long key = key(task);
    long parent = key(owner(nodes.get(task.parent)));
    Outcome outcome = outcome(task);
    long first = dependency(task, 0);
    if (!track.finishedIfLast(key, parent, first, outcome)) {
      startedAfter(key, first);
      String name = isJoin(task, outcome) ? null : Names.of(task);
      track.finished(key, parent, name, task.queue().name, outcome);
    }
    startedAfter(key, dependency(task, 1));
    startedAfter(key, dependency(task, 2));
  }

  private long dependency(Node task, int index) {
    int dependency = task.dependency(index);
    return dependency == 0 ? Keys.NONE : key(nodes.get(dependency >>> 1));
  }

  private void startedAfter(long task, long dependency) {
    if (dependency != Keys.NONE) {
      track.dependency(task, dependency, false);
    }
  }

  private static Outcome outcome(Node task) {
    if (task.failure() == null) {
      return Outcome.DONE;
    }
    return task.runner == Node.UNSTARTED ? Outcome.SKIPPED : Outcome.FAILED;
  }

  /** A graph that was wired at its push has no body. A fold's time is its writer's. */
  private static boolean isJoin(Node task, Outcome outcome) {
    if (task.is(Node.JOIN | Node.HIDDEN)) {
      return task.is(Node.JOIN) || outcome != Outcome.FAILED;
    }
    return !task.is(Node.SCOPE) && task.type() == GraphPush.DEFERRED;
  }

  /** The task that a piece of a loop, or the folding of a merge, is a part of. */
  private Node owner(Node node) {
    return node.is(Node.HIDDEN) ? nodes.get(node.origin) : node;
  }

  private static long key(Node node) {
    return Keys.of(node.frame().number, node.id);
  }
}
