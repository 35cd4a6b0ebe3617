package weft.internal.push;

import weft.internal.resource.PushOrder;
import weft.internal.resource.ResourceClaims;
import weft.internal.resource.ResourceLocks;
import weft.internal.resource.ResourceUsers;
import weft.internal.run.FrameWaits;
import weft.internal.task.Flags;
import weft.internal.task.TaskTable;
import weft.internal.util.IntList;
import weft.internal.util.Pool;

/** What one frame needs for the resources of its tasks. */
public final class FrameResources {
  /**
   * So many claims objects have room to spare. More only come in huge frames, where size counts.
   */
  private static final int ROOMY = 4096;

  /** The order of all frames' own tasks, and the entries that this frame has listed there. */
  private final PushOrder framesOrder;

  private final IntList listed = new IntList(0);
  private final Pool<ResourceClaims> claims;
  private final Pool<ScopeOrder> scopeOrders;
  private int claimsBuilt;

  FrameResources(PushOrder framesOrder, ResourceLocks locks, TaskTable tasks, FrameWaits waits) {
    this.framesOrder = framesOrder;
    claims = new Pool<>(() -> new ResourceClaims(locks, claimsBuilt++ < ROOMY ? 4 : 1, null));
    scopeOrders = new Pool<>(() -> new ScopeOrder(new PushOrder(4, tasks, waits)));
  }

  ResourceClaims takeClaims() {
    return claims.take();
  }

  /** The order of a scope's pushes. The caller holds its monitor while it uses it. */
  public static PushOrder orderOf(TaskScope scope) {
    FrameResources own = scope.frameScope().resources;
    return scope.is(Flags.ROOT) ? own.framesOrder : own.scopeOrder(scope).order;
  }

  private ScopeOrder scopeOrder(TaskScope scope) {
    int index = scope.orderIndex;
    if (index >= scopeOrders.size() || scopeOrders.get(index).scope != scope.id) {
      index = scopeOrders.takeIndex();
      scope.orderIndex = index;
      scopeOrders.get(index).scope = scope.id;
    }
    return scopeOrders.get(index);
  }

  /** Who has used a resource in a scope's order, for a push into a frame. */
  static ResourceUsers usersOf(Object resource, TaskScope scope, int group, FrameScope frame) {
    if (scope.is(Flags.ROOT)) {
      frame.orderedAs = frame.generation;
      return frame.resources.framesOrder.usersOf(resource, 0, frame, frame.resources.listed);
    }
    ScopeOrder own = scope.frameScope().resources.scopeOrder(scope);
    return own.order.usersOf(resource, group, frame, own.listed);
  }

  void release(FrameScope frame) {
    if (listed.size() > 0) {
      synchronized (framesOrder) {
        frame.orderedAs = ~frame.generation;
        framesOrder.forget(listed);
      }
    }
    for (int i = claims.size() - 1; i >= 0; i--) {
      claims.get(i).clear();
    }
    claims.takeBack();
    for (int i = scopeOrders.size() - 1; i >= 0; i--) {
      scopeOrders.get(i).clear();
    }
    scopeOrders.takeBack();
  }

  void discard() {
    claims.discard();
    scopeOrders.discard();
  }
}
