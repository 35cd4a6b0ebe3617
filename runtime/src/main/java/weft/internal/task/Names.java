package weft.internal.task;

import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.TaskType;

/** What tasks are called in errors and profiles. */
public final class Names {
  private static final String GONE = "a finished task";

  private Names() {}

  /** What the runtime adds for a task has that task's name. */
  public static String of(Task task) {
    if (task.is(Flags.ROOT)) {
      return task.frame().toString();
    }
    RareState rare = task.rare;
    if (rare != null && rare.name != null) {
      return rare.name;
    }
    Task named = task.is(Flags.HIDDEN) ? task.frame().tasks.find(task.origin) : task;
    return named == null || named.frame() != task.frame() ? GONE : ofRecord(named);
  }

  /** Reads only what a push has stored, so it works before the task is opened. */
  public static String ofRecord(Task task) {
    @Nullable Object[] references = task.block.references;
    Object type = references[task.typeAt];
    long first = task.slot0;
    if (type instanceof PlanValues plan) {
      return first >= 0 && first < plan.calls.length ? plan.calls[(int) first].name : GONE;
    } else if (type instanceof NamedInSlot) {
      return ofAction(first >= 0 && first < references.length ? references[(int) first] : null);
    }
    return ofAction(type);
  }

  /**
   * The name of what is being pushed or created, which is kept as it is until an error needs it.
   */
  public static String ofAction(@Nullable Object action) {
    if (action instanceof String name) {
      return name;
    } else if (action instanceof TaskType type) {
      return type.name();
    } else if (action instanceof GraphType type) {
      return type.name().isEmpty() ? "a part of a graph" : type.name();
    } else if (action instanceof FutureType<?, ?> type) {
      return type.name();
    } else if (action instanceof Task unopened) {
      return ofRecord(unopened);
    }
    return GONE;
  }
}
