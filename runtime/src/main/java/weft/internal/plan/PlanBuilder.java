package weft.internal.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import weft.internal.push.GraphPush;
import weft.internal.util.IntList;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.Plan;
import weft.spi.TaskType;

/** Gathers what a generated class says of its graph. */
public final class PlanBuilder implements Plan {
  final String name;
  final List<PlanTask> tasks = new ArrayList<>();

  /** The name of each value, or the empty string. */
  final List<String> valueNames = new ArrayList<>();

  /** The value of each slot of the push, and which of those slots hold primitives. */
  final IntList parameters = new IntList(8);

  final BitSet primitiveSlots = new BitSet();

  /** The futures that each push creates, and their values. */
  final List<FutureType<?, ?>> futureTypes = new ArrayList<>();

  final IntList futureValues = new IntList(8);

  /** The value of each class that is a resource. */
  final Map<Class<?>, Integer> constants = new LinkedHashMap<>();

  /** The index of each value that some task declares as a resource. */
  final Map<Integer, Integer> resources = new LinkedHashMap<>();

  public PlanBuilder(String name) {
    this.name = name;
  }

  int addValue(String valueName) {
    valueNames.add(valueName);
    return valueNames.size() - 1;
  }

  int constant(Class<?> type) {
    return constants.computeIfAbsent(type, absent -> addValue(type.getSimpleName() + ".class"));
  }

  int resource(int value) {
    resources.putIfAbsent(value, resources.size());
    return requireNonNull(resources.get(value));
  }

  @Override
  public int reference(String parameter) {
    int value = addValue(parameter);
    parameters.add(value);
    return value;
  }

  @Override
  public int primitive(String parameter) {
    primitiveSlots.set(parameters.size());
    return reference(parameter);
  }

  @Override
  public int future(FutureType<?, ?> type) {
    int value = addValue("");
    futureTypes.add(type);
    futureValues.add(value);
    return value;
  }

  @Override
  public Entry task(TaskType type) {
    PlanTask task = new PlanTask(this, type);
    tasks.add(task);
    return task;
  }

  @Override
  public void forward(int result, int output) {
    PlanTask task = new PlanTask(this, GraphPush.FORWARD);
    task.readFuture(result, null);
    task.writeFuture(output, null);
    tasks.add(task);
  }

  @Override
  public GraphType build() {
    return new CompiledPlan(this);
  }
}
