package weft.internal.trace;

import java.util.Arrays;

/**
 * The events of one moment, which a reader walks without the recording's lock. Its chunks are
 * pinned so that no writer reuses them meanwhile. A snapshot is reused, and allocates only to grow.
 */
final class Snapshot {
  private static final int THREADS = 64;

  private Chunk[] chunks;
  private int[] sizes;
  private int chunkCount;
  private Running[] running = new Running[0];
  private int runningCount;

  /** A body that has no span yet. */
  private static final class Running {
    int thread;
    long task;
    String name = "";
    String queue = "";
    long start;
  }

  Snapshot(int fullChunks) {
    chunks = new Chunk[fullChunks + THREADS];
    sizes = new int[chunks.length];
    growRunning();
  }

  /** Needs the recording's lock. */
  void pin(Chunk chunk, int size) {
    if (chunkCount == chunks.length) {
      chunks = Arrays.copyOf(chunks, chunkCount + THREADS);
      sizes = Arrays.copyOf(sizes, chunks.length);
    }
    chunk.pins++;
    chunks[chunkCount] = chunk;
    sizes[chunkCount++] = size;
  }

  /** Needs the recording's lock. */
  void unpinAll() {
    for (int i = 0; i < chunkCount; i++) {
      chunks[i].pins--;
    }
    Arrays.fill(chunks, 0, chunkCount, null);
    chunkCount = 0;
    runningCount = 0;
  }

  void addRunning(int thread, long task, String name, String queue, long start) {
    if (runningCount == running.length) {
      growRunning();
    }
    Running body = running[runningCount++];
    body.thread = thread;
    body.task = task;
    body.name = name;
    body.queue = queue;
    body.start = start;
  }

  void replay(EventSink sink, long now) {
    for (int i = 0; i < chunkCount; i++) {
      chunks[i].replay(sizes[i], sink);
    }
    for (int i = 0; i < runningCount; i++) {
      Running body = running[i];
      sink.running(body.thread, body.task, body.name, body.queue, body.start, now);
    }
  }

  /** Visits a frame's spans and those that overlap it, cut to it, in time since its start. */
  <V> void visit(int frame, long start, long end, V visitor, SpanSink<V> sink) {
    for (int i = 0; i < chunkCount; i++) {
      Chunk chunk = chunks[i];
      for (int event = 0; event < sizes[i]; event++) {
        if (!chunk.isSpan(event)) {
          continue;
        }
        long from = Math.max(chunk.start(event), start);
        long to = Math.min(chunk.end(event), end);
        if (from < to || (from == to && Keys.frameOf(chunk.task(event)) == frame)) {
          sink.span(visitor, chunk.name(event), chunk.thread, from - start, to - start);
        }
      }
    }
    for (int i = 0; i < runningCount; i++) {
      Running body = running[i];
      if (body.start < end) {
        sink.span(
            visitor, body.name, body.thread, Math.max(body.start, start) - start, end - start);
      }
    }
  }

  private void growRunning() {
    int known = running.length;
    running = Arrays.copyOf(running, known + THREADS);
    for (int i = known; i < running.length; i++) {
      running[i] = new Running();
    }
  }
}
