package weft.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import weft.internal.sync.Sleepers;
import weft.internal.task.Backlog;
import weft.internal.task.FrameState;
import weft.internal.task.Task;

/**
 * Which frames wait for which: by a dependency, an {@code await} or a resource. What a frame of the
 * game or a thread waits for, however indirectly, becomes {@linkplain FrameState#urgent urgent},
 * and goes before other background work.
 */
@SuppressWarnings("UnnecessaryLambda") // A new one for each call would be garbage.
public final class FrameWaits {
  private final QueueSet queues;
  private final Sleepers sleepers;

  /** The frames left to visit. This object's monitor guards it, and each frame's two sets. */
  private final List<FrameState> left = new ArrayList<>();

  private final BiConsumer<FrameState, FrameState> visitLater = (frame, same) -> left.add(frame);
  private @Nullable FrameState leaving;
  private final BiConsumer<FrameState, FrameState> unlink = (frame, same) -> unlinkLeaving(frame);

  /** Changes with each new wait. */
  private volatile int version;

  public FrameWaits(QueueSet queues, Sleepers sleepers) {
    this.queues = queues;
    this.sleepers = sleepers;
  }

  int version() {
    return version;
  }

  /**
   * Notes that a frame waits for a task, if that is of another. The caller keeps both from release.
   */
  public void add(FrameState waiter, Task awaited) {
    if (waiter != awaited.frame()) {
      link(waiter, awaited);
      sleepers.rouseExternalThreads();
    }
  }

  private synchronized void link(FrameState waiter, Task task) {
    FrameState awaited = task.frame();
    if (waiter.prerequisites == null || waiter.awaitedTasks == null) {
      waiter.awaitedTasks = new ArrayList<>(2);
      waiter.prerequisites = new IdentityHashMap<>(2);
    }
    if (awaited.dependents == null) {
      awaited.dependents = new IdentityHashMap<>(2);
    }
    List<Task> tasks = waiter.awaitedTasks;
    if (!tasks.isEmpty()
        && tasks.get(tasks.size() - 1) == task
        && waiter.prerequisites.containsKey(awaited)) {
      return;
    }
    if (tasks.size() >= 64 && Integer.bitCount(tasks.size()) == 1) {
      dropEnded(waiter, tasks);
    }
    tasks.add(task);
    waiter.expectTrouble();
    waiter.hasWaits = true;
    awaited.hasWaits = true;
    awaited.dependents.put(waiter, waiter);
    waiter.prerequisites.put(awaited, awaited);
    if (waiter.urgent) {
      makeUrgent(awaited);
    }
    version = version + 1;
  }

  /**
   * A task whose frame is no prerequisite any more has ended, although its record may be in use.
   */
  private static void dropEnded(FrameState waiter, List<Task> tasks) {
    for (int i = tasks.size() - 1; i >= 0; i--) {
      Task task = tasks.get(i);
      if (!task.isLive() || !requireNonNull(waiter.prerequisites).containsKey(task.frame())) {
        Task last = tasks.remove(tasks.size() - 1);
        if (i < tasks.size()) {
          tasks.set(i, last);
        }
      }
    }
  }

  /** Called as a frame is released. */
  public void remove(FrameState frame) {
    if (frame.hasWaits) {
      synchronized (this) {
        leaving = frame;
        unlinkAll(frame.prerequisites);
        unlinkAll(frame.dependents);
        leaving = null;
        if (frame.awaitedTasks != null) {
          frame.awaitedTasks.clear();
        }
        frame.hasWaits = false;
      }
    }
  }

  private void unlinkAll(@Nullable IdentityHashMap<FrameState, FrameState> neighbours) {
    if (neighbours != null && !neighbours.isEmpty()) {
      neighbours.forEach(unlink);
      neighbours.clear();
    }
  }

  private void unlinkLeaving(FrameState neighbour) {
    if (neighbour.dependents != null) {
      neighbour.dependents.remove(leaving);
    }
    if (neighbour.prerequisites != null) {
      neighbour.prerequisites.remove(leaving);
    }
  }

  /** Makes a frame urgent, and all that it waits for. */
  synchronized void makeUrgent(FrameState first) {
    // With a shuffle, the seed alone decides.
    for (FrameState frame = first; frame != null && queues.shuffle == null; frame = nextLeft()) {
      if (!frame.urgent) {
        // Store, then load: a queue makes the backlog first, and then reads this.
        frame.urgent = true;
        for (Backlog backlog : frame.backlogs()) {
          queues.all[backlog.queue].promote(backlog);
        }
        if (frame.prerequisites != null) {
          frame.prerequisites.forEach(visitLater);
        }
      }
    }
  }

  /** Adds the frames that one still waits for, however indirectly, each with a task to show why. */
  synchronized void collect(FrameState first, IdentityHashMap<FrameState, Task> into) {
    for (FrameState frame = first; frame != null; frame = nextLeft()) {
      List<Task> tasks = frame.awaitedTasks;
      if (tasks != null) {
        dropEnded(frame, tasks);
        for (int i = 0; i < tasks.size(); i++) {
          if (into.put(tasks.get(i).frame(), tasks.get(i)) == null) {
            left.add(tasks.get(i).frame());
          }
        }
      }
    }
  }

  private @Nullable FrameState nextLeft() {
    return left.isEmpty() ? null : left.remove(left.size() - 1);
  }

  /** The frames that wait for one, oldest first. */
  synchronized List<FrameState> dependentsOf(FrameState frame) {
    List<FrameState> all = new ArrayList<>();
    if (frame.dependents != null) {
      all.addAll(frame.dependents.keySet());
    }
    all.sort((a, b) -> Long.compare(a.number, b.number));
    return all;
  }
}
