package weft.internal.push;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.TaskFuture;
import weft.internal.rank.Ranker;
import weft.internal.run.FrameWaits;
import weft.internal.run.QueueKind;
import weft.internal.run.QueueSet;
import weft.internal.run.ThreadContext;
import weft.internal.sync.Ring;
import weft.internal.sync.RingEntry;
import weft.internal.sync.Sleepers;
import weft.internal.task.Awaitable;
import weft.internal.task.Claims;
import weft.internal.task.Edge;
import weft.internal.task.Failure;
import weft.internal.task.Failures;
import weft.internal.task.Flags;
import weft.internal.task.FrameState;
import weft.internal.task.FutureState;
import weft.internal.task.LocalAllocator;
import weft.internal.task.Merge;
import weft.internal.task.Names;
import weft.internal.task.RiskyFrames;
import weft.internal.task.Status;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.internal.util.IntList;
import weft.internal.util.Padded;
import weft.internal.util.Platform;
import weft.internal.util.StackGuard;
import weft.spi.Merger;
import weft.spi.PayloadType;

/**
 * The steps that join an admitted task to the others, for one thread and one frame. A push by hand
 * and a compiled graph take the same ones: open the task, gather its edges, set them, count it
 * among the writers of its futures, and publish.
 */
public final class Linker extends Padded {
  /** The edges of the task that is being linked. */
  public final IntList edges;

  private final ThreadContext context;
  private final FrameScope frame;
  private final LocalAllocator allocator;
  private final TaskTable tasks;
  private final QueueSet queues;
  private final FrameWaits waits;
  private final RiskyFrames risky;
  private final Ranker ranker;
  private final Sleepers sleepers;
  private final boolean checks;
  private final boolean shuffled;

  /**
   * The tasks to publish: {@link RingEntry}s, or the negated numbers of those to resolve at once.
   */
  private final IntList unpublished;

  /** How many of those an outer call of {@link #publish} has, while a queue's callback pushes. */
  private int publishing;

  Linker(
      ThreadContext context,
      FrameScope frame,
      QueueSet queues,
      FrameWaits waits,
      RiskyFrames risky,
      Ranker ranker,
      Sleepers sleepers) {
    this.context = context;
    this.frame = frame;
    this.queues = queues;
    this.waits = waits;
    this.risky = risky;
    this.ranker = ranker;
    this.sleepers = sleepers;
    allocator = frame.arena.allocator(context.index);
    tasks = frame.tasks;
    checks = frame.config.checks();
    shuffled = frame.config.shuffled();
    edges = new IntList(frame.isReused() ? 32 : 0);
    unpublished = new IntList(frame.isReused() ? 32 : 0);
  }

  /** Whether even a task that declares nothing must be identified, or resolved at its push. */
  public boolean needsMoreThanAnEntry() {
    return frame.observed || shuffled;
  }

  /** Does all the steps for a task that has only its launch's edges. It takes no atomic. */
  void pushPlain(Task task, int flags, TaskScope scope, @Nullable IntList after) {
    boolean ofFrame = scope.is(Flags.ROOT);
    int entry = RingEntry.ready(task.id);
    if (after == null || after.size() == 0) {
      task.dependOn(Edge.NONE, Edge.NONE, Edge.NONE);
    } else {
      entry = RingEntry.unresolved(task.id);
      task.dependOn(after.get(0), after.get(1), after.get(2));
      for (int i = 0; !ofFrame && i < after.size(); i++) {
        noteRisk(scope, scope, after.get(i));
      }
    }
    if (checks) {
      Lineage.attach(task, scope, null, true).startedAfter(after).stamp();
    }
    int sequence = scope.pushed;
    try {
      task.open(flags, scope.id, sequence);
      (ofFrame ? context.inbox : context.deque).push(entry);
    } catch (VirtualMachineError noStackOrMemory) {
      task.status = Status.SUCCEEDED;
      throw noStackOrMemory;
    }
    // No call since the task was published, so that not even a stack overflow can come between.
    scope.pushed = sequence + 1;
    try {
      if (sleepers.hasSleepers()) {
        StackGuard.ensureRoom();
        sleepers.signal();
      }
    } catch (StackOverflowError ignored) {
      // The push has happened. This thread comes to the task itself, or wakes another at its next.
    }
  }

  /**
   * What stands in {@link #unpublished} for a task that its pusher resolves. No entry is negative.
   */
  private static int toResolve(Task task) {
    return -task.id;
  }

  private static int entryOf(Task task) {
    return task.edge(0) == Edge.NONE && !task.is(Flags.JOIN)
        ? RingEntry.ready(task.id)
        : RingEntry.unresolved(task.id);
  }

