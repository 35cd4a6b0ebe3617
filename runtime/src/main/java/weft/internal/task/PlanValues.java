package weft.internal.task;

import org.jspecify.annotations.Nullable;
import weft.spi.TaskType;

/**
 * What the tasks of one push of a compiled graph read their arguments from. They share it, so the
 * push stores each argument once, however many tasks take it.
 */
public final class PlanValues {
  /** For each task of the plan. */
  public final TaskType[] types;

  public final String[] names;
  public final @Nullable Claims[] claims;

  /** For each slot of each task, one after another: which value it takes. */
  public final int[] slots;

  /** For each value, one of these two. */
  public final @Nullable Object[] references;

  public final long[] primitives;

  /** The values that are resources, and after them those that the launch declared. */
  public @Nullable Object[] resources = {};

  public PlanValues(TaskType[] types, String[] names, int[] slots, int values) {
    this.types = types;
    this.names = names;
    this.slots = slots;
    claims = new Claims[types.length];
    references = new Object[values];
    primitives = new long[values];
  }
}
