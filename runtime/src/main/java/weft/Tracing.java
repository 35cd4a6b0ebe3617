package weft;

import weft.trace.Recorder;
import weft.trace.Recorder.Outcome;

/** Tells the profiler what one seat does. */
final class Tracing {
  /** What {@link #begin} returns while the profiler is off. */
  static final long OFF = Long.MIN_VALUE;

  private final Engine engine;
  private final Recorder recorder;
  private final Recorder.Track track;

  Tracing(Engine engine, Recorder recorder, int seat, String threadName, boolean sharesWork) {
    this.engine = engine;
    this.recorder = recorder;
    track = recorder.track(seat, threadName, sharesWork);
  }

  long begin() {
    return recorder.isEnabled() ? System.nanoTime() : OFF;
  }

  void span(Node task, SharedQueue queue, long began) {
    track.span(key(task), Names.of(task), queue.name, began, System.nanoTime());
  }

  void awaited(Node fiber, Node other) {
    if (recorder.isEnabled()) {
      track.dependency(key(fiber), key(other), true);
    }
  }

  void finished(Node task) {
    if (!recorder.isEnabled() || task.is(Node.PIECE)) {
      return;
    }
    for (int i = 0; i < 3; i++) {
      if (task.dependency(i) != 0) {
        track.dependency(key(task), key(engine.nodes.get(task.dependency(i) >>> 1)), false);
      }
    }
    Node parent = engine.nodes.get(task.parent);
    long parentKey = key(parent.is(Node.PIECE) ? engine.nodes.get(parent.origin) : parent);
    Outcome outcome =
        task.failure() == null
            ? Outcome.DONE
            : task.runner == Node.UNSTARTED ? Outcome.SKIPPED : Outcome.FAILED;
    track.finished(
        key(task),
        parentKey,
        task.is(Node.JOIN) ? null : Names.of(task),
        task.queue().name,
        outcome);
  }

  /** Returns the time. */
  long frameEnded(FrameState frame) {
    long end = System.nanoTime();
    recorder.frameEnded(
        track, key(frame.root), !frame.kind.isPooled(), engine.threads, frame.startNanos, end);
    return end;
  }

  private static long key(Node node) {
    return node.frame().number << 32 | node.id;
  }
}
