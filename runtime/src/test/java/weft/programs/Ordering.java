package weft.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import weft.programs.Observations.Wait;
import weft.programs.Program.Destination;
import weft.programs.Program.Frame;
import weft.programs.Program.Future;
import weft.programs.Program.Item;
import weft.programs.Program.Op;
import weft.programs.Program.Task;
import weft.programs.Program.Verb;

/** Holds the times of an execution to the rules of what comes first and what never overlaps. */
final class Ordering {
  private final Observations seen;
  private final List<Task> started;
  private final Set<Frame> cancelled;

  private Ordering(Program program, Observations seen, Set<Frame> cancelled) {
    this.cancelled = cancelled;
    this.seen = seen;
    started = program.tasks().stream().filter(task -> seen.of(task).started()).toList();
  }

  static void check(Program program, Observations seen, Set<Frame> cancelled) {
    Ordering ordering = new Ordering(program, seen, cancelled);
    ordering.checkWaits(program.owner);
    for (Task task : ordering.started) {
      ordering.checkStart(task);
      ordering.checkWaits(task.body);
      for (Task earlier : ordering.started) {
        if (earlier.id < task.id && conflict(earlier, task)) {
          ordering.checkConflict(earlier, task);
        }
      }
    }
  }

  private void checkStart(Task task) {
    List<Item> before = new ArrayList<>(task.after);
    before.addAll(task.reads);
    if (task.destination == Destination.CONTINUATION) {
      before.add(task.pusher);
    } else if (task.destination == Destination.NEXT_FRAME) {
      before.add(task.pusher.frame);
    }
    long ready = seen.of(task).pushedAt;
    for (Item item : before) {
      assertThat(start(task)).as("start of %s, after %s", task, item).isGreaterThan(end(item));
      ready = Math.max(ready, end(item));
    }
    if (!task.survivesCancel()) {
      assertThat(ready)
          .as("%s ran, but became ready after its frame was cancelled", task)
          .isLessThan(seen.cancelledAt.getOrDefault(task.frame, Long.MAX_VALUE));
    }
  }

  private void checkWaits(List<Op> ops) {
    long childrenEnd = 0;
    for (Op op : ops) {
      Wait wait = seen.waits.get(op);
      if (op.verb == Verb.MAKE && op.item instanceof Task task && task.parent() != null) {
        childrenEnd = Math.max(childrenEnd, end(task));
      } else if (op.verb == Verb.CLOSE) {
        assertThat(wait.end()).as("end of %s", op).isGreaterThan(end(op.frame));
      } else if (op.verb == Verb.AWAIT && wait != null && wait.thrown() == null) {
        assertThat(wait.end()).as("end of %s", op).isGreaterThan(end(op.item));
      } else if (op.verb == Verb.AWAIT_CHILDREN && op.number == 0 && wait.thrown() == null) {
        assertThat(wait.end()).as("end of %s", op).isGreaterThan(childrenEnd);
      }
    }
  }

  private void checkConflict(Task earlier, Task later) {
    boolean legal;
    if (later.isBelow(earlier)) {
      legal = start(later) > seen.of(earlier).end.get() || ranInPause(earlier, later);
    } else {
      boolean inPushOrder =
          earlier.pusher == later.pusher
              && earlier.destination == later.destination
              && later.destination != Destination.DETACHED;
      legal = start(later) > end(earlier) || (!inPushOrder && start(earlier) > end(later));
    }
    assertThat(legal).as("%s and %s conflict, and did not take turns", earlier, later).isTrue();
  }

  private boolean ranInPause(Task holder, Task below) {
    return holder.body.stream()
        .filter(op -> op.verb == Verb.AWAIT || op.verb == Verb.AWAIT_CHILDREN)
        .map(seen.waits::get)
        .anyMatch(pause -> pause.start() < start(below) && end(below) < pause.end());
  }

  private static boolean conflict(Task one, Task other) {
    return one.resources.keySet().stream()
        .filter(other.resources::containsKey)
        .anyMatch(resource -> one.resources.get(resource) || other.resources.get(resource));
  }

  private long start(Task task) {
    return seen.of(task).start.get();
  }

  /** When the last body that an item waits for returned; 0 if none ran. */
  private long end(Item item) {
    long end = 0;
    if (item instanceof Task || item instanceof Frame) {
      for (Task task : started) {
        if (task == item || task.frame == item || (item instanceof Task top && task.isBelow(top))) {
          end = Math.max(end, seen.of(task).end.get());
        }
      }
    } else {
      for (Item part : item instanceof Future future ? future.writers : item.after) {
        // A cancel ends its frame's waits for other frames.
        if (part.frame == item.frame || !cancelled.contains(item.frame)) {
          end = Math.max(end, end(part));
        }
      }
    }
    return end;
  }
}
