package weft;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.Uses.Role;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.TaskType;

/**
 * One push in the making. Its arguments go straight into the task's record; it then goes through
 * {@link Admission} and {@link Wiring}.
 */
final class Draft extends Options {
  static final int UNPOOLED = -1;

  /** Its place in its lane's {@link Drafts}, and the next free one's. */
  final int index;

  int nextFree;

  /** Where the task's record comes from. Mostly the home lane, and so seldom stored. */
  private @Nullable Lane lane;

  private boolean counted;

  /** The count of a parallel for, if {@link #hasCount}. */
  int count;

  int traits;

  /** The graph that this is one task of, or 0. */
  int graphId;

  boolean isGraph;

  Draft(Engine engine, @Nullable Lane home, int index) {
    super(engine, home);
    this.index = index;
    lane = home;
  }

  /** A launch into a detached frame, from no scope. */
  static Draft detached(Engine engine) {
    Draft draft = new Draft(engine, null, UNPOOLED);
    draft.spent = false;
    return draft.to(Destination.DETACHED);
  }

  @Override
  Draft self() {
    return this;
  }

  Draft open(Node scope) {
    openAfter(scope, 0, 0, 0);
    plain = requireNonNull(home).hasShortWay(scope);
    return this;
  }

  /** Opens it for a scope that has a short way. */
  Draft openAfter(Node scope, int first, int second, int third) {
    scopeId = scope.id;
    current = scope.is(Node.ROOT) ? 0 : scope.id;
    quick0 = first;
    quick1 = second;
    quick2 = third;
    plain = true;
    spent = false;
    return this;
  }

  void clear() {
    clearOptions();
    graphId = 0;
    isGraph = false;
    counted = false;
    if (lane != home) {
      lane = home;
    }
  }

  Lane lane() {
    return requireNonNull(lane);
  }

  @Nullable Node scope() {
    return scopeId == 0 ? null : nodes.get(scopeId);
  }

  /** Whether its scope waits for it. If not, it belongs to its frame. */
  boolean isChildOf(Node scope) {
    if (scope.is(Node.ROOT)) {
      return destination == Destination.CHILD || destination == Destination.CONTINUATION;
    }
    return destination == Destination.CHILD && (traits & Node.JOIN) == 0;
  }

  /** The task that a continuation follows, or the frame that a push to the next one does. */
  @Nullable Node implicitDependency() {
    Node scope =
        destination == Destination.CONTINUATION || destination == Destination.NEXT_FRAME
            ? scope()
            : null;
    if (scope == null || scope.is(Node.ROOT)) {
      return null;
    }
    if (destination == Destination.NEXT_FRAME) {
      return scope.frame().root;
    }
    return scope.is(Node.PIECE) ? scope.pusher() : scope;
  }

  boolean hasCount() {
    return counted;
  }

  @Override
  protected Push begin(TaskType type) {
    return begin(type, type);
  }

  private Node begin(TaskType type, Object action) {
    Lane own = home;
    if (own == null || !type.isPlain() || !mayGoShortWay(own)) {
      return start(type, target(action));
    }
    Node node = own.begin(graphId != 0 ? graphId : scopeId, type, quick0, quick1, quick2);
    graphId = 0;
    giveBackTo(own);
    return node;
  }

  @Override
  protected TaskHandle submit(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    Node node = pushSmall(type, first, firstBits, second, secondBits);
    return node != null ? node : super.submit(type, first, firstBits, second, secondBits);
  }

  private @Nullable Node pushSmall(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    Lane own = home;
    if (own == null || graphId != 0 || !mayGoShortWay(own)) {
      return null;
    }
    Node node =
        own.pushSmall(
            own.get(scopeId), type, quick0, quick1, quick2, first, firstBits, second, secondBits);
    if (node != null) {
      giveBackTo(own);
    }
    return node;
  }

  private void giveBackTo(Lane own) {
    spend();
    if (index != UNPOOLED) {
      own.drafts.giveBack(this);
    }
  }

  /** Whether its options allow it, and the caller may push from the seat that it came from. */
  private boolean mayGoShortWay(Lane own) {
    return plain && own.seat.runs(current) && (current != 0 || own.frame.ownersLane == own);
  }

  @Override
  protected Push begin(GraphType type) {
    Lane target = target(type);
    Node node = target.take(GraphPush.DEFERRED, GraphPush.HEADER + type.slots());
    target.setDraft(node, this);
    traits = GraphPush.DEFERRED.traits();
    isGraph = true;
    node.putReference(type);
    node.filled = GraphPush.HEADER;
    return node;
  }

  /** Takes the task's record from the lane. */
  Node start(TaskType type, Lane target) {
    traits = type.traits();
    Node node = target.take(type, type.slots() + ((traits & TaskType.LOOP) == 0 ? 0 : Loop.WORDS));
    target.setDraft(node, this);
    return node;
  }

