package weft.internal.plan;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.TaskFuture;
import weft.internal.push.Admission;
import weft.internal.push.FrameResources;
import weft.internal.push.GraphPush;
import weft.internal.push.Lineage;
import weft.internal.push.Linker;
import weft.internal.push.Pusher;
import weft.internal.push.Refusals;
import weft.internal.push.Role;
import weft.internal.push.TaskScope;
import weft.internal.push.Uses;
import weft.internal.resource.PushOrder;
import weft.internal.resource.ResourceClaims;
import weft.internal.resource.ResourceUsers;
import weft.internal.run.ParallelFor;
import weft.internal.run.Tracing;
import weft.internal.task.Edge;
import weft.internal.task.Flags;
import weft.internal.task.FutureState;
import weft.internal.task.Merge;
import weft.internal.task.Names;
import weft.internal.task.PlanValues;
import weft.internal.task.PlannedCall;
import weft.internal.task.Refusal;
import weft.internal.task.Task;
import weft.internal.util.IntList;

/**
 * One push of a plan. It looks each distinct parameter up once, checks everything, and then turns
 * the tables into ordinary task records, so that every rule of the runtime holds for them as it
 * does for tasks that were pushed by hand.
 */
final class PlanRun {
  private final CompiledPlan plan;
  private final PlanValues values;
  private final PlanShape shape;

  /** The number of each task's record. */
  private final int[] ids;

  /** For each resource: who used it last, and the first resource that is the same object. */
  private @Nullable ResourceUsers[] users = {};

  private final IntList aliases = new IntList(8);

  /** The claims that must forget something when the frame is released. */
  private final IntList scopedClaims = new IntList(8);

  PlanRun(CompiledPlan plan) {
    this.plan = plan;
    values = new PlanValues(plan.tasks.length, plan.valueNames.length);
    for (int i = 0; i < plan.tasks.length; i++) {
      PlanTask task = plan.tasks[i];
      values.calls[i] = new PlannedCall(values, i, task.type, task.name, task.slots.toArray());
    }
    shape = new PlanShape(plan);
    ids = values.ids;
    System.arraycopy(plan.constants, 0, values.references, 0, plan.constants.length);
  }

  /** Lets go of all that is the user's. */
  void reset() {
    System.arraycopy(plan.constants, 0, values.references, 0, plan.constants.length);
    Arrays.fill(values.resources, null);
    for (int i = 0; i < scopedClaims.size(); i++) {
      claimsOf(scopedClaims.get(i)).leaveScope();
    }
    scopedClaims.clear();
    values.tasks = null;
  }

  private ResourceClaims claimsOf(int task) {
    return (ResourceClaims) requireNonNull(values.calls[task].claims);
  }

  void push(GraphPush graph) {
    values.tasks = graph.pusher().frame.tasks;
    readParameters(graph);
    PushOrder order = FrameResources.orderOf(graph.scope());
    try {
      synchronized (order) {
        boolean anyInUse = lookUpResources(graph);
        shape.update(graph, values, aliases);
        check(graph);
        createFutures(graph);
        openTasks(graph, anyInUse ? order : null);
        appendLastUsers(order, graph.pusher().frame.generation);
      }
    } finally {
      graph.pusher().linker.publish(true);
    }
  }

  private void readParameters(GraphPush graph) {
    for (int slot = 0; slot < plan.parameters.length; slot++) {
      if (plan.isPrimitive[slot]) {
        values.primitives[plan.parameters[slot]] = graph.longAt(slot);
      } else {
        values.references[plan.parameters[slot]] = graph.reference(slot);
      }
    }
  }

  /** Returns whether a task outside the plan may have to go first. */
  private boolean lookUpResources(GraphPush graph) {
    Uses launch = graph.launchResources();
    int own = plan.resourceValues.length;
    int count = own + launch.size();
    if (users.length < count) {
      users = new ResourceUsers[count];
      values.resources = new Object[count];
    }
    aliases.clear();
    boolean anyInUse = false;
    try {
      for (int i = 0; i < count; i++) {
        Object resource =
            i < own ? values.references[plan.resourceValues[i]] : launch.get(i - own).resource();
        values.resources[i] = resource;
        ResourceUsers found = resource == null ? null : graph.usersOf(resource);
        if (users[i] != found) {
          users[i] = found;
        }
        aliases.add(found == null ? PlanShape.NULL : found.mark == 0 ? i : found.mark - 1);
        if (found != null && found.mark == 0) {
          found.mark = i + 1;
          anyInUse |= found.isInUse();
        }
      }
    } finally {
      for (int i = 0; i < aliases.size(); i++) {
        if (aliases.get(i) == i) {
          usersOf(i).mark = 0;
        }
      }
    }
    return anyInUse;
  }

  private ResourceUsers usersOf(int resource) {
    return requireNonNull(users[resource]);
  }