  /** Sets a parallel for's count and batch. Returns its flags, or those of a task that is off. */
  public int shape(Task task, int flags, int count, int launchBatch, boolean switchedOff) {
    if (switchedOff) {
      // With no body, it only passes its dependencies on, and needs no turn on a queue.
      return (flags & (Flags.ALWAYS | Flags.MERGES | Flags.HELD)) | Flags.JOIN;
    } else if ((flags & Flags.LOOP) == 0) {
      return flags;
    }
    int batch = launchBatch != PushRequest.UNSET ? launchBatch : task.type().batch();
    task.setLoopShape(count, batch);
    return batch == 0 ? flags | Flags.ADAPTIVE : flags;
  }

  /** Comes before any other record is taken, which might move the allocator to another block. */
  public void addExtras(
      Task task, int flags, @Nullable Claims claims, @Nullable TaskFuture<?> result) {
    if (claims != null || result != null || (flags & Flags.MERGES) != 0) {
      allocator.addExtras();
    }
    if (claims != null) {
      task.setExtra(Task.CLAIMS, claims);
    }
    if (result != null) {
      task.setExtra(Task.RESULT, FutureState.of(result));
      FutureState.of(result).bind(task, Names.ofRecord(task));
    }
  }

  /** Makes the record live, as a child of its scope, of its graph or of its frame. */
  void open(PushRequest request, @Nullable TaskScope scope, Task task, int flags) {
    boolean sameFrame = scope != null && scope.frame() == frame;
    Task graph = request.graphId == 0 ? null : tasks.get(request.graphId);
    if (checks) {
      Lineage.attach(
          task, sameFrame ? scope : null, graph, request.destination == Destination.CHILD);
    }
    if (scope != null && request.isChildOf(scope)) {
      openChild(task, graph != null ? graph : scope, flags);
      return;
    }
    Task pusher = sameFrame ? requireNonNull(scope) : frame.root;
    int sequence = sameFrame ? pusher.pushed++ : frame.pushedFromOutside.getAndIncrement();
    if (sameFrame) {
      // It takes a place in its pusher's order, but its pusher does not wait for it.
      pusher.addPending(-1);
    }
    frame.root.addPending(1);
    task.origin = pusher.id;
    if (frame.observed) {
      ranker.identify(task, pusher, Names.ofRecord(task), sequence);
    }
    open(task, flags | Flags.ADOPTED, frame.root, sequence);
  }

  /** Likewise, as the next child of a task. */
  public void openChild(Task task, Task parent, int flags) {
    if (frame.observed) {
      String name = Names.ofRecord(task);
      // A frame's own tasks are counted by name, so that more of one kind do not shift the others.
      int occurrence =
          parent.is(Flags.ROOT)
              ? frame.namesakes[name.hashCode() & (Ranker.NAME_COUNTERS - 1)]++
              : parent.pushed;
      ranker.identify(task, parent, name, occurrence);
    }
    if (parent.is(Flags.FIBER)) {
      requireNonNull(parent.pausable()).childPushed();
    }
    open(task, parent.is(Flags.FIBER) ? flags | Flags.FIBER_CHILD : flags, parent, parent.pushed++);
  }

  private void open(Task task, int flags, Task parent, int sequence) {
    edges.clear();
    task.dependOn(Edge.NONE, Edge.NONE, Edge.NONE);
    task.open(flags, parent.id, sequence);
  }

  /** Says that a graph's record, which has no body to start, begins to take tasks. */
  void beginGraph(Task graph) {
    graph.threadIndex = Task.ENDED;
    if (frame.timed) {
      ranker.started(graph);
    }
  }

  /** Gathers all that a task waits for, resources aside, and seals what it uses. */
  void addDependencies(PushRequest request, @Nullable Task scope, Task task) {
    addLaunchEdges(request, task);
    Uses uses = request.dependencies;
    for (int i = 0; i < uses.size(); i++) {
      Uses.Use use = uses.get(i);
      if (use.role == Role.READ && request.isGraph) {
        // A graph's tasks wait for its inputs themselves.
        use(task, use.awaitable(), Role.ARGUMENT, use.payload, false);
        noteStartedAfter(task, use.awaitable());
      } else if (use.role.seals()) {
        use(task, use.awaitable(), use.role, use.payload, request.always);
      } else if (use.role == Role.WRITE) {
        followLastWriter(task, use.future());
      }
    }
    // Before the implicit one, which cannot be waiting for this task.
    noteRisks(task, scope);
    Task implicit = request.implicitDependency(scope);
    if (implicit != null) {
      waitFor(task, implicit, request.always);
      noteStartedAfter(task, implicit);
    }
  }

