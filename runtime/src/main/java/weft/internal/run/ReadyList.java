package weft.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import weft.internal.task.Backlog;
import weft.internal.task.FrameState;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;

/**
 * The tasks in one {@link SharedQueue}, in the order in which they came and also by frame, so that
 * any frame's tasks are found at once. The queue's monitor guards it.
 */
final class ReadyList {
  private final int queue;
  private final TaskTable tasks;
  private final @Nullable Random shuffle;

  /**
   * The backlogs that have tasks: those of {@linkplain FrameState#urgent urgent} frames, others.
   */
  private final List<Backlog> urgent = new ArrayList<>(16);

  private final List<Backlog> others = new ArrayList<>();
  private int first;
  private int last;
  private int size;
  private int ofPooledFrames;

  ReadyList(int queue, TaskTable tasks, @Nullable Random shuffle) {
    this.queue = queue;
    this.tasks = tasks;
    this.shuffle = shuffle;
  }

  int size() {
    return size;
  }

  boolean hasTasksOfPooledFrames() {
    return ofPooledFrames > 0;
  }

  boolean hasUrgentTasks() {
    return !urgent.isEmpty();
  }

  /** If the heap is full, it throws before it has changed anything. */
  void add(Task task) {
    Backlog backlog = task.frame().backlog(queue);
    if (backlog.tasks.size() == 0) {
      list(backlog, task.frame().urgent);
    }
    backlog.tasks.add(task.id);
    task.previous = last;
    task.next = 0;
    if (last == 0) {
      first = task.id;
    } else {
      tasks.get(last).next = task.id;
    }
    last = task.id;
    count(task, 1);
  }

  /** Moves a backlog among the urgent ones. */
  void promote(Backlog backlog) {
    if (backlog.tasks.size() > 0 && !backlog.urgent) {
      unlist(backlog);
      list(backlog, true);
    }
  }

  /** The backlog of the oldest task, or if shuffled any. It must not be empty. */
  Backlog oldest() {
    int count = urgent.size() + others.size();
    if (shuffle == null || count == 1) {
      return tasks.get(first).frame().backlog(queue);
    }
    int index = shuffle.nextInt(count);
    return index < urgent.size() ? urgent.get(index) : others.get(index - urgent.size());
  }

  /** A frame's backlog, if it has tasks. */
  @Nullable Backlog of(FrameState frame) {
    Backlog backlog = frame.findBacklog(queue);
    return backlog == null || backlog.tasks.size() == 0 ? null : backlog;
  }

  /** The backlog of some urgent frame that passes a test, or null. */
  @Nullable Backlog findUrgent(Predicate<FrameState> test) {
    for (int i = 0; i < urgent.size(); i++) {
      if (test.test(tasks.get(urgent.get(i).tasks.get(0)).frame())) {
        return urgent.get(i);
      }
    }
    return null;
  }

  /** Takes a backlog's oldest task, or if shuffled any. */
  Task take(Backlog backlog) {
    Task task =
        tasks.get(backlog.tasks.take(shuffle == null ? 0 : shuffle.nextInt(backlog.tasks.size())));
    unlink(task, backlog);
    return task;
  }

  /** Moves the tasks of a backlog that pass a test to a list. */
  void extract(Backlog backlog, Predicate<Task> test, List<Task> to) {
    for (int left = backlog.tasks.size(); left > 0; left--) {
      Task task = tasks.get(backlog.tasks.get(0));
      if (test.test(task)) {
        to.add(task);
        backlog.tasks.poll();
        unlink(task, backlog);
      } else {
        backlog.tasks.add(backlog.tasks.poll());
      }
    }
  }

  List<Backlog> backlogs() {
    List<Backlog> all = new ArrayList<>(urgent);
    all.addAll(others);
    return all;
  }

  private void unlink(Task task, Backlog backlog) {
    if (task.previous == 0) {
      first = task.next;
    } else {
      tasks.get(task.previous).next = task.next;
    }
    if (task.next == 0) {
      last = task.previous;
    } else {
      tasks.get(task.next).previous = task.previous;
    }
    if (backlog.tasks.size() == 0) {
      unlist(backlog);
    }
    count(task, -1);
  }

  private void count(Task task, int change) {
    size += change;
    ofPooledFrames += task.frame().kind.isPooled() ? change : 0;
  }

  private void list(Backlog backlog, boolean isUrgent) {
    List<Backlog> list = isUrgent ? urgent : others;
    list.add(backlog);
    backlog.urgent = isUrgent;
    backlog.position = list.size() - 1;
  }

  private void unlist(Backlog backlog) {
    List<Backlog> list = backlog.urgent ? urgent : others;
    Backlog moved = list.remove(list.size() - 1);
    if (moved != backlog) {
      list.set(backlog.position, moved);
      moved.position = backlog.position;
    }
  }
}
