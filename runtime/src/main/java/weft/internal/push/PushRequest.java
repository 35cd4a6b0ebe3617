package weft.internal.push;

import org.jspecify.annotations.Nullable;
import weft.internal.task.Awaitable;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.Task;
import weft.internal.util.IntList;
import weft.internal.util.Padded;

/** All that one push asks for, but for its arguments, which go straight into the task's record. */
public final class PushRequest extends Padded {
  public static final int UNSET = -1;

  /** The {@link Edge}s from tasks of the scope's own frame that it starts after. */
  final IntList after;

  /** Futures, and tasks of other frames. */
  final Uses dependencies;

  final Uses resources;

  /** The number of the scope, or 0 for {@code Scheduler.detached()}, which has none. */
  int scopeId;

  /** The graph that it is one task of, or 0. */
  int graphId;

  Destination destination = Destination.CHILD;
  int queue = UNSET;
  int batch = UNSET;
  boolean always;

  /** The {@link Flags} that its type gives it. */
  int traits;

  boolean isGraph;
  boolean switchedOff;
  boolean hasCount;
  int count;

  /** Whether any of the above is set, but for the numbers, the traits and the edges. */
  boolean declares;

  /** One that is reused has room from the start, so that it does not grow in a warm frame. */
  PushRequest(boolean reused) {
    after = new IntList(reused ? 32 : 0);
    dependencies = new Uses(reused ? 8 : 0);
    resources = new Uses(reused ? 8 : 0);
  }

  Uses.Use addDependency(Role role, @Nullable Awaitable target, int slot) {
    declares = true;
    return dependencies.add(role, target, slot);
  }

  void addResource(boolean write, @Nullable Object resource, int slot) {
    declares = true;
    resources.addResource(write, resource, slot);
  }

  /** Whether it asks for nothing but as many edges as a record has room for. */
  boolean isPlain() {
    return !declares && graphId == 0 && after.size() <= Task.DEPENDENCIES;
  }

  /** Whether its scope waits for it. If not, it belongs to its frame. */
  boolean isChildOf(Task scope) {
    if (scope.is(Flags.ROOT)) {
      return destination == Destination.CHILD || destination == Destination.CONTINUATION;
    }
    return destination == Destination.CHILD && (traits & Flags.JOIN) == 0;
  }

  /** The task that a continuation follows, or the frame that a push to the next one does. */
  @Nullable Task implicitDependency(@Nullable Task scope) {
    if (scope == null || scope.is(Flags.ROOT)) {
      return null;
    } else if (destination == Destination.CONTINUATION) {
      return scope.is(Flags.PIECE) ? scope.pusher() : scope;
    }
    return destination == Destination.NEXT_FRAME ? scope.frame().root : null;
  }

  /** Forgets the options, and all that is the user's. */
  void clear() {
    after.clear();
    graphId = 0;
    if (declares) {
      dependencies.clear();
      resources.clear();
      destination = Destination.CHILD;
      queue = UNSET;
      batch = UNSET;
      always = false;
      isGraph = false;
      switchedOff = false;
      hasCount = false;
      declares = false;
    }
  }
}
