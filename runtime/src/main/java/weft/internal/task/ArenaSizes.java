package weft.internal.task;

import weft.internal.util.HeapReserve;

/**
 * Decides how much memory a scheduler's arenas keep. It goes by what any frame has needed of late,
 * and it learns: when memory that was dropped is needed again, it looks back twice that far from
 * then on. So a big frame that comes at any steady period soon makes no garbage.
 *
 * <p>Sizes count records and futures. The monitor of the {@link FrameRegistry} guards it.
 */
final class ArenaSizes {
  /** An arena that is no larger is never dropped for its size. */
  private static final int LARGE = 16_384;

  /** A larger one is dropped if it has so many times the room that was needed of late. */
  private static final int WASTE = 4;

  /** The most blocks that an arena builds before it needs them, besides one for each thread. */
  private static final int MOST_PREPARED = 256;

  /** An arena that was not needed for so many periods is dropped. */
  private static final int IDLE_PERIODS = 4;

  private static final int LONGEST_PERIOD = 1 << 20;

  /** "Of late" is this period of frames and the one before. */
  private int period = 150;

  private long frames;
  private long periodStart;
  private int peak;
  private int previousPeak;

  /** What an arena builds ahead. Read by any thread that begins a frame. */
  private volatile int wantedBlocks;

  /** The last large frame, and its size if an arena has been dropped since; else 0. */
  private long lastLarge;

  private int droppedSize;
  private boolean droppedSurplus;

  int blocksToPrepare(int threads) {
    int wanted = wantedBlocks;
    return wanted == 0 ? 0 : wanted + threads;
  }

  /** Notes the frame that an arena has just served. Returns whether to drop the arena. */
  boolean isOversized(Arena arena, int threads) {
    note(arena.lastSize);
    int needed = Math.max(peak, previousPeak);
    int blocks = needed / Block.RECORDS;
    if (blocks >= wantedBlocks || blocks * WASTE < wantedBlocks) {
      wantedBlocks = Math.min(MOST_PREPARED, blocks + blocks / 2 + 1);
    }
    int size = arena.capacity - threads * Block.RECORDS;
    if (size > LARGE && HeapReserve.isSpent()) {
      // It may be what filled the heap.
      peak = 0;
      previousPeak = 0;
      wantedBlocks = 0;
      return true;
    }
    if (size <= LARGE || size / WASTE <= needed) {
      return false;
    }
    droppedSize = size;
    return true;
  }

  private void note(int size) {
    if (++frames - periodStart >= period) {
      periodStart = frames;
      previousPeak = peak;
      peak = 0;
    }
    peak = Math.max(peak, size);
    if (size > LARGE / WASTE) {
      if (droppedSize != 0 && size >= droppedSize / WASTE) {
        lookBack(frames - lastLarge);
        droppedSize = 0;
      }
      lastLarge = frames;
    }
  }

  /** Whether to drop an arena that was not needed for so many frames. */
  boolean isSurplus(long idleFrames) {
    boolean surplus = idleFrames > (long) period * IDLE_PERIODS;
    droppedSurplus |= surplus;
    return surplus;
  }

  /** Notes that a frame found no arena to use again. */
  void arenaBuilt() {
    if (droppedSurplus) {
      droppedSurplus = false;
      lookBack(period);
    }
  }

  private void lookBack(long gap) {
    period = (int) Math.min(LONGEST_PERIOD, Math.max(period, gap * 2));
  }
}