  private Object resource(int resource) {
    return requireNonNull(values.resources[resource]);
  }

  /** Null for a resource of the launch. */
  private @Nullable String parameterOf(int resource) {
    boolean named = resource < plan.resourceValues.length;
    return named ? plan.valueNames[plan.resourceValues[resource]] : null;
  }

  private FutureState future(int value) {
    return FutureState.of((TaskFuture<?>) requireNonNull(values.references[value]));
  }

  /** Refuses the push, if it must be, before any of its tasks exists. */
  private void check(GraphPush graph) {
    Pusher pusher = graph.pusher();
    ResourceClaims holder = graph.scope().nearestHolder();
    for (int i = 0; holder != null && i < aliases.size(); i++) {
      boolean write = shape.modes.get(i) == PlanShape.WRITTEN;
      if (shape.modes.get(i) != 0 && !holder.allows(resource(i), write)) {
        throw pusher.admission.notHeld(plan, resource(i), parameterOf(i), write, holder);
      }
    }
    for (int index : plan.tasksToCheck) {
      PlanTask task = plan.tasks[index];
      if (task.count != PlanTask.NO_VALUE && !shape.switchedOff[index]) {
        Admission.checkCount(task.name, (int) values.primitives[task.count]);
      }
      for (PlanTask.FutureUse use : task.futures) {
        if (use.role() == Role.READ && !shape.switchedOff[index]) {
          checkInput(task, use);
        }
      }
    }
    checkOutputs();
    pusher.countTasks(plan.tasks.length, plan);
    pusher.countFutures(plan.futureTypes.length, plan);
  }

  private void checkInput(PlanTask task, PlanTask.FutureUse use) {
    // The plan's own futures do not exist yet.
    boolean input = values.references[use.value()] != null && !plan.writtenValues.get(use.value());
    if (input && !future(use.value()).isReadable(use.payload())) {
      throw Refusal.unwritten(task.name, future(use.value()));
    }
  }

  /** One future may be passed as two outputs, unless the plan seals it. */
  private void checkOutputs() {
    FutureState twice = null;
    for (int pass = 0; pass < 2; pass++) {
      for (int output : plan.outputs) {
        // Those that it seals go first, and leave their mark.
        boolean seals = plan.sealedValues.get(output);
        if (seals == (pass == 0)) {
          twice = future(output).marked ? future(output) : twice;
          future(output).marked |= seals;
        }
      }
    }
    for (int output : plan.outputs) {
      future(output).marked = false;
    }
    if (twice != null) {
      throw Refusals.ownFuture(plan, twice);
    }
  }

  private void createFutures(GraphPush graph) {
    for (int i = 0; i < plan.futureTypes.length; i++) {
      values.references[plan.futureValues[i]] =
          graph.pusher().newFuture(plan.futureTypes[i], graph.scope());
    }
  }

  /** The order is null if no task outside the plan has its resources. */
  private void openTasks(GraphPush graph, @Nullable PushOrder order) {
    Pusher pusher = graph.pusher();
    Linker linker = pusher.linker;
    Task record = graph.record();
    TaskScope scope = graph.scope();
    ResourceClaims outer = scope.nearestHolder();
    boolean always = graph.isAlways();
    int inherited = (always ? Flags.ALWAYS : 0) | (scope.flags & (Flags.ALWAYS | Flags.HELD));
    int batch = graph.batch();
    boolean inheritsDependencies = graph.passesDependenciesOn();
    boolean checks = pusher.frame.config.checks();
    Tracing tracing = pusher.context.tracing.isOn() ? pusher.context.tracing : null;
    // Whether nothing outside the plan has a say in its tasks, or wants to hear of them.
    boolean selfContained =
        order == null
            && inherited == 0
            && !inheritsDependencies
            && !checks
            && tracing == null
            && !linker.needsMoreThanAnEntry();
    for (int i = 0; i < ids.length; i++) {
      if (selfContained && shape.isPlain[i]) {
        openPlain(i, pusher, record);
        continue;
      }
      PlanTask planned = plan.tasks[i];
      int flags = shape.flags[i] | inherited;
      Task task = pusher.allocator.takePlanned(values, i, (flags & Flags.LOOP) != 0);
      flags = linker.shape(task, flags, countOf(planned), batch, shape.switchedOff[i]);
      linker.addExtras(task, flags, (flags & Flags.HOLDER) != 0 ? null : outer, resultOf(planned));
      if (checks) {
        Lineage.attach(task, scope, record, true);
      }
      linker.openChild(task, record, flags);
      ids[i] = task.id;
      try {
        if ((flags & Flags.HOLDER) != 0 && (outer != null || task.is(Flags.SCOPE | Flags.FIBER))) {
          scopedClaims.add(i);
          claimsOf(i).place(scope.is(Flags.ROOT), outer);
        }
        if (inheritsDependencies && !planned.forwards()) {
          graph.inheritDependencies(task);
        }
        addFutureEdges(planned, task, linker, always);
        linker.noteRisks(task, scope);
        addResourceEdges(i, task, order, linker.edges, tracing);
        linker.setEdges(task);
        addWrites(planned, task, linker);
      } catch (VirtualMachineError noRoom) {
        linker.abort(task, noRoom);
        throw noRoom;
      } finally {
        linker.add(task);
      }
    }
  }

