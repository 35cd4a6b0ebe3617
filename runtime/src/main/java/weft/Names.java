package weft;

import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;
import weft.spi.GraphType;
import weft.spi.TaskType;

/** What tasks are called in errors and profiles. */
final class Names {
  private static final String GONE = "a finished task";

  private Names() {}

  /** What the runtime adds for a task has that task's name. */
  static String of(Node node) {
    if (node.is(Node.ROOT)) {
      return node.frame().toString();
    }
    Notes notes = node.notes;
    if (notes != null && notes.name != null) {
      return notes.name;
    }
    Node task = node.is(Node.HIDDEN) ? node.frame().engine.nodes.find(node.origin) : node;
    return task == null || task.frame() != node.frame() ? GONE : ofRecord(task);
  }

  /** Reads only what a push has stored, so it works before the task is opened. */
  static String ofRecord(Node node) {
    @Nullable Object[] references = node.block.references;
    Object type = references[node.typeAt];
    if (type instanceof Bodies || type == GraphPush.DEFERRED) {
      long first = node.longAt(0);
      return ofAction(first >= 0 && first < references.length ? references[(int) first] : null);
    }
    return ofAction(type);
  }

  /**
   * The name of what is being pushed or created, which is kept as it is until an error needs it.
   */
  static String ofAction(@Nullable Object action) {
    if (action instanceof String name) {
      return name;
    } else if (action instanceof TaskType type) {
      return type.name();
    } else if (action instanceof GraphType type) {
      return type.name();
    } else if (action instanceof FutureType<?, ?> type) {
      return type.name();
    } else if (action instanceof Node unopened) {
      return ofRecord(unopened);
    }
    return GONE;
  }
}
