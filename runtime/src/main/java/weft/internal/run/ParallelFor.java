package weft.internal.run;

import org.jspecify.annotations.Nullable;
import weft.internal.rank.Ranker;
import weft.internal.sync.RankedSet;
import weft.internal.sync.Sleepers;
import weft.internal.task.Edge;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.LocalAllocator;
import weft.internal.task.Merge;
import weft.internal.task.Names;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.spi.Reduction;

/**
 * Runs parallel fors, for one thread. It works through a range of batches, and splits off the upper
 * half as a <em>piece</em> only while others could take it (lazy binary splitting).
 */
public final class ParallelFor {
  /** The count of a loop that reads it when it starts. */
  public static final int UNKNOWN_COUNT = -1;

  /** The slots of a piece: its first batch, and the one after its last. */
  private static final int FIRST = 0;

  private static final int AFTER_LAST = 1;

  private static final int BATCHES_A_THREAD = 32;

  /** For batches that each cost a part to merge, or a scope. */
  private static final int COSTLY_BATCHES_A_THREAD = 8;

  /** The same on any number of threads, so that a floating-point sum is too. */
  private static final int REDUCED_BATCHES = 128;

  private static final int LARGEST_BATCH = 2048;

  /** Far from the end of its range, a thread runs a share of the batches left as one. */
  private static final int SHARE_JOINED = 16;

  private static final int MOST_JOINED = 8;

  private final ThreadContext context;
  private final TaskRunner runner;
  private final ThreadContexts contexts;
  private final TaskTable tasks;
  private final QueueSet queues;
  private final Sleepers sleepers;
  private final Ranker ranker;

  ParallelFor(
      ThreadContext context,
      TaskRunner runner,
      ThreadContexts contexts,
      TaskTable tasks,
      QueueSet queues,
      Sleepers sleepers,
      Ranker ranker) {
    this.context = context;
    this.runner = runner;
    this.contexts = contexts;
    this.tasks = tasks;
    this.queues = queues;
    this.sleepers = sleepers;
    this.ranker = ranker;
  }

  public static IllegalArgumentException negativeCount(String task, int count) {
    return new IllegalArgumentException(
        "The count of " + task + " is " + count + ": it must not be negative");
  }

  /** Starts a loop, or runs a piece of one. */
  void run(Task task) {
    boolean piece = task.is(Flags.PIECE);
    Task loop = piece ? tasks.get(task.origin) : task;
    boolean timed = loop.frame().timed;
    long began = timed ? System.nanoTime() : 0;
    if (piece) {
      runBatches(loop, task.intAt(FIRST), task.intAt(AFTER_LAST));
    } else {
      runBatches(loop, 0, start(loop));
    }
    if (timed) {
      ranker.ran(loop, System.nanoTime() - began);
    }
    task.endScope();
    if (yieldsToChildren(loop) && loop.claims().addRanges(-1) == 0) {
      loop.claims().yieldToChildren(context.completer);
    }
    if (piece || loop.addPending(-1)) {
      context.completer.complete(task);
    }
  }

  /** Fixes the count and the batch size. Returns the number of batches. */
  private int start(Task loop) {
    loop.addPending(1);
    countRange(loop);
    try {
      int count = loop.loopCount() == UNKNOWN_COUNT ? readCount(loop) : loop.loopCount();
      int batch = loop.loopBatch() == 0 ? adaptiveBatch(loop, count) : loop.loopBatch();
      int batches = ceiling(count, batch);
      for (Merge merge = loop.firstMerge(); merge != null; merge = merge.next) {
        merge.expect(batches);
      }
      Reduction reduction = loop.type().reduction();
      if (reduction != null) {
        loop.resultFuture().partials().expect(reduction, batches);
      }
      loop.setLoopShape(count, batch);
      return batches;
    } catch (Throwable thrown) {
      Failures.record(loop, thrown);
      return 0;
    }
  }

  private int readCount(Task loop) throws Throwable {
    int outer = context.current;
    context.current = loop.id;
    try {
      int count = loop.type().count(loop.call());
      if (count < 0) {
        throw negativeCount(Names.of(loop), count);
      }
      return count;
    } finally {
      context.current = outer;
    }
  }

  private boolean hasCostlyBatches(Task loop) {
    return loop.is(Flags.MERGES | Flags.SCOPE)
        || loop.type().reduction() != null
        || queues.shuffle != null;
  }