  /** Adds the edges of a launch's {@code after} from tasks of this frame. */
  void addLaunchEdges(PushRequest request, Task task) {
    for (int i = 0; i < request.after.size(); i++) {
      int edge = request.after.get(i);
      edges.add(request.always ? Edge.soft(Edge.task(edge)) : edge);
    }
    if (checks) {
      Lineage.of(task).startedAfter(request.after);
    }
  }

  /** Seals a future, keeps its frame alive, and waits for it if the role does. */
  public void use(
      Task task, Awaitable target, Role role, @Nullable PayloadType<?> payload, boolean always) {
    if (target instanceof FutureState future) {
      if (!future.isSealed()) {
        future.sealIfOwn(Names.ofRecord(task));
      }
      future.adoptType(payload);
    }
    if (role.waits()) {
      boolean soft = always && role == Role.AFTER;
      waitFor(task, target.firstTask(), soft);
      waitFor(task, target.secondTask(), soft);
      noteStartedAfter(task, target);
    } else if (checks) {
      Lineage.of(task).given(target);
    }
    FrameState lender = target.frame();
    if (lender != frame) {
      frame.lifetime.borrow(lender);
      // A when that has ended is released, but may be used for as long as the frame that made it.
      if (lender.maker != null && lender.maker != frame) {
        frame.lifetime.borrow(lender.maker);
      }
    }
  }

  private void noteStartedAfter(Task task, Awaitable target) {
    if (checks) {
      Lineage.of(task).startedAfter(target);
    }
  }

  /** For a writer in place. */
  public void followLastWriter(Task task, FutureState future) {
    waitFor(task, future.lastWriter, false);
  }

  private void waitFor(Task task, @Nullable Task other, boolean soft) {
    if (other == null) {
      return;
    }
    if (other.frame() == frame || frame.lifetime.borrow(other.frame())) {
      waits.add(frame, other);
      edges.add(soft ? Edge.soft(other.id) : Edge.hard(other.id));
      return;
    }
    // A detached task that ended long ago: its number is no longer its own.
    Failure failure = other.failure;
    if (!soft && failure != null) {
      frame.expectTrouble();
      task.failing().addCause(failure);
    }
  }

  /** Marks the frame if one of the edges so far could close a cycle. */
  public void noteRisks(Task task, @Nullable Task scope) {
    for (int i = 0; scope != null && !scope.is(Flags.ROOT) && i < edges.size(); i++) {
      noteRisk(scope, task.is(Flags.ADOPTED) ? scope : tasks.get(task.parent), edges.get(i));
    }
  }

  private void noteRisk(Task scope, Task parent, int edge) {
    Task other = tasks.get(Edge.task(edge));
    if (other.parent != parent.id) {
      risky.noteWait(scope, other);
    }
  }

  /** Gives a task the edges that were gathered. Past three, hidden joins stand for the rest. */
  public void setEdges(Task task) {
    if (checks) {
      Lineage.of(task).stamp();
    }
    if (edges.size() > Task.DEPENDENCIES && !frame.timed && !context.tracing.isOn()) {
      dropSucceeded();
    }
    int first = edges.get(0);
    int used = 1;
    for (; edges.size() - used > 2; used += 2) {
      Task join = allocator.takeHidden();
      join.dependOn(first, edges.get(used), edges.get(used + 1));
      openHidden(join, task, Flags.JOIN | (task.flags & (Flags.ALWAYS | Flags.WAITS_FOR_ALL)));
      unpublished.add(isResolvedAtPush(task) ? toResolve(join) : RingEntry.unresolved(join.id));
      first = Edge.hard(join.id);
    }
    // Release: a scanner that sees these numbers must see the tasks that they name as open.
    Platform.releaseFence();
    task.dependOn(first, edges.get(used), edges.get(used + 1));
  }

  private void dropSucceeded() {
    int kept = 0;
    for (int i = 0; i < edges.size(); i++) {
      if (tasks.get(Edge.task(edges.get(i))).status != Status.SUCCEEDED) {
        edges.set(kept++, edges.get(i));
      }
    }
    edges.truncate(kept);
  }

  /** A hidden task has the parent and the name of the task that it was made for. */
  private void openHidden(Task hidden, Task task, int flags) {
    Task parent = tasks.get(task.parent);
    if (task.is(Flags.ADOPTED)) {
      parent.addPending(1);
    } else {
      parent.pushed++;
    }
    hidden.origin = task.id;
    if (frame.observed) {
      ranker.identify(hidden, task, "", flags);
    }
    hidden.open(flags | Flags.HIDDEN, parent.id, Integer.MAX_VALUE);
  }

