package weft.internal.task;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import weft.internal.util.HeapReserve;

/** Notes what tasks throw, and throws it to those who wait for them. */
public final class Failures {
  private Failures() {}

  /** Notes what a task's body threw. */
  public static void record(Task task, Throwable thrown) {
    record(task, thrown, 0, 0, 0);
  }

  /** Notes what a batch threw, somewhere in a range of indices. It never throws itself. */
  public static void record(Task task, Throwable thrown, int batch, int start, int end) {
    HeapReserve.releaseIfFull(thrown);
    Failure failure = task.failing();
    try {
      Pausable fiber = task.pausable();
      if (!(thrown instanceof CancellationException && task.cancelled())
          && (fiber == null || !fiber.passOn(thrown, failure))) {
        failure.set(thrownBy(task, thrown, batch, start, end));
      }
    } catch (VirtualMachineError noRoom) {
      HeapReserve.releaseIfFull(noRoom);
      failure.markIncomplete();
    }
  }

  /** Blames a task for something, in any failure and whether or not it is cancelled. */
  public static void blame(Failure failure, Task task, Throwable thrown) {
    failure.set(thrownBy(task, thrown, 0, 0, 0));
  }

  /** Throws why a task that is done did not succeed, if it did not. */
  public static void check(@Nullable Task task, Object what) {
    Failure failure = task == null || !task.hasFailed() ? null : task.failure;
    if (failure != null) {
      throw failure.toException(what);
    }
  }

  private static Failure.Thrown thrownBy(
      Task task, Throwable thrown, int batch, int start, int end) {
    StringBuilder details = new StringBuilder();
    if (end - start == 1) {
      details.append("\n  at index ").append(start);
    } else if (end > start) {
      details.append("\n  at an index from ").append(start).append(" to ").append(end - 1);
    }
    for (String line : task.provenance()) {
      details.append("\n  ").append(line);
    }
    return new Failure.Thrown(Names.of(task), thrown, details.toString(), positionOf(task), batch);
  }

  private static Position positionOf(Task task) {
    Deque<Task> unplaced = new ArrayDeque<>();
    Position position = Position.TOP;
    for (Task link = task; link != null; link = link.pusher()) {
      Position known = link.rare().position;
      if (known != null) {
        position = known;
        break;
      }
      unplaced.push(link);
    }
    for (Task link : unplaced) {
      position = place(link, position);
    }
    return position;
  }

  /** Two threads may place one task. Both get the position that came first. */
  private static Position place(Task task, Position pusher) {
    RareState rare = task.rare();
    synchronized (task) {
      Position position = rare.position;
      if (position == null) {
        position = new Position(pusher, task.is(Flags.ROOT) ? task.frame().number : task.sequence);
        rare.position = position;
      }
      return position;
    }
  }
}
