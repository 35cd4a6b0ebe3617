package weft.internal.push;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.DependencyException;
import weft.internal.resource.ResourceClaims;
import weft.internal.run.ParallelFor;
import weft.internal.run.QueueKind;
import weft.internal.run.QueueSet;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.FutureState;
import weft.internal.task.Names;
import weft.internal.task.Refusal;
import weft.internal.task.Task;
import weft.internal.util.StackGuard;
import weft.spi.GraphType;
import weft.spi.TaskType;

/**
 * Checks a push against every rule before anything is changed, so that a refusal leaves no trace.
 */
public final class Admission {
  /** The first pushes of each kind may load classes, and so need far more stack. */
  private static final int FIRST_PUSHES = 32;

  /** How many there have been, by {@link #kindOf}. Threads may lose counts, which does no harm. */
  private static final byte[] PUSHES = new byte[1 << 10];

  private final Access access;
  private final QueueSet queues;

  Admission(Access access, QueueSet queues) {
    this.access = access;
    this.queues = queues;
  }

  /** Also settles the request's queue, and counts the task against its frame's limit. */
  void admit(
      PushRequest request, @Nullable TaskScope scope, Task task, boolean hasResult, Pusher pusher) {
    ensureStack(request, scope);
    if (request.switchedOff) {
      request.resources.clear();
      request.queue = QueueSet.WORK;
    } else if (request.hasCount) {
      checkCount(task, request.count);
    }
    boolean child = scope != null && request.destination == Destination.CHILD;
    if (!request.isGraph) {
      request.queue = chooseQueue(task.type(), request.queue, child ? scope : null, task);
    }
    ResourceClaims holder = child ? requireNonNull(scope).nearestHolder() : null;
    for (int i = 0; i < request.resources.size(); i++) {
      Uses.Use use = request.resources.get(i);
      if (use.target == null) {
        throw Refusals.nullParameter(task, "resource", GraphRecord.slotName(task, use.slot));
      }
      if (holder != null && !holder.allows(use.target, use.write)) {
        throw notHeld(task, use.target, GraphRecord.slotName(task, use.slot), use.write, holder);
      }
    }
    for (int i = 0; holder != null && i < request.after.size(); i++) {
      access.checkWait(scope, pusher.task(Edge.task(request.after.get(i))), task, true);
    }
    if (request.dependencies.size() > 0) {
      checkDependencies(request, scope, task);
    }
    count(request, task, hasResult, pusher);
  }

  /** A number that differs between pushes that take different code. */
  private static int kindOf(PushRequest request, @Nullable Task scope) {
    int kind = request.destination.order;
    kind = withBit(kind, (request.traits & Flags.LOOP) != 0);
    kind = withBit(kind, (request.traits & Flags.FIBER) != 0);
    kind = withBit(kind, request.isGraph);
    kind = withBit(kind, request.queue != PushRequest.UNSET);
    kind = withBit(kind, request.resources.size() > 0);
    kind = withBit(kind, request.dependencies.size() > 0);
    kind = withBit(kind, request.after.size() > 0);
    return withBit(kind, scope == null || scope.is(Flags.ROOT));
  }

  private static int withBit(int number, boolean bit) {
    return number * 2 + (bit ? 1 : 0);
  }

  /** Overflows the stack here, if it is about to, and not halfway through the linking. */
  private static void ensureStack(PushRequest request, @Nullable Task scope) {
    int kind = kindOf(request, scope);
    if (request.graphId != 0) {
      // Its graph has made sure of more, and must not be left half pushed for want of it now.
      StackGuard.ensureRoom();
    } else if (PUSHES[kind] < FIRST_PUSHES) {
      StackGuard.ensureRoomToLoadClasses();
      PUSHES[kind]++;
    } else if (request.isGraph) {
      StackGuard.ensureRoomToNest();
    } else {
      StackGuard.ensureRoom();
    }
  }

  public static void checkCount(Object action, int count) {
    if (count < 0) {
      throw ParallelFor.negativeCount(Names.ofAction(action), count);
    }
  }