  /** Counts a task among the writers of the futures that its request names. */
  void addWrites(PushRequest request, Task task) {
    Uses uses = request.dependencies;
    for (int i = 0; i < uses.size(); i++) {
      Uses.Use use = uses.get(i);
      if (use.role == Role.SIGNAL || (use.role.writesFuture() && !request.isGraph)) {
        addWriter(task, use.future(), use.role, use.payload);
      }
    }
    Merge last = null;
    for (int i = 0; task.is(Flags.MERGES) && i < uses.size(); i++) {
      Uses.Use use = uses.get(i);
      if (use.role == Role.MERGE) {
        last = addMerge(task, use.future(), use.payload, use.merger, last);
        task.setReference(use.slot, last);
      }
    }
  }

  public void addWriter(
      Task task, FutureState future, Role role, @Nullable PayloadType<?> payload) {
    Task earlier = future.writersDone;
    if (earlier == null
        || earlier == task
        || (role == Role.WRITE && earlier == future.lastWriter)) {
      future.writersDone = task;
    } else {
      Task join = allocator.takeHidden();
      join.dependOn(Edge.hard(earlier.id), Edge.hard(task.id), Edge.NONE);
      openHidden(join, task, Flags.JOIN | Flags.WAITS_FOR_ALL | Flags.ALWAYS);
      unpublished.add(toResolve(join));
      future.writersDone = join;
    }
    future.written |= role != Role.SIGNAL;
    future.adoptType(payload);
    if (role == Role.WRITE) {
      future.lastWriter = task;
    }
  }

  /**
   * Gives a writer parts of its own, and adds the hidden task that folds them in as the future's
   * next writer in place.
   *
   * @param previous what this returned for the task's last merge, if it had one
   */
  public Merge addMerge(
      Task task,
      FutureState future,
      @Nullable PayloadType<?> payload,
      @Nullable Merger<?> merger,
      @Nullable Merge previous) {
    Merge merge = future.nextMerge();
    merge.open(future, requireNonNull(payload), requireNonNull(merger), Names.ofRecord(task));
    if (previous == null) {
      task.setExtra(Task.MERGE, merge);
    } else {
      previous.next = merge;
    }
    Task fold = allocator.take(LambdaTypes.FOLD, LambdaTypes.SLOTS);
    allocator.put(0);
    allocator.putReference(merge);
    Task earlier = future.lastWriter;
    fold.dependOn(
        Edge.hard(task.id), earlier == null ? Edge.NONE : Edge.hard(earlier.id), Edge.NONE);
    boolean parallel = queues.of(task).kind == QueueKind.PARALLEL;
    openHidden(fold, task, Flags.ALWAYS | (parallel ? task.flags & Flags.QUEUE : 0));
    unpublished.add(toResolve(fold));
    future.lastWriter = fold;
    return merge;
  }

  /**
   * For a task that the heap or the stack ran out on after it was opened. It may lack edges that
   * others rely on, so its frame runs no further.
   */
  public void abort(Task task, VirtualMachineError noRoom) {
    Failures.record(task, noRoom);
    frame.markCancelled();
  }

  /** Notes a task for {@link #publish}. */
  public void add(Task task) {
    unpublished.add(isResolvedAtPush(task) ? toResolve(task) : entryOf(task));
  }

  /** Opens a task that has its edges and needs no more than an entry, and notes it likewise. */
  public void openAndAdd(Task task, int flags, Task parent) {
    task.open(flags, parent.id, parent.pushed++);
    unpublished.add(entryOf(task));
  }

  /**
   * Most tasks are resolved by whoever takes them; not where the moment that they are ready shows.
   */
  private boolean isResolvedAtPush(Task task) {
    return task.is(Flags.QUEUE | Flags.JOIN)
        || frame.ranked != null
        || shuffled
        || task.failure != null;
  }

  /** Lets any thread have the tasks that were added: oldest first, or else newest first. */
  public void publish(boolean oldestFirst) {
    Ring ring = oldestFirst ? context.inbox : context.deque;
    int from = publishing;
    publishing = unpublished.size();
    try {
      boolean pushedAny = false;
      for (int i = from; i < publishing; i++) {
        int entry = unpublished.get(i);
        if (entry < 0) {
          context.completer.advance(tasks.get(-entry));
        } else {
          ring.push(entry);
          pushedAny = true;
        }
      }
      if (pushedAny) {
        sleepers.signal();
      }
    } finally {
      unpublished.truncate(from);
      publishing = from;
    }
  }
}
