package weft.internal.push;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.internal.task.Awaitable;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.FrameKind;
import weft.internal.task.FutureState;
import weft.internal.task.Task;
import weft.internal.util.IntList;
import weft.internal.util.Platform;

/**
 * With checks on: what led to a task, and what it was given. It enforces the rules that need this.
 */
public final class Lineage {
  private final Task task;

  /** The scope that pushed it and that one's lineage; null if they are of another frame. */
  private final @Nullable Task scope;

  private final @Nullable Lineage pusher;

  /** The nearest holder that it is below. */
  private final @Nullable Lineage holder;

  /** The user's line that pushed it. */
  private final @Nullable Object line;

  /** When it was pushed, on its frame's clock. */
  private long time;

  /** What it received: true for each that it started after. */
  private @Nullable IdentityHashMap<Awaitable, Boolean> received;

  private Lineage(Task task, @Nullable Task scope, boolean below, @Nullable Object line) {
    this.task = task;
    this.scope = scope;
    this.line = line;
    pusher = find(scope);
    holder = below && pusher != null ? pusher.nearestHolder() : null;
  }

  /**
   * Called before the task is opened.
   *
   * @param parent if that is a graph, the task was pushed by the same line
   */
  public static Lineage attach(
      Task task, @Nullable Task scope, @Nullable Task parent, boolean below) {
    Lineage graph = parent != null && GraphRecord.isGraph(parent) ? find(parent) : null;
    Object line = graph != null ? graph.line : Platform.caller(Lineage::isTheUsers);
    task.frame().arena.hasRareState = true;
    Lineage lineage = new Lineage(task, scope, below, line);
    ((TaskScope) task).lineage = lineage;
    return lineage;
  }

  private static boolean isTheUsers(String className) {
    int simple = className.lastIndexOf('.') + 1;
    return !className.startsWith("weft.internal.")
        && !className.startsWith("weft.spi.")
        && !className.equals("weft.Scheduler")
        && !className.startsWith("Tasks_", simple)
        && !className.startsWith("Graph_", simple);
  }

  static Lineage of(Task task) {
    return requireNonNull(find(task));
  }

  /** The scope of a batch gets its lineage when it first needs one. */
  private static @Nullable Lineage find(@Nullable Task task) {
    if (!(task instanceof TaskScope scope)) {
      return null;
    }
    if (scope.lineage == null && scope.is(Flags.PIECE)) {
      scope.lineage = new Lineage(scope, scope.pusher(), true, null).stamp();
    }
    return scope.lineage;
  }

  @Nullable Object pushedAt() {
    return line;
  }

  /** Called once the push has sealed its futures. */
  Lineage stamp() {
    time = task.frame().clock.incrementAndGet();
    return this;
  }

  void given(Awaitable target) {
    receive(target, false);
  }

  void startedAfter(Awaitable target) {
    receive(target, true);
  }

  Lineage startedAfter(@Nullable IntList edges) {
    for (int i = 0; edges != null && i < edges.size(); i++) {
      startedAfter(task.frame().tasks.get(Edge.task(edges.get(i))));
    }
    return this;
  }

  private void receive(Awaitable target, boolean waited) {
    if (received == null) {
      received = new IdentityHashMap<>(2);
    }
    received.put(target, waited || Boolean.TRUE.equals(received.get(target)));
  }

  private boolean has(Awaitable target) {
    return received != null && received.containsKey(target);
  }

  private boolean waitedFor(Awaitable target) {
    return received != null && Boolean.TRUE.equals(received.get(target));
  }

  private @Nullable Lineage nearestHolder() {
    return task.is(Flags.HOLDER) ? this : holder;
  }

  static void checkSealed(Task user, FutureState future, Object action) {
    if (future.isBornSealed() || future.scope() == user) {
      return;
    }
    // One that received the future passed this check at its own push.
    for (Lineage link = find(user); link != null && !link.has(future); link = link.pusher) {
      if (link.scope == future.scope()) {
        if (!future.isSealed() || future.sealedAt > link.time) {
          throw Refusals.sealedLate(action, future, user, link.task);
        }
        return;
      }
    }
  }

  static void checkGiven(Task user, Awaitable target, Object action) {
    Lineage own = find(user);
    for (Lineage link = own; link != null; link = link.pusher) {
      if (link.has(target) || link.has(target.frame().root)) {
        return;
      }
    }
    if (own != null) {
      throw Refusals.notGiven(action, target, user);
    }
  }

  static void checkHolderWait(Task user, Awaitable target, Object action) {
    Lineage own = find(user);
    Lineage holder = own == null ? null : own.nearestHolder();
    if (own != null
        && holder != null
        && target.frame().kind != FrameKind.WHEN
        && !own.waitedFor(target)
        && !holder.contains(target)
        && !own.followsIndirectly(target)) {
      throw Refusals.waitOutsideHolder(action, target, holder.task);
    }
  }

  private boolean contains(Awaitable target) {
    Task maker = target.firstTask();
    if (target instanceof FutureState future && !future.isBornSealed()) {
      maker = future.scope();
      if (maker == task) {
        return true;
      }
    }
    Lineage link = find(maker);
    while (link != null && link.holder != this) {
      link = link.holder;
    }
    return link != null;
  }

  /** Whether this task or an ancestor started after something, directly or not. */
  private boolean followsIndirectly(Awaitable target) {
    Deque<Awaitable> left = new ArrayDeque<>();
    for (Lineage link = this; link != null; link = link.pusher) {
      link.addWaitedFor(left);
    }
    Set<Awaitable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    while (!left.isEmpty()) {
      Awaitable earlier = left.poll();
      if (earlier == target || earlier == target.frame().root) {
        return true;
      }
      Task first = earlier.firstTask();
      Lineage lineage = find(first);
      if (first != null && seen.add(earlier)) {
        left.add(first);
        if (lineage != null) {
          lineage.addWaitedFor(left);
        }
      }
    }
    return false;
  }

  private void addWaitedFor(Deque<Awaitable> to) {
    if (received != null) {
      received.forEach(
          (target, waited) -> {
            if (waited) {
              to.add(target);
            }
          });
    }
  }
}