  /** The launch's queue, or else the type's, or else the parent's if that is parallel. */
  public int chooseQueue(TaskType type, int launchQueue, @Nullable Task parent, Object action) {
    int queue = QueueSet.WORK;
    if (launchQueue != PushRequest.UNSET) {
      queue = launchQueue;
    } else if (!type.queue().isEmpty()) {
      queue = queues.named(type.queue()).index;
    } else if (parent != null && queues.of(parent).kind == QueueKind.PARALLEL) {
      queue = parent.queueIndex();
    }
    if ((type.traits() & Flags.FIBER) != 0 && queues.all[queue].kind.isBound()) {
      throw Refusals.fiberOnBoundQueue(action, queues.all[queue]);
    }
    return queue;
  }

  /** Below a holder, a task may declare only what that has. */
  public DependencyException notHeld(
      Object action,
      Object resource,
      @Nullable String parameter,
      boolean write,
      ResourceClaims holder) {
    return Refusals.notHeld(action, resource, parameter, write, access.task(holder.holder()));
  }

  private void checkDependencies(PushRequest request, @Nullable Task scope, Task task) {
    Uses uses = request.dependencies;
    Task user = scope != null ? scope : access.running();
    boolean writes = false;
    for (int i = 0; i < uses.size(); i++) {
      Uses.Use use = uses.get(i);
      if (use.target == null) {
        throw Refusals.nullParameter(task, "future", GraphRecord.slotName(task, use.slot));
      }
      access.checkUse(user, use.awaitable(), task);
      if (use.role.writesFuture()) {
        checkWriter(request, scope, task, use);
        writes = true;
      } else if (use.role.waits() || use.target instanceof FutureState) {
        boolean delaysUser = request.destination == Destination.CHILD && use.role.waits();
        access.checkWait(user, use.awaitable(), task, delaysUser);
      }
      if (use.role == Role.READ && !request.isGraph && !use.future().isReadable(use.payload)) {
        throw Refusal.unwritten(Names.ofRecord(task), use.future());
      }
    }
    if (writes && uses.size() > 1) {
      checkForOwnFutures(uses, scope, task);
    }
  }

  private static void checkWriter(
      PushRequest request, @Nullable Task scope, Task task, Uses.Use use) {
    FutureState future = use.future();
    if (request.destination != Destination.CHILD) {
      throw Refusals.writerLater(task, future, request.destination);
    }
    if (future.scope() != scope && !future.isBornSealed()) {
      throw Refusals.writerElsewhere(task, future);
    }
    if (future.isSealed()) {
      throw Refusals.sealed(task, future);
    }
    if (use.role == Role.RESULT && future.written) {
      throw Refusals.resultOverPayload(task, future);
    }
  }

  /** Refuses a push that both writes a future and uses it. */
  private static void checkForOwnFutures(Uses uses, @Nullable Task scope, Task task) {
    markWritten(uses, true);
    FutureState both = null;
    for (int i = 0; both == null && i < uses.size(); i++) {
      if (uses.get(i).role.seals()
          && uses.get(i).target instanceof FutureState future
          && future.scope() == scope
          && future.marked) {
        both = future;
      }
    }
    markWritten(uses, false);
    if (both != null) {
      throw Refusals.ownFuture(task, both);
    }
  }

  private static void markWritten(Uses uses, boolean marked) {
    for (int i = 0; i < uses.size(); i++) {
      if (uses.get(i).role.writesFuture()) {
        uses.get(i).future().marked = marked;
      }
    }
  }

  private static void count(PushRequest request, Task task, boolean hasResult, Pusher pusher) {
    if (request.isGraph) {
      GraphType graph = GraphRecord.typeOf(task);
      if (!pusher.frame.arena.taskQuota.hasRoom(graph.tasks())) {
        throw Refusals.tooMany("tasks", task, pusher.frame);
      }
      if (!pusher.frame.arena.futureQuota.hasRoom(graph.futures())) {
        throw Refusals.tooMany("futures", task, pusher.frame);
      }
      if (request.destination == Destination.CHILD) {
        return;
      }
    }
    pusher.countTasks(1, task);
    if (hasResult && !pusher.allocator.futureQuota.take(1)) {
      pusher.allocator.taskQuota.giveBack();
      throw Refusals.tooMany("futures", task, pusher.frame);
    }
  }
}
