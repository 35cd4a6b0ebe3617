package weft.internal.task;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds a task's record by its number. It changes only when an arena grows or is dropped. */
public final class TaskTable {
  private static final int INITIAL_CAPACITY = 1024;

  private volatile @Nullable Task[] tasks = new Task[INITIAL_CAPACITY];
  private final BitSet taken = new BitSet();

  /** No number below this is free. 0 means no task, and is never given out. */
  private int lowestFree = 1;

  /** The number must be of a frame that is not released. */
  @SuppressWarnings("NullAway")
  public Task get(int id) {
    return tasks[id];
  }

  /** For a number that may be stale. */
  public @Nullable Task find(int id) {
    @Nullable Task[] known = tasks;
    return id < known.length ? known[id] : null;
  }

  /** Fills a block with new records. If the heap is full, it takes no number. */
  synchronized void fill(Block block) {
    int id = lowestFree - 1;
    for (int i = 0; i < block.records.length; i++) {
      id = taken.nextClearBit(id + 1);
      block.records[i] = block.frame.newRecord(block, id);
    }
    if (id >= tasks.length) {
      tasks = Arrays.copyOf(tasks, id * 2);
    }
    taken.set(id);
    for (Task record : block.records) {
      taken.set(record.id);
      // Whoever learns the number learns it from the pusher, after this.
      tasks[record.id] = record;
    }
    lowestFree = id + 1;
  }

  synchronized void remove(Block block) {
    for (Task record : block.records) {
      tasks[record.id] = null;
      taken.clear(record.id);
      lowestFree = Math.min(lowestFree, record.id);
    }
    if (tasks.length > INITIAL_CAPACITY * 64 && taken.length() < tasks.length / 8) {
      tasks = Arrays.copyOf(tasks, tasks.length / 4);
    }
  }
}
