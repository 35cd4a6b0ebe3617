package weft.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Predicate;
import weft.Launch;
import weft.Scope;
import weft.TaskBody;
import weft.internal.push.Frames;
import weft.internal.run.QueueKind;
import weft.internal.run.SharedQueue;
import weft.internal.util.Threads;

/**
 * The commands that the queues have accepted as executors, and that have not started. When the
 * scheduler closes, each either runs or its caller can learn that it will not.
 */
final class Commands {
  private final Frames frames;

  /** Oldest first. Whoever removes a command decides what becomes of it. */
  private final Set<Command> accepted = new LinkedHashSet<>();

  Commands(Frames frames) {
    this.frames = frames;
  }

  void execute(SharedQueue queue, Runnable action) {
    Command command = new Command(queue, requireNonNull(action, "command"));
    synchronized (this) {
      accepted.add(command);
    }
    try {
      Launch launch = frames.detached().on(queue.name);
      (command.mustRun() ? launch.always() : launch).push("execute", command);
    } catch (IllegalStateException refused) {
      if (remove(command) || !command.mustRun() || hasOwnThread(queue)) {
        throw new RejectedExecutionException(refused.getMessage(), refused);
      }
    } catch (VirtualMachineError noRoom) {
      remove(command);
      throw noRoom;
    }
  }

  private static boolean hasOwnThread(SharedQueue queue) {
    return queue.kind == QueueKind.MAIN || queue.kind == QueueKind.DEDICATED;
  }

  private synchronized boolean remove(Command command) {
    return accepted.remove(command);
  }

  private synchronized List<Command> removeAll(Predicate<Command> test) {
    List<Command> removed = new ArrayList<>();
    accepted.removeIf(command -> test.test(command) && removed.add(command));
    return removed;
  }

  /** Gives up the commands that closing has cancelled. */
  void abandonCancelled() {
    abandon(removeAll(command -> !command.mustRun()));
  }

  /**
   * Sees to the rest, on a queue that no thread will come for. That includes a command whose push
   * is still under way. The closing thread runs them, unless the queue has a thread of its own.
   */
  void finishUnserved(SharedQueue queue) {
    List<Command> left = removeAll(command -> command.queue == queue);
    if (!hasOwnThread(queue)) {
      left.forEach(command -> command.action.run());
    } else {
      abandon(left);
    }
  }

  /** A future is cancelled. Anything else has no way to be told, so it is reported. */
  private static void abandon(List<Command> commands) {
    int untold = 0;
    for (Command command : commands) {
      if (!command.mustRun() && command.action instanceof Future<?> future) {
        future.cancel(false);
      } else {
        untold++;
      }
    }
    if (untold > 0) {
      Threads.uncaught(
          new RejectedExecutionException(
              "The scheduler was closed before "
                  + untold
                  + " of the commands that its queues had accepted could run."
                  + " Wait for them before close()."));
    }
  }

  private final class Command implements TaskBody {
    final SharedQueue queue;
    final Runnable action;

    Command(SharedQueue queue, Runnable action) {
      this.queue = queue;
      this.action = action;
    }

    /**
     * A stage of a {@link CompletableFuture} cannot be cancelled from here: it ends only if run.
     */
    boolean mustRun() {
      return action instanceof CompletableFuture.AsynchronousCompletionTask;
    }

    @Override
    public void run(Scope scope) {
      if (remove(this)) {
        boolean interrupted = Thread.currentThread().isInterrupted();
        action.run();
        if (!interrupted && action instanceof Future<?> future && future.isCancelled()) {
          // The interrupt of a cancel was for the command, and not for the thread that ran it.
          Thread.interrupted();
        }
      }
    }
  }
}