  /** Opens a task whose edges all stand in the tables, and fit into its record. */
  private void openPlain(int index, Pusher pusher, Task record) {
    Task task = pusher.allocator.takePlanned(values, index, false);
    ConflictEdges conflicts = shape.edges;
    int first = index == 0 ? 0 : conflicts.earlierEnd[index - 1];
    int count = conflicts.earlierEnd[index] - first;
    task.dependOn(
        count > 0 ? Edge.soft(ids[conflicts.earlier.get(first)]) : Edge.NONE,
        count > 1 ? Edge.soft(ids[conflicts.earlier.get(first + 1)]) : Edge.NONE,
        count > 2 ? Edge.soft(ids[conflicts.earlier.get(first + 2)]) : Edge.NONE);
    ids[index] = task.id;
    pusher.linker.openAndAdd(task, shape.flags[index], record);
  }

  private int countOf(PlanTask task) {
    return task.count == PlanTask.NO_VALUE
        ? ParallelFor.UNKNOWN_COUNT
        : (int) values.primitives[task.count];
  }

  private @Nullable TaskFuture<?> resultOf(PlanTask task) {
    return task.result == PlanTask.NO_VALUE ? null : (TaskFuture<?>) values.references[task.result];
  }

  private void addFutureEdges(PlanTask planned, Task task, Linker linker, boolean always) {
    for (PlanTask.FutureUse use : planned.futures) {
      if (use.role().waits()) {
        linker.use(task, future(use.value()), use.role(), use.payload(), always);
      } else if (use.role() == Role.WRITE) {
        linker.followLastWriter(task, future(use.value()));
      }
    }
  }

  private void addResourceEdges(
      int index, Task task, @Nullable PushOrder order, IntList edges, @Nullable Tracing tracing) {
    ConflictEdges conflicts = shape.edges;
    int entry = index == 0 ? 0 : conflicts.entriesEnd[index - 1];
    for (; order != null && entry < conflicts.entriesEnd[index]; entry++) {
      int resource = conflicts.entries.get(entry);
      int before = edges.size();
      order.addEdges(usersOf(resource), conflicts.entryWrites.get(entry) != 0, task, edges);
      for (int i = before; tracing != null && i < edges.size(); i++) {
        trace(task, edges.get(i), resource, tracing);
      }
    }
    int end = conflicts.earlierEnd[index];
    for (int i = index == 0 ? 0 : conflicts.earlierEnd[index - 1]; i < end; i++) {
      int edge = Edge.soft(ids[conflicts.earlier.get(i)]);
      edges.add(edge);
      if (tracing != null) {
        trace(task, edge, conflicts.over.get(i), tracing);
      }
    }
  }

  private void trace(Task task, int edge, int resource, Tracing tracing) {
    tracing.conflict(task, edge, parameterOf(resource), resource(resource));
  }

  private void addWrites(PlanTask planned, Task task, Linker linker) {
    for (PlanTask.FutureUse use : planned.futures) {
      if (use.role().writesFuture()) {
        linker.addWriter(task, future(use.value()), use.role(), use.payload());
        if (planned.forwards()) {
          // A later writer would change the object while the graph's readers have it.
          future(use.value()).sealIfOwn(Names.ofAction(plan));
        }
      }
    }
    Merge last = null;
    for (int i = 0; planned.merges && i < planned.futures.length; i++) {
      PlanTask.FutureUse use = planned.futures[i];
      if (use.role() == Role.MERGE) {
        last = linker.addMerge(task, future(use.value()), use.payload(), use.merger(), last);
        values.references[use.parts()] = last;
      }
    }
  }

  /** Tells the order whom the next user of each resource comes after. */
  private void appendLastUsers(PushOrder order, int generation) {
    ConflictEdges conflicts = shape.edges;
    for (int resource = 0; resource < aliases.size(); resource++) {
      if (conflicts.lastWriter[resource] >= 0) {
        order.append(usersOf(resource), true, ids[conflicts.lastWriter[resource]], generation);
      }
      for (int use = conflicts.firstReader[resource];
          use >= 0;
          use = conflicts.nextReader.get(use)) {
        order.append(usersOf(resource), false, ids[conflicts.readerTask.get(use)], generation);
      }
    }
  }
}
