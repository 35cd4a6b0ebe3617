package weft.internal.plan;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import weft.internal.push.GraphPush;
import weft.internal.push.Role;
import weft.internal.util.IntList;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.PayloadType;

/** A graph as tables. It never changes, so all schedulers and threads share it. */
final class CompiledPlan extends GraphType {
  final PlanTask[] tasks;

  /** For each value: its name, and what it is in every push, if anything. */
  final String[] valueNames;

  final @Nullable Object[] constants;

  /** For each slot of the push: its value, and whether that is a primitive. */
  final int[] parameters;

  final boolean[] isPrimitive;

  /** The futures that each push creates, and their values. */
  final FutureType<?, ?>[] futureTypes;

  final int[] futureValues;

  /** The values that are resources, and those that are conditions. */
  final int[] resourceValues;

  final int[] conditionValues;

  /** The tasks that need a check at each push: they have a count, or read a future. */
  final int[] tasksToCheck;

  /** The values of the futures that it seals, by a read or by giving them a result; and writes. */
  final BitSet sealedValues = new BitSet();

  final BitSet writtenValues = new BitSet();

  /** Those of the written ones that are the caller's. */
  final int[] outputs;

  /** A frame pools the state of each push of this plan, as it does a payload. */
  private final PayloadType<PlanRun> runs =
      new PayloadType<>(() -> new PlanRun(this), PlanRun::reset);

  CompiledPlan(PlanBuilder plan) {
    super(plan.name, plan.parameters.size(), plan.tasks.size(), plan.futureTypes.size());
    tasks = plan.tasks.toArray(new PlanTask[0]);
    valueNames = plan.valueNames.toArray(new String[0]);
    constants = new Object[valueNames.length];
    plan.constants.forEach((type, value) -> constants[value] = type);
    parameters = plan.parameters.toArray();
    isPrimitive = new boolean[parameters.length];
    BitSet parameterValues = new BitSet();
    for (int slot = 0; slot < parameters.length; slot++) {
      isPrimitive[slot] = plan.primitiveSlots.get(slot);
      parameterValues.set(parameters[slot]);
    }
    futureTypes = plan.futureTypes.toArray(new FutureType<?, ?>[0]);
    futureValues = plan.futureValues.toArray();
    resourceValues = new int[plan.resources.size()];
    plan.resources.forEach((value, index) -> resourceValues[index] = value);

    BitSet conditions = new BitSet();
    BitSet toCheck = new BitSet();
    for (int i = 0; i < tasks.length; i++) {
      PlanTask task = tasks[i];
      for (int j = 0; j < task.conditions.size(); j++) {
        conditions.set(task.conditions.get(j));
      }
      toCheck.set(i, task.count != PlanTask.NO_VALUE);
      for (PlanTask.FutureUse use : task.futures) {
        (use.role().seals() ? sealedValues : writtenValues).set(use.value());
        if (task.forwards()) {
          sealedValues.set(use.value());
        }
        if (use.role() == Role.READ
            && parameterValues.get(use.value())
            && !writtenValues.get(use.value())) {
          toCheck.set(i);
        }
      }
    }
    parameterValues.and(writtenValues);
    conditionValues = indices(conditions);
    outputs = indices(parameterValues);
    tasksToCheck = indices(toCheck);
  }

  private static int[] indices(BitSet bits) {
    IntList set = new IntList(0);
    for (int i = bits.nextSetBit(0); i >= 0; i = bits.nextSetBit(i + 1)) {
      set.add(i);
    }
    return set.toArray();
  }

  @Override
  public void wire(Wiring wiring) {
    GraphPush graph = (GraphPush) wiring;
    graph.pusher().frame.arena.take(runs).push(graph);
  }

  @Override
  public String slotName(int slot) {
    return valueNames[parameters[slot]];
  }
}
