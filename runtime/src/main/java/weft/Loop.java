package weft;

/**
 * Runs a parallel for. A thread works through a range of batches, and splits off the upper half as
 * a <em>piece</em> only while others could take it (lazy binary splitting).
 */
final class Loop {
  /** A loop's record has one more word after its slots: the count and the batch size. */
  static final int WORDS = 1;

  /** The count of a loop that reads it when it starts. */
  static final int UNKNOWN = -1;

  private static final int BATCHES_A_THREAD = 32;

  /** For batches that each cost a part to merge, or a scope. */
  private static final int COSTLY_BATCHES_A_THREAD = 8;

  private static final int LARGEST_BATCH = 2048;

  /** Far from the end of its range, a thread runs a share of the batches left as one. */
  private static final int SHARE_JOINED = 16;

  private static final int MOST_JOINED = 8;

  private Loop() {}

  static void setShape(Node loop, int count, int batch) {
    loop.setLongAt(loop.type().slots(), pair(count, batch));
  }

  /** Starts a loop, or runs a piece of one. */
  static void run(Seat seat, Node node, int mode) {
    boolean piece = node.is(Node.PIECE);
    Node loop = piece ? seat.engine.nodes.get(node.origin) : node;
    node.runner = (short) seat.index;
    long range = piece ? node.longAt(0) : start(seat, loop);
    runBatches(seat, loop, (int) (range >> 32), (int) range);
    node.endScope();
    Flow flow = seat.flow;
    flow.mode = mode;
    if (loop.is(Node.HOLDER) && loop.is(Node.SCOPE) && loop.holding().addRanges(-1) == 0) {
      loop.holding().lend(flow);
    }
    if (piece || loop.addPending(-1)) {
      flow.finish(node);
    }
    flow.mode = Flow.DIRECT;
  }

  /** Fixes the count and the batch size. Returns the range of all batches. */
  private static long start(Seat seat, Node loop) {
    loop.addPending(1);
    countRange(loop);
    try {
      long shape = loop.longAt(loop.type().slots());
      int count = (int) (shape >> 32) == UNKNOWN ? readCount(seat, loop) : (int) (shape >> 32);
      int batch = (int) shape == 0 ? adaptiveBatch(seat.engine, loop, count) : (int) shape;
      int batches = ceiling(count, batch);
      for (Merge merge = loop.firstMerge(); merge != null; merge = merge.next) {
        merge.expect(batches);
      }
      setShape(loop, count, batch);
      return pair(0, batches);
    } catch (Throwable thrown) {
      Failure.record(loop, thrown, 0);
      return 0;
    }
  }

  private static int readCount(Seat seat, Node loop) throws Throwable {
    int outer = seat.current;
    seat.current = loop.id;
    try {

      int count = loop.type().count(loop);
      if (count < 0) {
        throw Refusals.negativeCount(Names.of(loop), count);
      }
      return count;
    } finally {
      seat.current = outer;
    }
  }

  private static int adaptiveBatch(Engine engine, Node loop, int count) {
    if (loop.is(Node.MERGES | Node.SCOPE) || engine.shuffled) {
      return Math.max(1, ceiling(count, engine.threads * COSTLY_BATCHES_A_THREAD));
    }
    return Math.max(1, Math.min(LARGEST_BATCH, count / (engine.threads * BATCHES_A_THREAD)));
  }

  private static void runBatches(Seat seat, Node loop, int first, int afterLast) {
    long shape = loop.longAt(loop.type().slots());
    int count = (int) (shape >> 32);
    int size = (int) shape;
    int end = afterLast;
    boolean joinsBatches =
        loop.is(Node.ADAPTIVE) && !loop.is(Node.MERGES | Node.SCOPE) && !seat.engine.shuffled;
    int batch = first;
    while (batch < end) {
      if (loop.cancelled()) {
        loop.failing();
        return;
      }
      Node scope;
      try {
        while (end - batch > 1 && shouldSplit(seat, loop, batch == first && end == afterLast)) {
          int middle = (batch + end + 1) >>> 1;
          split(seat, loop, middle, end);
          end = middle;
        }
        scope = loop.is(Node.SCOPE) ? openScope(seat, loop, batch) : loop;
      } catch (OutOfMemoryError noRecord) {
        Failure.record(loop, noRecord, batch);
        return;
      }
      int start = batch * size;
      int batches =
          joinsBatches ? Math.max(1, Math.min(MOST_JOINED, (end - batch) / SHARE_JOINED)) : 1;
      seat.runner.invoke(
          loop, scope, batch, start, start + Math.min(size * batches, count - start));
      batch += batches;
      if (scope != loop) {
        scope.endScope();
        seat.flow.returned(scope);
      }
    }
  }

  private static boolean shouldSplit(Seat seat, Node loop, boolean isFirst) {
    Engine engine = seat.engine;
    SharedQueue queue = loop.queue();
    if (queue.kind != SharedQueue.Kind.PARALLEL || engine.threads == 1) {
      return queue.kind == SharedQueue.Kind.PARALLEL && engine.shuffled;
    }
    int offered = queue.index == QueueSet.WORK ? seat.deque.size() : queue.available();
    return isFirst || offered <= engine.sleepers.idle();
  }

  private static void split(Seat seat, Node loop, int first, int afterLast) {
    Node piece = loop.frame().arena.lane(seat.index).take(1);
    piece.put(pair(first, afterLast));
    // The cancel is seen between batches, so that a piece is always counted off in one way.
    open(piece, loop, Node.LOOP | Node.ALWAYS, first);
    countRange(loop);
    seat.flow.ready(piece);
  }

  private static Node openScope(Seat seat, Node loop, int batch) {
    Lane lane = loop.frame().arena.lane(seat.index);
    Node scope = lane.take(0);
    if (loop.is(Node.HELD)) {
      lane.addExtras(scope);
      scope.setExtra(Node.HOLDING, loop.holding());
    }
    if (seat.engine.checks) {
      scope.notes().lineage = loop.lineage().ofBatch(scope);
    }
    open(scope, loop, loop.flags & (Node.SCOPE | Node.HELD | Node.ALWAYS), batch);
    scope.runner = (short) seat.index;
    return scope;
  }

  private static void open(Node node, Node loop, int flags, int batch) {
    node.dependOn(0, 0, 0);
    node.origin = loop.id;
    loop.addPending(1);
    node.open(
        flags | Node.PIECE | Node.HIDDEN | (loop.queueIndex() << Node.QUEUE_SHIFT), loop.id, batch);
  }

  /** A holder lends its resources to its children once its last range has been run. */
  private static void countRange(Node loop) {
    if (loop.is(Node.HOLDER) && loop.is(Node.SCOPE)) {
      loop.holding().addRanges(1);
    }
  }

  private static int ceiling(int dividend, int divisor) {
    return (int) (((long) dividend + divisor - 1) / divisor);
  }

  private static long pair(int high, int low) {
    return ((long) high << 32) | Integer.toUnsignedLong(low);
  }
}
