package weft.processor.wiring;

import com.sun.source.tree.ExpressionTree;

/**
 * An argument through which a call uses a future.
 *
 * @param by the task that is pushed, or the method that is called
 */
record Use(ExpressionTree argument, Role role, String by) {
  enum Role {
    READ,
    AFTER,
    /** {@code after}, {@code await} or {@code combine}: seals, but promises no writer. */
    WAIT,
    WRITE,
    SIGNAL,
    /** A graph's output that the graph also reads. */
    WRITE_THEN_READ;

    boolean writes() {
      return this == WRITE || this == SIGNAL || this == WRITE_THEN_READ;
    }

    boolean seals() {
      return this != WRITE && this != SIGNAL;
    }

    boolean needsWriter() {
      return this == READ || this == AFTER;
    }

    String verb() {
      return switch (this) {
        case READ -> "reads";
        case AFTER, WAIT -> "waits for";
        case WRITE, WRITE_THEN_READ -> "writes";
        case SIGNAL -> "signals";
      };
    }
  }
}
