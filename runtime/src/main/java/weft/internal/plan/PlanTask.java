package weft.internal.plan;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.internal.push.GraphPush;
import weft.internal.push.Role;
import weft.internal.util.IntList;
import weft.spi.FutureType;
import weft.spi.Merger;
import weft.spi.PayloadType;
import weft.spi.Plan;
import weft.spi.TaskType;

/** One task of a plan. It is filled in as the plan is built, and never changes after that. */
final class PlanTask implements Plan.Entry {
  static final int NO_VALUE = -1;

  /**
   * What a task does with one future.
   *
   * @param parts for a merge, the value that holds the task's own parts
   */
  record FutureUse(
      int value,
      Role role,
      @Nullable PayloadType<?> payload,
      @Nullable Merger<?> merger,
      int parts) {}

  final TaskType type;
  String name;

  /** The value of each slot. */
  final IntList slots = new IntList(4);

  /** Each resource, as its index among the plan's, and whether it is written (1) or read (0). */
  final IntList resources = new IntList(2);

  final IntList writes = new IntList(2);
  final IntList conditions = new IntList(0);
  FutureUse[] futures = {};
  boolean merges;
  int count = NO_VALUE;
  int result = NO_VALUE;

  private final PlanBuilder plan;

  PlanTask(PlanBuilder plan, TaskType type) {
    this.plan = plan;
    this.type = type;
    name = type.name();
  }

  /** Whether it only hands a result to an output, and so takes none of the launch's options. */
  boolean forwards() {
    return type == GraphPush.FORWARD;
  }

  @Override
  public Plan.Entry named(String newName) {
    name = newName;
    return this;
  }

  @Override
  public Plan.Entry argument(int value) {
    slots.add(value);
    return this;
  }

  @Override
  public Plan.Entry readResource(int value) {
    return declare(value, false).argument(value);
  }

  @Override
  public Plan.Entry writeResource(int value) {
    return declare(value, true).argument(value);
  }

  @Override
  public Plan.Entry readType(Class<?> resource) {
    return declare(plan.constant(resource), false);
  }

  @Override
  public Plan.Entry writeType(Class<?> resource) {
    return declare(plan.constant(resource), true);
  }

  private Plan.Entry declare(int value, boolean write) {
    resources.add(plan.resource(value));
    writes.add(write ? 1 : 0);
    return this;
  }

  @Override
  public Plan.Entry readFuture(int value, @Nullable PayloadType<?> payload) {
    return use(new FutureUse(value, Role.READ, payload, null, NO_VALUE)).argument(value);
  }

  @Override
  public Plan.Entry writeFuture(int value, @Nullable PayloadType<?> payload) {
    return use(new FutureUse(value, Role.WRITE, payload, null, NO_VALUE)).argument(value);
  }

  @Override
  public <T> Plan.Entry mergeFuture(int value, PayloadType<T> payload, Merger<T> merger) {
    int parts = plan.addValue("");
    merges = true;
    return use(new FutureUse(value, Role.MERGE, payload, merger, parts)).argument(parts);
  }

  @Override
  public Plan.Entry signalFuture(int value) {
    return use(new FutureUse(value, Role.SIGNAL, null, null, NO_VALUE));
  }

  @Override
  public Plan.Entry afterFuture(int value) {
    return use(new FutureUse(value, Role.AFTER, null, null, NO_VALUE));
  }

  private Plan.Entry use(FutureUse use) {
    futures = Arrays.copyOf(futures, futures.length + 1);
    futures[futures.length - 1] = use;
    return this;
  }

  @Override
  public Plan.Entry count(int value) {
    count = value;
    return this;
  }

  @Override
  public Plan.Entry runIf(int value) {
    conditions.add(value);
    return this;
  }

  @Override
  public Plan.Entry returns(FutureType<?, ?> futureType) {
    result = plan.future(futureType);
    return this;
  }

  @Override
  public int result() {
    if (result == NO_VALUE) {
      throw new IllegalStateException(name + " returns nothing");
    }
    return result;
  }
}
