package weft;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.Uses.Role;
import weft.Uses.Use;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Merger;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/**
 * One push in the making. Arguments go straight into the task's record. A plain task is then
 * published here, with no atomic; any other goes through {@link Admission} and {@link Wiring}.
 */
final class Draft extends Options implements Push {
  static final int UNPOOLED = -1;

  /** A scope with any of these passes something on to its children. */
  private static final int INHERITED =
      Node.HELD | Node.ALWAYS | Node.FIBER | (-1 << Node.QUEUE_SHIFT);

  /** Its place in its lane's {@link Drafts}, and the next free one's. */
  final int index;

  int nextFree;

  /** Where the task's record comes from. Mostly the home lane, and so seldom stored. */
  private @Nullable Lane lane;

  /** The record's block, which changes only once in many pushes. */
  private @Nullable Block block;

  private int nodeId;
  private int firstSlot;
  private int slot;
  private int referencesBefore;
  private boolean counted;

  /** The count of a parallel for, if {@link #hasCount}. */
  int count;

  int traits;

  /** The graph that this is one task of, or 0. */
  int graphId;

  boolean isGraph;

  /** Whether nothing about the task's type keeps it from the short way. */
  private boolean plain;

  Draft(Engine engine, @Nullable Lane home, int index) {
    super(engine, home);
    this.index = index;
  }

  /** A launch into a detached frame, from no scope. */
  static Draft detached(Engine engine) {
    return new Draft(engine, null, UNPOOLED).open(0).to(Destination.DETACHED);
  }

  @Override
  Draft self() {
    return this;
  }

  Draft open(int scopeId) {
    if (!spent) {
      // A stack overflow cut the last push short.
      clear();
    }
    this.scopeId = scopeId;
    spent = false;
    return this;
  }

  void clear() {
    clearOptions();
    graphId = 0;
    isGraph = false;
    counted = false;
    if (lane != home) {
      // Another frame's, which this must not keep alive.
      lane = null;
      block = null;
    }
  }

  Lane lane() {
    return requireNonNull(lane);
  }

  Node node() {
    return engine.nodes.get(nodeId);
  }

  @Nullable Node scope() {
    return scopeId == 0 ? null : engine.nodes.get(scopeId);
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
    return start(type, target(type));
  }

  @Override
  protected Push begin(GraphType type) {
    start(GraphPush.DEFERRED, target(type), GraphPush.HEADER + type.slots());
    store(type);
    isGraph = true;
    plain = false;
    slot += GraphPush.HEADER - 1;
    return this;
  }

  /** Begins a push that has no options. */
  Draft start(TaskType type) {
    return start(type, requireNonNull(home));
  }

  private Draft start(TaskType type, Lane target) {
    return start(
        type, target, type.slots() + ((type.traits() & TaskType.LOOP) == 0 ? 0 : Loop.WORDS));
  }

  private Draft start(TaskType type, Lane target, int words) {
    Node node = target.take(words);
    if (lane != target || block != node.block) {
      lane = target;
      block = node.block;
    }
    nodeId = node.id;
    firstSlot = node.at;
    slot = node.at;
    traits = type.traits();
    plain = engine.plainPushes && (traits & ~Node.SCOPE) == 0 && type.queue().isEmpty();
    referencesBefore = target.referenceCount();
    node.typeAt = target.store(node.block, Lane.TYPE, type);
    return this;
  }

  /** The lane that the task's record comes from. */
  private Lane target(Object action) {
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
    return start(Bodies.TASK, target(name)).submit(name, body);
  }

  @Override
  public TaskHandle pushFiber(String name, FiberBody body) {
    Bodies.check(name, body);
    return start(Bodies.PAUSABLE, target(name)).submit(name, body);
  }

  @Override
  public TaskHandle parallelFor(String name, int count, IndexBody body) {
    Bodies.check(name, body);
    return start(Bodies.FOR, target(name)).count(count).submit(name, body);
  }

  TaskHandle submit(String name, Object body) {
    store(name);
    store(body);
    return submit();
  }

  /** Pushes a join of the dependencies. It belongs to the frame, so it delays no scope. */
  TaskHandle combine() {
    start(Bodies.FOLD, target("combine"));
    store("combine");
    traits = Node.JOIN | Node.GATE;
    plain = false;
    return submit();
  }

