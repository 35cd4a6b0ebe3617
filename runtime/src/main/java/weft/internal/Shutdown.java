package weft.internal;

import java.time.Duration;
import weft.internal.push.Frames;
import weft.internal.run.QueueKind;
import weft.internal.run.QueueSet;
import weft.internal.run.SharedQueue;
import weft.internal.run.ThreadContext;
import weft.internal.run.ThreadContexts;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.Task;
import weft.internal.util.Deadlines;

/** Closes a scheduler: cancels every frame, and helps until nothing is left. */
final class Shutdown {
  /** How long clean-up tasks of a bound queue get to be run by that queue's thread. */
  private static final Duration GRACE = Duration.ofMillis(50);

  private final ThreadContexts contexts;
  private final QueueSet queues;
  private final FrameRegistry registry;
  private final Frames frames;
  private final Commands commands;

  Shutdown(
      ThreadContexts contexts,
      QueueSet queues,
      FrameRegistry registry,
      Frames frames,
      Commands commands) {
    this.contexts = contexts;
    this.queues = queues;
    this.registry = registry;
    this.frames = frames;
    this.commands = commands;
  }

  void endAllTasks() {
    ThreadContext context = contexts.enter();
    try {
      context.refuseInsideTask(
          "close() of the scheduler",
          "It waits for every task, so call it outside any; to end run, push no nextFrame().");
      queues.inheritMain();
      frames.cancelAll(context);
      commands.abandonCancelled();
      finishAll(context);
      for (SharedQueue queue : queues.all) {
        queue.abandon();
        giveUp(queue, context);
      }
      finishAll(context);
    } finally {
      contexts.leave(context);
    }
  }

  private void finishAll(ThreadContext context) {
    boolean foundAny = true;
    while (foundAny) {
      foundAny = false;
      for (FrameState frame : registry.inUse()) {
        if (frame.lifetime.tryBusy()) {
          try {
            foundAny |= finish(frame, context);
          } finally {
            frame.lifetime.dropBusy();
          }
        }
      }
    }
  }

  /** Returns whether any task was unfinished. */
  private boolean finish(FrameState frame, ThreadContext context) {
    boolean foundAny = false;
    for (Task task : frame.arena.live()) {
      foundAny |= !task.done();
      while (!context.loop.await(task, frame, Deadlines.after(GRACE))) {
        giveUpUnservedQueues(context);
      }
    }
    return foundAny;
  }

  private void giveUpUnservedQueues(ThreadContext context) {
    boolean mainIsServed = queues.isMainThread() || queues.isMainServed();
    for (SharedQueue queue : queues.all) {
      if (queue.kind == QueueKind.MANUAL || (queue == queues.main && !mainIsServed)) {
        giveUp(queue, context);
      }
    }
  }

  private void giveUp(SharedQueue queue, ThreadContext context) {
    queue.purge(context.completer, true);
    commands.finishUnserved(queue);
  }
}
