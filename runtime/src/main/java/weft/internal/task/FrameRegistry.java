package weft.internal.task;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import weft.internal.sync.FramePredictor;
import weft.internal.util.WeakPools;

/** The frames of one scheduler: those in use, and the released ones that wait to be used again. */
public final class FrameRegistry {
  public static final String SCHEDULER_CLOSED = "The scheduler is closed";

  /** A closed frame rests until so many more have begun, so that a stale handle is noticed. */
  private static final int REST = 2;

  public final FramePredictor predictor = new FramePredictor(System.nanoTime());

  private final Config config;
  private final AtomicInteger underWay = new AtomicInteger();
  private final ArenaSizes sizes = new ArenaSizes();

  /** Has room for every frame in use, since a full heap must not keep one from coming back. */
  private final ArrayList<FrameState> free = new ArrayList<>(4);

  private int pooledInUse;
  private @Nullable FrameState newest;
  private long numbered;
  private long pooledBegun;

  /** Set when the scheduler begins to close: every frame is then cancelled. */
  private volatile boolean closing;

  /** Changes when an oversized arena is dropped: a sign for other buffers to shrink too. */
  private volatile int trims;

  /** Makes a frame whose arena has those pools, or for null one that is used once. */
  public interface Factory {
    FrameState create(@Nullable WeakPools<FramePool> pools);
  }

  public FrameRegistry(Config config) {
    this.config = config;
  }

  public boolean isClosing() {
    return closing;
  }

  /** How many frames of the game have begun. A hint, so it needs no ordering. */
  public int begun() {
    return (int) pooledBegun;
  }

  public int trims() {
    return trims;
  }

  /** Whether a frame of the game is unfinished, so that more work is likely soon. */
  public boolean areUnderWay() {
    return underWay.get() > 0;
  }

  /** Begins a frame of the game, for so many threads. */
  public FrameState begin(FrameKind kind, Factory factory, int threads) {
    FrameState frame = takeRested();
    if (frame == null || config.checks()) {
      // With checks on, only the pools are used again, so that a stale handle is always noticed.
      frame = factory.create(frame == null ? new WeakPools<>(FramePool::new) : frame.arena.pools);
    }
    if (!config.checks()) {
      frame.arena.prepare(sizes.blocksToPrepare(threads));
    }
    register(frame, kind);
    underWay.incrementAndGet();
    return frame;
  }

  /** Begins a frame that is used once. */
  public FrameState beginUnpooled(FrameKind kind, Factory factory) {
    FrameState frame = factory.create(null);
    synchronized (this) {
      if (!closing || kind == FrameKind.WHEN) {
        return register(frame, kind);
      }
    }
    frame.arena.discardRecords();
    // This kind of IllegalStateException is no failure of a task that is cancelled.
    throw new CancellationException(SCHEDULER_CLOSED);
  }

  private synchronized @Nullable FrameState takeRested() {
    predictor.frameBegan(System.nanoTime());
    long begun = pooledBegun++;
    if (!free.isEmpty() && sizes.isSurplus(begun - free.get(0).closedAfter)) {
      discardResting(free.remove(0));
    }
    for (int i = free.size() - 1; i >= 0; i--) {
      if (begun - free.get(i).closedAfter >= REST) {
        return free.remove(i);
      }
    }
    sizes.arenaBuilt();
    return null;
  }

  private synchronized FrameState register(FrameState frame, FrameKind kind) {
    if (frame.arena.isPooled()) {
      free.ensureCapacity(free.size() + pooledInUse + 1);
      pooledInUse++;
    }
    frame.open(kind, ++numbered, closing);
    frame.older = newest;
    if (newest != null) {
      newest.newer = frame;
    }
    newest = frame;
    return frame;
  }

  /** Returns whether this call was the one that closed it. */
  public synchronized boolean markClosed(FrameState frame) {
    boolean first = !frame.closed;
    frame.closed = true;
    frame.closedAfter = pooledBegun;
    return first;
  }

  public void finished(FrameState frame) {
    if (frame.arena.isPooled()) {
      underWay.decrementAndGet();
    }
  }

  /** Takes back a frame whose arena is cleared. Returns whether that was dropped as oversized. */
  public synchronized boolean recycle(FrameState frame, int threads) {
    unlink(frame);
    Arena arena = frame.arena;
    if (arena.isPooled()) {
      pooledInUse--;
    }
    boolean oversized = arena.isPooled() && sizes.isOversized(arena, threads);
    boolean rests = arena.isPooled() && !closing && !oversized;
    if (oversized) {
      trims = (int) pooledBegun;
    }
    if (!rests || config.checks()) {
      discardRecords(frame);
    }
    if (rests) {
      free.add(frame);
    } else {
      discardPools(frame);
    }
    return oversized;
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

  private void discardResting(FrameState frame) {
    if (!config.checks()) {
      discardRecords(frame);
    }
    discardPools(frame);
  }

  private static void discardRecords(FrameState frame) {
    frame.arena.discardRecords();
    frame.discard();
  }

  private static void discardPools(FrameState frame) {
    if (frame.arena.pools != null) {
      frame.arena.pools.discard();
    }
  }

  /** The frames that are not released, oldest first. Any may be released at any moment. */
  public synchronized List<FrameState> inUse() {
    List<FrameState> all = new ArrayList<>();
    for (FrameState frame = newest; frame != null; frame = frame.older) {
      all.add(frame);
    }
    Collections.reverse(all);
    return all;
  }

  public synchronized boolean hasRiskyFrameFromBefore(long time) {
    for (FrameState frame = newest; frame != null; frame = frame.older) {
      long since = frame.riskySince;
      if (since != 0 && since - time < 0) {
        return true;
      }
    }
    return false;
  }

  /** From here on every frame is cancelled, and none is kept for later. */
  public synchronized void cancelAll() {
    closing = true;
    for (FrameState frame = newest; frame != null; frame = frame.older) {
      frame.markCancelled();
    }
    free.forEach(this::discardResting);
    free.clear();
  }
}
