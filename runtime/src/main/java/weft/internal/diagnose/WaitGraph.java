package weft.internal.diagnose;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.internal.resource.ResourceClaims;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.Pausable;
import weft.internal.task.Task;

/**
 * The unfinished tasks of a scheduler and what each waits for, read while they run. It keeps their
 * frames until closed.
 */
final class WaitGraph implements AutoCloseable {
  /** Why one task cannot end before another. */
  enum Reason {
    DEPENDENCY("starts after"),
    RESOURCE("needs a resource held by"),
    AWAIT("awaits"),
    CHILD("cannot finish before its child");

    final String words;

    Reason(String words) {
      this.words = words;
    }
  }

  record Wait(Task from, Reason reason, Task to) {}

  final Map<FrameState, List<Task>> tasks = new LinkedHashMap<>();
  private final IdentityHashMap<Task, List<Task>> children = new IdentityHashMap<>();

  WaitGraph(FrameRegistry frames) {
    try {
      for (FrameState frame : frames.inUse()) {
        List<Task> live = new ArrayList<>();
        tasks.put(frame, live);
        if (frame.lifetime.tryBusy()) {
          frame.arena.forEachLive(task -> add(task, live));
        } else {
          tasks.remove(frame);
        }
      }
    } catch (OutOfMemoryError full) {
      close();
      throw full;
    }
  }

  private void add(Task task, List<Task> live) {
    live.add(task);
    Task parent = task.frame().tasks.get(task.parent);
    children.computeIfAbsent(parent, absent -> new ArrayList<>(2)).add(task);
  }

  /** The resources of a task that declares some, else null. */
  static @Nullable ResourceClaims claimsOf(Task task) {
    return task.is(Flags.HOLDER) ? (ResourceClaims) task.claims() : null;
  }

  /** What a task waits for now, apart from children that were pushed since this was built. */
  List<Wait> waitsOf(Task task) {
    List<Wait> waits = new ArrayList<>();
    if (!task.isLive() || !tasks.containsKey(task.frame())) {
      return waits;
    }
    for (int i = 0; i < Task.DEPENDENCIES; i++) {
      int edge = task.edge(i);
      Task other = edge == Edge.NONE ? null : task.frame().tasks.get(Edge.task(edge));
      if (other != null && other.isLive()) {
        waits.add(new Wait(task, Reason.DEPENDENCY, other));
      }
    }
    ResourceClaims claims = claimsOf(task);
    if (claims != null) {
      claims.awaitedHolders().forEach(holder -> waits.add(new Wait(task, Reason.RESOURCE, holder)));
    }
    Pausable fiber = task.pausable();
    Task awaited = fiber == null ? null : fiber.awaited();
    if (awaited != null && !awaited.done()) {
      waits.add(new Wait(task, Reason.AWAIT, awaited));
    }
    for (Task child : children.getOrDefault(task, List.of())) {
      if (!child.done()) {
        waits.add(new Wait(task, Reason.CHILD, child));
      }
    }
    return waits;
  }

  @Override
  public void close() {
    tasks.keySet().forEach(frame -> frame.lifetime.dropBusy());
  }
}
