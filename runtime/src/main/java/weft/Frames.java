package weft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import weft.FrameState.Kind;

/** The frames of one scheduler: those in use, and the released ones that wait to be used again. */
final class Frames {
  /** A closed frame rests until so many more have begun, so that a stale handle is noticed. */
  private static final int REST = 2;

  /** A released frame that so many others were preferred to is dropped. */
  private static final int SURPLUS_AFTER = 600;

  /** The most blocks that an arena builds before it needs them. */
  private static final int MOST_PREPARED = 256;

  final Cadence cadence = new Cadence(System.nanoTime());
  private final Engine engine;
  private final AtomicInteger underWay = new AtomicInteger();
  private final List<FrameState> free = new ArrayList<>();
  private @Nullable FrameState newest;
  private long numbered;
  private long pooledBegun;

  /** What one arena has needed, with room to spare, every arena builds. */
  private volatile int wantedBlocks;

  /** Changes when an oversized arena is dropped: a sign for other buffers to shrink too. */
  volatile int trims;

  Frames(Engine engine) {
    this.engine = engine;
  }

  /** Begins a frame with a pooled arena. */
  FrameState begin(Kind kind) {
    FrameState frame = takeRested();
    if (frame == null) {
      frame = new FrameState(engine, true);
    }
    if (!engine.checks) {
      frame.arena.prepare(wantedBlocks);
    }
    underWay.incrementAndGet();
    return register(frame, kind);
  }

  /** Begins a frame that is used once. */
  FrameState detached(Kind kind) {
    engine.tracer.pollFlightRecorder();
    FrameState frame = new FrameState(engine, false);
    synchronized (this) {
      if (!engine.closing || kind == Kind.WHEN) {
        return register(frame, kind);
      }
    }
    engine.nodes.remove(frame.root.block);
    // This kind of IllegalStateException is no failure of a task that is cancelled.
    throw new CancellationException(Refusals.SCHEDULER_CLOSED);
  }

  private synchronized @Nullable FrameState takeRested() {
    cadence.frameBegan(System.nanoTime());
    long begun = pooledBegun++;
    if (!free.isEmpty() && begun - free.get(0).closedAfter > SURPLUS_AFTER) {
      discard(free.remove(0));
    }
    for (int i = free.size() - 1; i >= 0; i--) {
      if (begun - free.get(i).closedAfter >= REST) {
        return free.remove(i);
      }
    }
    return null;
  }

  private synchronized FrameState register(FrameState frame, Kind kind) {
    frame.open(kind, ++numbered);
    frame.older = newest;
    if (newest != null) {
      newest.newer = frame;
    }
    newest = frame;
    return frame;
  }

  /** Returns whether this call was the one that closed it. */
  synchronized boolean markClosed(FrameState frame) {
    boolean first = !frame.closed;
    frame.closed = true;
    frame.closedAfter = pooledBegun;
    return first;
  }

  void finished(FrameState frame) {
    if (frame.arena.pooled) {
      underWay.decrementAndGet();
    }
  }

  /** Whether a frame of the game is unfinished, so that more work is likely soon. */
  boolean areUnderWay() {
    return underWay.get() > 0;
  }

  void released(FrameState frame, int blocksUsed) {
    boolean oversized = frame.arena.isOversized();
    recycle(frame, blocksUsed, oversized);
    if (oversized) {
      engine.resources.trim();
      for (SharedQueue queue : engine.queues.all) {
        queue.trim();
      }
    }
  }

  private synchronized void recycle(FrameState frame, int blocksUsed, boolean oversized) {
    unlink(frame);
    if (oversized) {
      wantedBlocks = 0;
      trims = (int) pooledBegun;
    }
    if (!frame.arena.pooled || engine.checks || engine.closing || oversized) {
      discard(frame);
      return;
    }
    if (blocksUsed >= wantedBlocks) {
      wantedBlocks =
          Math.min(MOST_PREPARED, blocksUsed + blocksUsed / 2 + engine.seats.all().length);
    }
    free.add(frame);
  }

  private void unlink(FrameState frame) {
    if (frame.older != null) {
      frame.older.newer = frame.newer;
    }
    if (frame.newer != null) {
      frame.newer.older = frame.older;
    } else {
      newest = frame.older;
    }
    frame.older = null;
    frame.newer = null;
  }

  private void discard(FrameState frame) {
    frame.arena.discard();
    frame.resources.discard();
    engine.nodes.remove(frame.root.block);
  }

  /** The frames that are not released, oldest first. Any may be released at any moment. */
  synchronized List<FrameState> inUse() {
    List<FrameState> all = new ArrayList<>();
    for (FrameState frame = newest; frame != null; frame = frame.older) {
      all.add(frame);
    }
    Collections.reverse(all);
    return all;
  }

  synchronized boolean hasRiskyFrameFromBefore(long time) {
    for (FrameState frame = newest; frame != null; frame = frame.older) {
      long since = frame.riskySince;
      if (since != 0 && since - time < 0) {
        return true;
      }
    }
    return false;
  }

  /** From here on every frame is cancelled, and none is kept for later. */
  synchronized void cancelAll() {
    engine.sweeper.expectTrouble();
    engine.closing = true;
    for (FrameState frame = newest; frame != null; frame = frame.older) {
      frame.cancelled = true;
    }
    free.forEach(this::discard);
    free.clear();
  }
}
