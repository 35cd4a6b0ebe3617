package weft.internal.task;

import org.jspecify.annotations.Nullable;

/** What the tasks of one push of a compiled graph share. */
public final class PlanValues {
  /** For each task of the plan: its call, and the number of its record. */
  public final PlannedCall[] calls;

  public final int[] ids;

  /** For each value, one of these two. */
  public final @Nullable Object[] references;

  public final long[] primitives;

  /** The values that are resources, and after them those that the launch declared. */
  public @Nullable Object[] resources = {};

  /** Where the records are, until their frame is released. */
  public @Nullable TaskTable tasks;

  /** The caller fills in the calls. */
  public PlanValues(int tasks, int values) {
    calls = new PlannedCall[tasks];
    ids = new int[tasks];
    references = new Object[values];
    primitives = new long[values];
  }
}
