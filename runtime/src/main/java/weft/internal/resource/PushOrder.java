package weft.internal.resource;

import org.jspecify.annotations.Nullable;
import weft.internal.run.FrameWaits;
import weft.internal.task.Edge;
import weft.internal.task.FrameState;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.IdentityTable;
import weft.internal.util.IntList;
import weft.internal.util.IntRing;

/**
 * Orders the tasks that conflict over a resource by their pushes. Each task's scope has one of its
 * own. All frames share one for their own tasks, and hold its monitor from a push's first call to
 * its last, so that two pushes have one order for all their resources.
 */
public final class PushOrder {
  private final IdentityTable<ResourceUsers> table;
  private final TaskTable tasks;
  private final FrameWaits waits;

  public PushOrder(int capacity, TaskTable tasks, FrameWaits waits) {
    table = new IdentityTable<>(capacity, ResourceUsers::new);
    this.tasks = tasks;
    this.waits = waits;
  }

  /**
   * Finds the users of a resource.
   *
   * @param group tells apart the orders that one scope has
   * @param listed what the frame must pass to {@link #forget}
   */
  public ResourceUsers usersOf(Object resource, int group, FrameState frame, IntList listed) {
    ResourceUsers users = table.findOrAdd(resource, group);
    if (users.listings == 0 || users.lastLister != frame.generation) {
      listed.add(users.index());
      users.listings++;
      users.lastLister = frame.generation;
    }
    return users;
  }

  /** Adds a soft edge from each user that a task comes after. */
  public void addEdges(ResourceUsers users, boolean write, Task task, IntList edges) {
    IntRing readers = users.readers;
    for (int i = 0; write && i < readers.size(); i += 2) {
      follow(task, readers.get(i), readers.get(i + 1), edges);
    }
    // Readers come after the writer, so whoever follows them need not follow it too.
    if (users.writer != 0 && (!write || readers.size() == 0)) {
      follow(task, users.writer, users.writerGeneration, edges);
    }
  }

  /** Makes a task the last user. */
  public void append(ResourceUsers users, boolean write, int task, int generation) {
    IntRing readers = users.readers;
    if (write) {
      readers.clear();
      users.writer = task;
      users.writerGeneration = generation;
    } else {
      if (readers.isFull()) {
        dropGoneReaders(readers, generation);
      }
      readers.add(task);
      readers.add(generation);
    }
  }

  /** Done before the ring would grow, so its cost is spread over as many additions. */
  private void dropGoneReaders(IntRing readers, int ownGeneration) {
    int before = readers.size();
    for (int left = before; left > 0; left -= 2) {
      int reader = readers.poll();
      int generation = readers.poll();
      if (generation == ownGeneration || find(reader, generation) != null) {
        readers.add(reader);
        readers.add(generation);
      }
    }
    readers.ensureCapacity(readers.size() * 2);
  }

  private void follow(Task task, int earlier, int generation, IntList edges) {
    int edge = Edge.soft(earlier);
    if (edges.size() > 0 && edges.get(edges.size() - 1) == edge) {
      return;
    }
    FrameState frame = task.frame();
    if (generation == frame.generation) {
      edges.add(edge);
      return;
    }
    Task other = find(earlier, generation);
    if (other != null && other.isLive() && frame.lifetime.borrow(other.frame())) {
      waits.add(frame, other);
      edges.add(edge);
    }
  }

  /** A task of another frame, unless that is released. That would first wait for this monitor. */
  private @Nullable Task find(int id, int generation) {
    Task task = tasks.find(id);
    return task != null && task.frame().orderedAs == generation ? task : null;
  }

  /** Forgets the resources that no other frame has listed, and empties the list. */
  public void forget(IntList listed) {
    // Last first, so that the next frame gets each entry for the same job again.
    for (int i = listed.size() - 1; i >= 0; i--) {
      ResourceUsers users = table.get(listed.get(i));
      if (--users.listings == 0) {
        users.writer = 0;
        users.readers.clear();
        table.remove(users);
      }
    }
    listed.clear();
  }

  public synchronized void trim() {
    table.trim();
  }
}
