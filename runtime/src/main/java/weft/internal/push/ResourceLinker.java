package weft.internal.push;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.internal.resource.PushOrder;
import weft.internal.resource.ResourceClaims;
import weft.internal.resource.ResourceUsers;
import weft.internal.run.Tracing;
import weft.internal.task.Flags;
import weft.internal.task.Task;
import weft.internal.util.IntList;

/** Fills in the claims of a task that is pushed by hand, and puts it in its scope's push order. */
final class ResourceLinker {
  private final FrameScope frame;
  private final Tracing tracing;

  /** For each claim: who used its resource last, and the slot that names it. */
  private ResourceUsers[] users = new ResourceUsers[8];

  private int[] slots = new int[8];

  ResourceLinker(FrameScope frame, Tracing tracing) {
    this.frame = frame;
    this.tracing = tracing;
  }

  /** Adds the tasks that it comes after to its edges. */
  void declare(
      PushRequest request,
      @Nullable TaskScope scope,
      Task task,
      ResourceClaims claims,
      @Nullable ResourceClaims outer,
      IntList edges) {
    // A detached task follows none. Its own order is empty, and only finds its repeats.
    boolean detached = scope == null || request.destination == Destination.DETACHED;
    TaskScope ordering = detached ? (TaskScope) task : requireNonNull(scope);
    if (users.length < request.resources.size()) {
      users = new ResourceUsers[request.resources.size() * 2];
      slots = new int[users.length];
    }
    PushOrder order = FrameResources.orderOf(ordering);
    synchronized (order) {
      try {
        addClaims(request, ordering, claims);
      } finally {
        for (int i = 0; i < claims.count(); i++) {
          users[i].mark = 0;
        }
      }
      claims.place(ordering.is(Flags.ROOT), outer);
      for (int i = 0; !detached && i < claims.count(); i++) {
        int before = edges.size();
        order.addEdges(users[i], claims.writes(i), task, edges);
        order.append(users[i], claims.writes(i), task.id, frame.generation);
        for (int j = before; tracing.isOn() && j < edges.size(); j++) {
          String name = slots[i] < 0 ? null : task.type().slotName(slots[i]);
          tracing.conflict(task, edges.get(j), name, claims.resource(i));
        }
      }
    }
  }

  /** A resource that is declared twice counts once, in the stronger mode. */
  private void addClaims(PushRequest request, TaskScope ordering, ResourceClaims claims) {
    for (int i = 0; i < request.resources.size(); i++) {
      Uses.Use use = request.resources.get(i);
      ResourceUsers found =
          FrameResources.usersOf(use.resource(), ordering, request.destination.order, frame);
      if (found.mark == 0) {
        users[claims.count()] = found;
        slots[claims.count()] = use.slot;
        claims.add(use.resource(), use.writesResource());
        found.mark = claims.count();
      } else if (use.writesResource()) {
        claims.upgrade(found.mark - 1);
      }
    }
  }
}
