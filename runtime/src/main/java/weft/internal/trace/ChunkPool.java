package weft.internal.trace;

import java.util.ArrayDeque;

/**
 * The full chunks of all threads, oldest first, and the empty ones. Guarded by the recording's
 * lock.
 *
 * <p>Threads share one pool, so the memory in use does not depend on which thread ran what.
 */
final class ChunkPool {
  /** Chunks are made several at a time, so that a frame a little busier than all before is free. */
  private static final int GROWTH = 32;

  private final Chunk[] full;
  private final ArrayDeque<Chunk> empty = new ArrayDeque<>(GROWTH);
  private int oldest;
  private int count;

  /** Keeps at most {@code limit} full chunks. */
  ChunkPool(int limit) {
    full = new Chunk[limit];
  }

  int limit() {
    return full.length;
  }

  int count() {
    return count;
  }

  /** Returns a full chunk; 0 is the oldest. */
  Chunk get(int index) {
    return full[(oldest + index) % full.length];
  }

  void add(Chunk chunk, long now) {
    chunk.filledAt = now;
    full[(oldest + count++) % full.length] = chunk;
  }

  /** Forgets the oldest chunk's events, and returns an empty chunk for the thread. */
  Chunk reuseOldest(int thread) {
    Chunk chunk = full[oldest];
    oldest = (oldest + 1) % full.length;
    count--;
    if (chunk.pins > 0) {
      // A writer never waits for a reader: the chunk is left to it.
      return takeEmpty(thread);
    }
    chunk.reset(thread);
    return chunk;
  }

  Chunk takeEmpty(int thread) {
    if (empty.isEmpty()) {
      for (int i = Math.min(GROWTH, full.length - count); i > 1; i--) {
        empty.add(new Chunk());
      }
      empty.add(new Chunk());
    }
    Chunk chunk = empty.remove();
    chunk.reset(thread);
    return chunk;
  }
}