  private int adaptiveBatch(Task loop, int count) {
    int threads = contexts.threads();
    if (loop.type().reduction() != null) {
      return Math.max(1, ceiling(count, REDUCED_BATCHES));
    } else if (hasCostlyBatches(loop)) {
      return Math.max(1, ceiling(count, threads * COSTLY_BATCHES_A_THREAD));
    }
    return Math.max(1, Math.min(LARGEST_BATCH, count / (threads * BATCHES_A_THREAD)));
  }

  private void runBatches(Task loop, int first, int afterLast) {
    int count = loop.loopCount();
    int size = loop.loopBatch();
    boolean joinsBatches = loop.is(Flags.ADAPTIVE) && !hasCostlyBatches(loop);
    int end = afterLast;
    int batch = first;
    Task lastPiece = null;
    while (batch < end) {
      if (loop.cancelled()) {
        loop.failing();
        return;
      }
      Task scope;
      try {
        while (end - batch > 1 && shouldSplit(loop, lastPiece)) {
          int middle = (batch + end + 1) >>> 1;
          lastPiece = split(loop, middle, end);
          end = middle;
        }
        scope = loop.is(Flags.SCOPE) ? openScope(loop, batch) : loop;
      } catch (VirtualMachineError noRecord) {
        Failures.record(loop, noRecord, batch, 0, 0);
        return;
      }
      int start = batch * size;
      int batches =
          joinsBatches ? Math.max(1, Math.min(MOST_JOINED, (end - batch) / SHARE_JOINED)) : 1;
      runner.runBatch(loop, scope, batch, start, start + Math.min(size * batches, count - start));
      batch += batches;
      if (scope != loop) {
        scope.endScope();
        context.completer.endChildren(scope);
      }
    }
  }

  private boolean shouldSplit(Task loop, @Nullable Task lastPiece) {
    SharedQueue queue = queues.of(loop);
    if (queue.kind != QueueKind.PARALLEL || contexts.threads() == 1) {
      return queue.kind == QueueKind.PARALLEL && queues.shuffle != null;
    }
    if (lastPiece == null) {
      return true;
    }
    RankedSet ranked = loop.frame().ranked;
    if (queue.index != QueueSet.WORK) {
      return queue.available() <= sleepers.idle();
    } else if (ranked == null) {
      return context.deque.size() <= sleepers.idle();
    }
    // Tasks of a lower rank do not count: a thread that comes free should find a piece first.
    int idle = sleepers.idle();
    return lastPiece.threadIndex != Task.UNSTARTED || (idle > 0 && ranked.size() <= idle);
  }

  private Task split(Task loop, int first, int afterLast) {
    Task piece = loop.frame().arena.allocator(context.index).takeHidden();
    piece.setLongAt(FIRST, first);
    piece.setLongAt(AFTER_LAST, afterLast);
    // The cancel is seen between batches, so that a piece is always counted off in one way.
    open(piece, loop, Flags.LOOP | Flags.ALWAYS, first);
    countRange(loop);
    context.completer.ready(piece);
    return piece;
  }

  private Task openScope(Task loop, int batch) {
    LocalAllocator allocator = loop.frame().arena.allocator(context.index);
    Task scope = allocator.takeHidden();
    if (loop.is(Flags.HELD)) {
      allocator.addExtras();
      scope.setExtra(Task.CLAIMS, loop.claims());
    }
    open(scope, loop, loop.flags & (Flags.SCOPE | Flags.HELD | Flags.ALWAYS), batch);
    scope.threadIndex = context.index;
    return scope;
  }

  private static void open(Task piece, Task loop, int flags, int batch) {
    piece.dependOn(Edge.NONE, Edge.NONE, Edge.NONE);
    piece.origin = loop.id;
    piece.key = loop.key + batch;
    piece.rank = loop.rank;
    piece.sample = loop.sample;
    loop.addPending(1);
    piece.open(flags | Flags.PIECE | Flags.HIDDEN | (loop.flags & Flags.QUEUE), loop.id, batch);
  }

  /** Whether its children get its resources once its last range has been run. */
  private static boolean yieldsToChildren(Task loop) {
    return loop.is(Flags.HOLDER) && loop.is(Flags.SCOPE);
  }

  private static void countRange(Task loop) {
    if (yieldsToChildren(loop)) {
      loop.claims().addRanges(1);
    }
  }

  private static int ceiling(int dividend, int divisor) {
    return (int) (((long) dividend + divisor - 1) / divisor);
  }
}
