package weft.internal.plan;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.internal.push.Admission;
import weft.internal.push.GraphPush;
import weft.internal.push.PushRequest;
import weft.internal.push.Refusals;
import weft.internal.push.Uses;
import weft.internal.resource.ResourceClaims;
import weft.internal.task.Flags;
import weft.internal.task.PlanValues;
import weft.internal.task.Task;
import weft.internal.util.IntList;

/**
 * What the pushes of a plan have in common for as long as their options and conditions stay the
 * same, and the same parameters are one object: each task's flags, claims and edges.
 *
 * <p>The <em>resources</em> here are the plan's, and after them those of the launch.
 */
final class PlanShape {
  /** What stands for a null resource among the aliases. */
  static final int NULL = -1;

  final ConflictEdges edges;

  /** For each task. */
  final int[] flags;

  final boolean[] switchedOff;

  /** Whether it is on WORK with no trait and no future, and its edges fit into its record. */
  final boolean[] isPlain;

  /** The most that any task does with each resource: 0, or one of these. */
  static final int READ = 1;

  static final int WRITTEN = 2;
  final IntList modes = new IntList(8);

  private final CompiledPlan plan;
  private final @Nullable ResourceClaims[] claims;

  /** What it was derived from, and what the current push has. */
  private final IntList derivedFrom = new IntList(8);

  private final IntList derivedAliases = new IntList(8);
  private final IntList wanted = new IntList(8);
  private boolean valid;

  /** For each resource, the place of its claim in the task being derived, plus one; or 0. */
  private int[] places = {};

  private final IntList claimed = new IntList(8);

  PlanShape(CompiledPlan plan) {
    this.plan = plan;
    edges = new ConflictEdges(plan.tasks.length);
    flags = new int[plan.tasks.length];
    switchedOff = new boolean[plan.tasks.length];
    isPlain = new boolean[plan.tasks.length];
    claims = new ResourceClaims[plan.tasks.length];
  }

  /**
   * Makes it right for a push.
   *
   * @param aliases for each resource, the first that is the same object, or {@link #NULL}
   */
  void update(GraphPush graph, PlanValues values, IntList aliases) {
    Uses launch = graph.launchResources();
    wanted.clear();
    wanted.add(graph.queue());
    wanted.add(graph.scope().flags & (Flags.QUEUE | Flags.ROOT));
    for (int value : plan.conditionValues) {
      wanted.add((int) values.primitives[value]);
    }
    for (int i = 0; i < launch.size(); i++) {
      wanted.add(launch.get(i).writesResource() ? WRITTEN : READ);
    }
    if (!valid || !wanted.equalTo(derivedFrom) || !aliases.equalTo(derivedAliases)) {
      valid = false;
      derive(graph, values, aliases);
      derivedFrom.copyFrom(wanted);
      derivedAliases.copyFrom(aliases);
      valid = true;
    }
  }

  private void derive(GraphPush graph, PlanValues values, IntList aliases) {
    edges.clear(aliases.size());
    modes.clear();
    for (int i = 0; i < aliases.size(); i++) {
      modes.add(0);
    }
    if (places.length < aliases.size()) {
      places = new int[aliases.size()];
    }
    Arrays.fill(places, 0);
    for (int i = 0; i < flags.length; i++) {
      PlanTask task = plan.tasks[i];
      switchedOff[i] = isSwitchedOff(task, values);
      values.calls[i].claims = null;
      flags[i] = task.type.traits() | (task.merges ? Flags.MERGES : 0);
      if (!switchedOff[i]) {
        int launchQueue = task.forwards() ? PushRequest.UNSET : graph.queue();
        Admission admission = graph.pusher().admission;
        flags[i] |=
            Flags.onQueue(admission.chooseQueue(task.type, launchQueue, graph.scope(), task.name));
        deriveClaims(i, graph, values, aliases);
      }
      int edgesBefore = edges.earlier.size();
      edges.endTask(i);
      isPlain[i] =
          (flags[i] & ~(Flags.HOLDER | Flags.HELD)) == 0
              && !switchedOff[i]
              && task.futures.length == 0
              && task.result == PlanTask.NO_VALUE
              && edges.earlier.size() - edgesBefore <= Task.DEPENDENCIES;
    }
  }

  private static boolean isSwitchedOff(PlanTask task, PlanValues values) {
    for (int i = 0; i < task.conditions.size(); i++) {
      if (values.primitives[task.conditions.get(i)] == 0) {
        return true;
      }
    }
    return false;
  }

  private void deriveClaims(int index, GraphPush graph, PlanValues values, IntList aliases) {
    PlanTask task = plan.tasks[index];
    Uses launch = graph.launchResources();
    int fromLaunch = task.forwards() ? 0 : launch.size();
    if (task.resources.size() + fromLaunch == 0) {
      return;
    }
    ResourceClaims own = claims[index];
    if (own == null) {
      own = new ResourceClaims(graph.pusher().locks, task.resources.size(), values);
      claims[index] = own;
    }
    own.clear();
    claimed.clear();
    for (int i = 0; i < task.resources.size(); i++) {
      int resource = task.resources.get(i);
      if (aliases.get(resource) == NULL) {
        String name = plan.valueNames[plan.resourceValues[resource]];
        throw Refusals.nullParameter(plan.name().isEmpty() ? task.name : plan, "resource", name);
      }
      claim(own, aliases.get(resource), task.writes.get(i) != 0);
    }
    for (int i = 0; i < fromLaunch; i++) {
      claim(own, aliases.get(plan.resourceValues.length + i), launch.get(i).writesResource());
    }
    for (int i = 0; i < claimed.size(); i++) {
      int resource = claimed.get(i);
      places[resource] = 0;
      edges.addUse(index, resource, own.writes(i));
      modes.set(resource, Math.max(modes.get(resource), own.writes(i) ? WRITTEN : READ));
    }
    own.place(graph.scope().is(Flags.ROOT), null);
    values.calls[index].claims = own;
    flags[index] |= Flags.HOLDER | Flags.HELD;
  }

  /** A resource that is declared twice counts once, in the stronger mode. */
  private void claim(ResourceClaims own, int resource, boolean write) {
    if (places[resource] == 0) {
      own.addPlanned(resource, write);
      claimed.add(resource);
      places[resource] = claimed.size();
    } else if (write) {
      own.upgrade(places[resource] - 1);
    }
  }
}