  @SuppressWarnings("NullAway") // Set by start().
  private void store(@Nullable Object value) {
    Block current = block;
    int at = slot++;
    current.words[at] = lane.store(current, at - firstSlot, value);
  }

  @Override
  public Draft argument(@Nullable Object value) {
    store(value);
    // Tests against classes, which cost far less than one against an interface.
    if (value instanceof TaskFuture<?> || value instanceof Node || value instanceof FrameState) {
      uses.add(Role.ARGUMENT, Access.subject((Dependency) value), true);
    } else if (value instanceof Object[] && value instanceof Dependency[] all) {
      for (Dependency each : all) {
        if (each != null && !(each instanceof Done)) {
          uses.add(Role.ARGUMENT, Access.subject(each), true);
        }
      }
    }
    return this;
  }

  @Override
  @SuppressWarnings("NullAway") // Set by start().
  public Draft argument(long value) {
    block.words[slot++] = value;
    return this;
  }

  @Override
  public Push readResource(Object resource) {
    store(resource);
    uses.add(Role.READ_RESOURCE, resource, true);
    return this;
  }

  @Override
  public Push writeResource(Object resource) {
    store(resource);
    uses.add(Role.WRITE_RESOURCE, resource, true);
    return this;
  }

  @Override
  public <T extends @Nullable Object> Push readFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    store(future);
    use(Role.READ, future).payload = payload;
    return this;
  }

  @Override
  public <T extends @Nullable Object> Push writeFuture(
      TaskFuture<T> future, @Nullable PayloadType<T> payload) {
    store(future);
    use(Role.WRITE, future).payload = payload;
    return this;
  }

  @Override
  public <T> Push mergeFuture(TaskFuture<T> future, PayloadType<T> payload, Merger<T> merger) {
    Use use = use(Role.MERGE, future);
    use.payload = payload;
    use.merger = merger;
    // Any object that no argument can equal keeps the place until the push is admitted.
    use.referenceAt = lane().append(requireNonNull(block), use);
    return argument((long) use.referenceAt);
  }

  @Override
  public Push signalFuture(TaskFuture<?> future) {
    use(Role.SIGNAL, future);
    return this;
  }

  @Override
  public Push afterFuture(TaskFuture<?> future) {
    use(Role.AFTER, future);
    return this;
  }

  private Use use(Role role, @Nullable TaskFuture<?> future) {
    return uses.add(role, future == null ? null : future.state, true);
  }

  @Override
  public Draft count(int count) {
    this.count = count;
    counted = true;
    return this;
  }

  @Override
  @SuppressWarnings("NullAway") // Set by start().
  public TaskHandle submit() {
    Node node = node();
    Lane from = lane;
    if (plain
        && destination == Destination.CHILD
        && uses.size() == 0
        && after.size() <= 3
        && (queue & batch) == UNSET
        && !always) {
      Node scope = engine.nodes.get(scopeId);
      if (!scope.is(INHERITED) && from.tasks.take()) {
        pushPlain(node, scope, from.seat);
        finish(from);
        engine.sleepers.signal();
        return node;
      }
    }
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
      return node;
    } finally {
      finish(from);
    }
  }

  private void pushPlain(Node node, Node scope, Seat seat) {
    node.dependOn(after.get(0), after.get(1), after.get(2));
    boolean ofFrame = scope.is(Node.ROOT);
    for (int i = 0; !ofFrame && i < after.size(); i++) {
      engine.patrol.noteWait(scope, engine.nodes.get(after.get(i) >>> 1));
    }
    Node parent = graphId == 0 ? scope : engine.nodes.get(graphId);
    try {
      node.open(traits, parent.id, parent.pushed);
      seat.publish(node, ofFrame);
    } catch (VirtualMachineError noStackOrMemory) {
      node.word = Node.SUCCEEDED;
      throw noStackOrMemory;
    }
    // No call since the task was published, so that not even a stack overflow can come between.
    parent.pushed++;
  }

  @Override
  public <F extends TaskFuture<?>> F submit(FutureType<?, F> result) {
    Node node = node();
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
    store(name);
    store(body);
    Node node = node();
    node.notes().name = name;
    Wiring.open(this, node, traits);
    clear();
    return node;
  }

  private void admit(Node node, boolean hasResult) {
    Lane from = lane();
    try {
      Admission.admit(this, node, hasResult);
    } catch (RuntimeException refused) {
      from.giveBack(node, referencesBefore);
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
