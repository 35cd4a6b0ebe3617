package weft.arena.sim;

import java.util.Locale;

/** The three ways to run the same systems. All of them give the same result, to the bit. */
public enum Mode {
  /** Plain method calls, on one thread. */
  SERIAL,
  /** One system at a time. Each heavy loop goes wide, and then the frame waits for it. */
  FORK_JOIN,
  /** A task graph: a system starts as soon as what it needs is ready. */
  GRAPH;

  private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** {@return the mode after this one, in a circle} */
  public Mode next() {
    return switch (this) {
      case SERIAL -> FORK_JOIN;
      case FORK_JOIN -> GRAPH;
      case GRAPH -> SERIAL;
    };
  }

  /** {@return its name on the command line} */
  @Override
  public String toString() {
    return label;
  }
}
