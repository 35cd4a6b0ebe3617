package weft;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.Uses.Use;

/**
 * With checks on: what led to a task, and what it was given. It enforces the rules that need this.
 */
final class Lineage {
  private final Node task;

  /** The scope that pushed it and that one's lineage; null if they are of another frame. */
  private final @Nullable Node scope;

  private final @Nullable Lineage pusher;

  /** The nearest holder that it is below. */
  private final @Nullable Lineage holder;

  private final long pushedAt;
  private final List<Object> given = new ArrayList<>(0);
  private final List<Object> startedAfter = new ArrayList<>(0);

  private Lineage(Node task, @Nullable Node scope, boolean below) {
    this.task = task;
    this.scope = scope;
    pusher = of(scope);
    holder = below && pusher != null ? pusher.nearestHolder() : null;
    pushedAt = task.frame().engine.clock.incrementAndGet();
  }

  /** Called once the push has sealed its futures. */
  static void attach(Node task, Draft draft) {
    Node scope = draft.scope();
    boolean sameFrame = scope != null && scope.frame() == task.frame();
    Lineage lineage =
        new Lineage(task, sameFrame ? scope : null, draft.destination == Destination.CHILD);
    for (int i = 0; i < draft.uses.size(); i++) {
      Use use = draft.uses.get(i);
      if (use.role.seals()) {
        (use.role.waits() ? lineage.startedAfter : lineage.given).add(use.subject());
      }
    }
    Node earlier = draft.implicitDependency();
    if (earlier != null) {
      lineage.startedAfter.add(earlier);
    }
    task.notes().lineage = lineage;
  }

  Lineage ofBatch(Node batch) {
    return new Lineage(batch, task, true);
  }

  private static @Nullable Lineage of(@Nullable Node node) {
    Notes notes = node == null ? null : node.notes;
    return notes == null ? null : notes.lineage;
  }

  private @Nullable Lineage nearestHolder() {
    return task.is(Node.HOLDER) ? this : holder;
  }

  static void checkSealed(Node user, FutureState future, Object action) {
    if (future.isBornSealed() || future.scope() == user) {
      return;
    }
    for (Lineage link = of(user); link != null; link = link.pusher) {
      if (link.scope == future.scope()) {
        if (!future.isSealed() || future.sealedAt > link.pushedAt) {
          throw Refusals.sealedLate(action, future, user, link.task);
        }
        return;
      }
    }
  }

  static void checkGiven(Node user, Object subject, Object action) {
    Node root = Access.frameOf(subject).root;
    Lineage own = of(user);
    for (Lineage link = own; link != null; link = link.pusher) {
      if (link.has(subject) || link.has(root)) {
        return;
      }
    }
    if (own != null) {
      throw Refusals.notGiven(action, subject, user);
    }
  }

  private boolean has(Object subject) {
    return given.contains(subject) || startedAfter.contains(subject);
  }

  static void checkHolderWait(Node user, Object subject, Object action) {
    Lineage own = of(user);
    Lineage holder = own == null ? null : own.nearestHolder();
    if (own != null
        && holder != null
        && Access.frameOf(subject).kind != FrameState.Kind.WHEN
        && !holder.contains(subject)
        && !own.startedAfter(subject)) {
      throw Refusals.waitOutsideHolder(action, subject, holder.task);
    }
  }

  private boolean contains(Object subject) {
    Node maker = Waits.firstOf(subject);
    if (subject instanceof FutureState future && !future.isBornSealed()) {
      maker = future.scope();
      if (maker == task) {
        return true;
      }
    }
    Lineage link = of(maker);
    while (link != null && link.holder != this) {
      link = link.holder;
    }
    return link != null;
  }

  /** Whether this task or an ancestor started after the subject, directly or not. */
  private boolean startedAfter(Object subject) {
    Deque<Object> left = new ArrayDeque<>();
    for (Lineage link = this; link != null; link = link.pusher) {
      left.addAll(link.startedAfter);
    }
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    while (!left.isEmpty()) {
      Object earlier = left.poll();
      if (earlier == subject || earlier == Access.frameOf(subject).root) {
        return true;
      }
      Node task = Waits.firstOf(earlier);
      Lineage lineage = of(task);
      if (task != null && seen.add(earlier)) {
        left.add(task);
        if (lineage != null) {
          left.addAll(lineage.startedAfter);
        }
      }
    }
    return false;
  }
}