  /** Goes on with a push that began the short way. */
  Draft takeOver(Node node) {
    traits = node.flags;
    graphId = node.parent == scopeId ? 0 : node.parent;
    quick0 = node.dependency0;
    quick1 = node.dependency1;
    quick2 = node.dependency2;
    return this;
  }

  /** The lane that the task's record comes from. */
  private Lane target(Object action) {
    Lane found = findTarget(action);
    if (lane != found) {
      lane = found;
    }
    return found;
  }

  private Lane findTarget(Object action) {
    if (home == null) {
      checkUnspent(action);
      FrameState frame = engine.frames.detached(FrameState.Kind.DETACHED);
      // The seat is left when the push ends.
      return frame.arena.lane(engine.seats.enter().index);
    }
    Lane own = usableLane(action);
    if (destination == Destination.CHILD || destination == Destination.CONTINUATION) {
      return own;
    }
    FrameState other =
        destination == Destination.DETACHED
            ? engine.frames.detached(FrameState.Kind.DETACHED)
            : own.frame.successor();
    return other.arena.lane(own.seat.index);
  }

  @Override
  public TaskHandle push(String name, TaskBody body) {
    Bodies.check(name, body);
    Node node = pushSmall(Bodies.TASK, name, 0, body, 0);
    return node != null ? node : begin(Bodies.TASK, name).argument(name).argument(body).submit();
  }

  @Override
  public TaskHandle pushFiber(String name, FiberBody body) {
    Bodies.check(name, body);
    return start(Bodies.PAUSABLE, target(name)).argument(name).argument(body).submit();
  }

  @Override
  public TaskHandle parallelFor(String name, int count, IndexBody body) {
    Bodies.check(name, body);
    return start(Bodies.FOR, target(name)).count(count).argument(name).argument(body).submit();
  }

  /** Pushes a join of the dependencies. It belongs to the frame, so it delays no scope. */
  TaskHandle combine() {
    Node node = start(Bodies.FOLD, target("combine"));
    traits = Node.JOIN | Node.GATE;
    return node.argument("combine").submit();
  }

  /** Tests against classes, which cost far less than one against an interface. */
  private static boolean isDependency(@Nullable Object value) {
    return value instanceof TaskFuture<?> || value instanceof Node || value instanceof FrameState;
  }

  static boolean mayBeDependency(@Nullable Object value) {
    return isDependency(value) || value instanceof Object[];
  }

  /** Notes the dependencies that an argument hands on. */
  void noteArgument(@Nullable Object value) {
    if (value != null && isDependency(value)) {
      addUse(Role.ARGUMENT, Access.subject((Dependency) value), true);
    } else if (value instanceof Dependency[] all) {
      for (Dependency each : all) {
        if (each != null && !(each instanceof Done)) {
          addUse(Role.ARGUMENT, Access.subject(each), true);
        }
      }
    }
  }

  void setCount(int count) {
    this.count = count;
    counted = true;
  }

  void submit(Node node) {
    Lane from = lane();
    try {
      admit(node, false);
      if (isGraph) {
        GraphPush.prepare(this, node);
      }
      if (isGraph && destination == Destination.CHILD) {
        from.drafts.graph().push(this, node);
      } else {
        Wiring.push(this, node, null);
      }
    } finally {
      finish(from);
    }
  }

  <F extends TaskFuture<?>> F submit(Node node, FutureType<?, F> result) {
    Lane from = lane();
    try {
      admit(node, true);
      F future = from.frame.arena.future(result);
      Node scope = scope();
      future.state.open(
          result,
          scope != null && scope.frame() == from.frame ? scope : from.frame.root,
          from.frame);
      Wiring.push(this, node, future.state);
      return future;
    } finally {
      finish(from);
    }
  }

  /** Makes a task of a frame's own, which the caller runs itself. */
  Node openUnqueued(String name, TaskBody body) {
    Node node = start(Bodies.TASK, lane());
    node.putReference(name);
    node.putReference(body);
    node.notes().name = name;
    Wiring.open(this, node, traits);
    clear();
    return node;
  }

  private void admit(Node node, boolean hasResult) {
    Lane from = lane();
    gatherQuick();
    try {
      Admission.admit(this, node, hasResult);
    } catch (RuntimeException refused) {
      from.giveBack();
      if (destination == Destination.DETACHED) {
        from.frame.endPushes(from.seat);
      }
      throw refused;
    }
  }

  private void finish(Lane from) {
    clear();
    if (home == null) {
      engine.seats.leave(from.seat);
    } else if (index != UNPOOLED && from.seat == home.seat) {
      // Not if a fiber has moved to another seat since, as the list is the old seat's.
      home.drafts.giveBack(this);
    }
  }
}
