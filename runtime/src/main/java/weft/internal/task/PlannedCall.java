package weft.internal.task;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import weft.Scope;
import weft.spi.PayloadType;
import weft.spi.TaskType;

/**
 * What generated code sees of one task of a plan. Its arguments are among the values that all tasks
 * of the push share, so the push stores each argument once, however many tasks take it.
 *
 * <p>The JIT copies these methods into the caller of every task, so they are as short as can be.
 */
public final class PlannedCall extends ForwardingCall {
  public final TaskType type;
  public final String name;

  /** Its resources, or null if it has none in the current push. */
  public @Nullable Claims claims;

  private final PlanValues plan;
  private final int index;

  /** For each slot: which value it takes. */
  private final int[] slots;

  private final @Nullable Object[] references;
  private final long[] primitives;

  public PlannedCall(PlanValues plan, int index, TaskType type, String name, int[] slots) {
    this.plan = plan;
    this.index = index;
    this.type = type;
    this.name = name;
    this.slots = slots;
    references = plan.references;
    primitives = plan.primitives;
  }

  @Override
  protected Task task() {
    return requireNonNull(plan.tasks).get(plan.ids[index]);
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Typed by the stub.
  public <T extends @Nullable Object> T reference(int slot) {
    return (T) references[slots[slot]];
  }

  @Override
  public long longAt(int slot) {
    return primitives[slots[slot]];
  }

  @Override
  public <T> T scratch(PayloadType<T> payload) {
    return task().scratch(payload);
  }

  @Override
  public Scope scope() {
    return task();
  }
}
