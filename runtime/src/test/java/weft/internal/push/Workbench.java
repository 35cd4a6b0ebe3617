package weft.internal.push;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import weft.Queues;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.internal.run.Completer;
import weft.internal.run.FrameWaits;
import weft.internal.run.QueueKind;
import weft.internal.run.QueueSet;
import weft.internal.run.QueueSpec;
import weft.internal.run.SkipScanner;
import weft.internal.run.TaskRunner;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadContexts;
import weft.internal.run.ThreadKind;
import weft.internal.run.Tracing;
import weft.internal.run.WorkLoop;
import weft.internal.sync.RingEntry;
import weft.internal.sync.Sleepers;
import weft.internal.task.Block;
import weft.internal.task.Config;
import weft.internal.task.Failure;
import weft.internal.task.FrameKind;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.RiskyFrames;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.trace.Tracer;
import weft.spi.Elements;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.TaskType;

/**
 * The parts of a scheduler that races need, with no thread and no work loop. It is small enough to
 * build anew for each run of a race.
 */
public final class Workbench {
  private static final Tracer TRACER = new Tracer(null);

  public final TaskTable tasks = new TaskTable();
  public final Sleepers sleepers = new Sleepers();
  public final QueueSet queues =
      new QueueSet(
          List.of(
              new QueueSpec(Queues.WORK, QueueKind.PARALLEL, 0),
              new QueueSpec(Queues.MAIN, QueueKind.MAIN, 0)),
          Map.of(),
          null,
          tasks,
          sleepers);
  public final FrameWaits waits = new FrameWaits(queues, sleepers);
  public final SkipScanner skips = new SkipScanner(tasks, queues, waits, sleepers);
  public final RiskyFrames risky = new RiskyFrames();
  public final ThreadContexts contexts = new ThreadContexts(tasks, new CompleterOnly());

  /** Not static: Lincheck restores all that a static field leads to, and fails on a record. */
  private final Config config = new Config(false, false, 1024);

  private final FrameRegistry registry = new FrameRegistry(config);

  /** Has a context for each of so many threads. */
  public Workbench(int threads) {
    for (int i = 0; i < threads; i++) {
      contexts.enter().thread = null;
    }
  }

  /** A record of no frame. */
  public static Task looseRecord(int id) {
    return new TaskScope(null, id);
  }

  public Completer completer(int thread) {
    return contexts.all()[thread].completer;
  }

  /** Takes a task that a thread has made ready, or returns null. */
  public Task takeReady(int thread) {
    int entry = contexts.all()[thread].deque.pop();
    return entry == RingEntry.NONE ? null : tasks.get(RingEntry.task(entry));
  }

  public CountingFrame beginFrame() {
    return (CountingFrame)
        registry.beginUnpooled(FrameKind.DETACHED, pools -> new CountingFrame(config, tasks));
  }

  /** A frame that counts how often it finishes, and how often its memory goes back. */
  public static final class CountingFrame extends FrameState {
    public final AtomicInteger finishes = new AtomicInteger();
    public final AtomicInteger releases = new AtomicInteger();

    CountingFrame(Config config, TaskTable tasks) {
      super(config, tasks, null);
    }

    /**
     * Takes the record for one more task of the frame's own, which the caller must {@link #open}.
     */
    public TaskScope takeRecord() {
      root.pushed++;
      Task task = arena.allocator(0).takeHidden();
      arena.allocator(0).addExtras();
      return (TaskScope) task;
    }

    public TaskScope open(TaskScope task, int flags) {
      task.open(flags, root.id, 0);
      return task;
    }

    public TaskScope newTask(int flags) {
      return open(takeRecord(), flags);
    }

    @Override
    protected Task newRecord(Block block, int id) {
      return new TaskScope(block, id);
    }

    @Override
    public void finish(Failure failure) {
      finishes.incrementAndGet();
      lifetime.dropBusy();
    }

    @Override
    protected TaskFailedException release() {
      releases.incrementAndGet();
      return null;
    }

    @Override
    protected void discard() {}

    @Override
    public Push beginTask(TaskType type) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Push beginGraph(GraphType type) {
      throw new UnsupportedOperationException();
    }

    @Override
    public <F extends TaskFuture<?>> F takeFuture(FutureType<?, F> type) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Elements takeElements() {
      throw new UnsupportedOperationException();
    }

    @Override
    public TaskHandle pushSmall(
        TaskType type, Object first, long firstBits, Object second, long secondBits) {
      throw new UnsupportedOperationException();
    }
  }

  private final class CompleterOnly implements ThreadContext.Parts {
    @Override
    public Tracing tracing(ThreadKind kind, String threadName) {
      return new Tracing(tasks, queues, TRACER, null);
    }

    @Override
    public Completer completer(ThreadContext context) {
      return new Completer(context, tasks, queues, sleepers, skips, null);
    }

    @Override
    public TaskRunner runner(ThreadContext context, ThreadContexts all) {
      return null;
    }

    @Override
    public WorkLoop loop(ThreadContext context, ThreadContexts all) {
      return null;
    }
  }
}
