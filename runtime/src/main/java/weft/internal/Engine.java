package weft.internal;

import weft.Action;
import weft.Frame;
import weft.Launch;
import weft.TaskBody;
import weft.TaskQueue;
import weft.internal.diagnose.DeadlockTimer;
import weft.internal.diagnose.Description;
import weft.internal.fiber.Fibers;
import weft.internal.push.FrameScope;
import weft.internal.push.Frames;
import weft.internal.push.LambdaTypes;
import weft.internal.rank.RankedFrames;
import weft.internal.rank.Ranker;
import weft.internal.run.Completer;
import weft.internal.run.FrameWaits;
import weft.internal.run.Idler;
import weft.internal.run.InlineRunner;
import weft.internal.run.QueueKind;
import weft.internal.run.QueuePicker;
import weft.internal.run.QueueSet;
import weft.internal.run.SharedQueue;
import weft.internal.run.SkipScanner;
import weft.internal.run.TaskFinder;
import weft.internal.run.TaskRunner;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadContexts;
import weft.internal.run.ThreadKind;
import weft.internal.run.Tracing;
import weft.internal.run.WorkLoop;
import weft.internal.run.WorkerPool;
import weft.internal.sync.Sleepers;
import weft.internal.task.Config;
import weft.internal.task.FrameKind;
import weft.internal.task.FrameRegistry;
import weft.internal.task.RiskyFrames;
import weft.internal.task.TaskTable;
import weft.internal.trace.Tracer;
import weft.internal.trace.Track;
import weft.internal.util.Threads;

/** Builds the parts of one scheduler, and passes each call of the {@code Scheduler} to one. */
public final class Engine {
  private final Threads threads = new Threads();
  private final ThreadContexts contexts;
  private final QueueSet queues;
  private final FrameRegistry registry;
  private final Frames frames;
  private final WorkerPool workers;
  private final Fibers fibers;
  private final InlineRunner inline;
  private final DeadlockTimer deadlocks;
  private final Shutdown shutdown;
  private final TaskQueue[] queueHandles;

  public Engine(Settings settings) {
    Preload.ensureDone();
    Config config = new Config(settings.checks, settings.seed != null, settings.maxTasks);
    Tracer tracer = new Tracer(settings.recording);
    TaskTable tasks = new TaskTable();
    Sleepers sleepers = new Sleepers();
    RiskyFrames risky = new RiskyFrames();
    RankedFrames ranked = new RankedFrames();
    Ranker ranker = new Ranker(ranked, tasks);
    registry = new FrameRegistry(config);
    queues =
        new QueueSet(settings.queues.values(), settings.onReady, settings.seed, tasks, sleepers);
    FrameWaits waits = new FrameWaits(queues, sleepers);
    SkipScanner skips = new SkipScanner(tasks, queues, waits, sleepers);
    deadlocks = new DeadlockTimer(registry, risky, skips);
    fibers = new Fibers(threads, queues, waits, risky);
    contexts =
        new ThreadContexts(
            tasks,
            new ThreadContext.Parts() {
              @Override
              public Tracing tracing(ThreadKind kind, String threadName) {
                Track track = tracer.track(threadName, kind != ThreadKind.DEDICATED);
                return new Tracing(tasks, queues, tracer, track);
              }

              @Override
              public Completer completer(ThreadContext context) {
                return new Completer(context, tasks, queues, sleepers, skips, ranker);
              }

              @Override
              public TaskRunner runner(ThreadContext context, ThreadContexts all) {
                return new TaskRunner(context, all, tasks, queues, sleepers, ranker, fibers);
              }

              @Override
              public WorkLoop loop(ThreadContext context, ThreadContexts all) {
                TaskFinder finder = new TaskFinder(context, all, ranked, sleepers);
                QueuePicker picker = new QueuePicker(context.kind, queues, all, registry, waits);
                Idler idler =
                    new Idler(context.kind, finder, picker, all, registry, sleepers, skips);
                return new WorkLoop(
                    context, finder, picker, idler, tasks, queues, registry, skips, deadlocks);
              }
            });
    frames =
        new Frames(
            config, tasks, contexts, queues, registry, waits, skips, risky, ranker, tracer,
            sleepers);
    inline = new InlineRunner(contexts, tasks, queues);
    workers = new WorkerPool(contexts, sleepers, threads, config.shuffled());
    Commands commands = new Commands(frames);
    shutdown = new Shutdown(contexts, queues, registry, frames, commands);
    queueHandles = new TaskQueue[queues.all.length];
    for (SharedQueue queue : queues.all) {
      tracer.queue(queue.name, queue.priority, queue.kind != QueueKind.PARALLEL);
      queueHandles[queue.index] = new QueueHandle(queue, inline, commands);
      if (queue.kind == QueueKind.DEDICATED) {
        workers.startDedicated(queue);
      }
    }
    workers.setThreads(settings.threads);
  }

  public Frame beginFrame() {
    if (registry.isClosing()) {
      throw new IllegalStateException(FrameRegistry.SCHEDULER_CLOSED);
    }
    return frames.begin(FrameKind.BEGUN, "beginFrame()", deadlocks);
  }

  public void run(TaskBody first) {
    FrameScope frame = frames.begin(FrameKind.CHAINED, "run", deadlocks);
    frame.push("run", first);
    frames.runChain(frame);
  }

  public Launch detached() {
    return frames.detached();
  }

  public void runHere(String name, Action action) {
    LambdaTypes.check(name, action);
    frames.runHere(name, action, inline);
  }

  public void addStandIns(int change) {
    workers.addStandIns(change);
  }

  public void setThreads(int total) {
    workers.setThreads(total);
  }

  public int threads() {
    return contexts.threads();
  }

  public TaskQueue queue(String name) {
    return queueHandles[queues.named(name).index];
  }

  public String describe() {
    return Description.of(registry, queues);
  }

  public void close() {
    shutdown.endAllTasks();
    workers.close();
    fibers.close();
    threads.joinAll();
    for (ThreadContext context : contexts.all()) {
      context.scratchPools.discard();
    }
  }
}
