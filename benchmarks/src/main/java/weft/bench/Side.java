package weft.bench;

/**
 * Who runs a frame. Each has the threads of the run, the caller among them, unless it says
 * otherwise.
 */
public enum Side {
  /** Weft through generated stubs, wired by handles, with checks off. */
  WEFT("Weft"),
  /** ForkJoin as an expert would write it for one kind of graph. */
  TUNED("Tuned ForkJoin"),
  /** {@code CountedCompleter} and {@code RecursiveAction}, as users write them. */
  PLAIN("Plain ForkJoin"),
  /** {@code CompletableFuture}. */
  COMPLETABLE("CompletableFuture"),
  /** A parallel stream for each layer of tasks. */
  STREAMS("Parallel streams"),
  /** A list scheduler that is told the costs. */
  LIST("List scheduler"),
  /** A plain loop on one thread: the cost of the bodies alone. */
  SERIAL("No scheduler, one thread"),
  /** Weft, wired by futures. */
  FUTURES("Wired by futures"),
  /** Weft, wired by resources. */
  RESOURCES("Wired by resources"),
  /** Weft, wired at compile time. */
  GRAPH("Wired by `@TaskGraph`"),
  /** Weft, with the tasks of that graph pushed one by one through their stubs. */
  STUBS("By hand"),
  /** Weft, wired by handles, with two kinds of task that each have an object of their own. */
  LONG_STUBS("Four arguments, two kinds of task"),
  /** Weft with no worker. */
  THREADS_1("1 thread"),
  /** Weft with eight threads. */
  THREADS_8("8 threads"),
  /** Weft with sixteen threads. */
  THREADS_16("16 threads"),
  /** Weft with checks on. */
  CHECKS("Checks on");

  final String title;

  Side(String title) {
    this.title = title;
  }

  int threads(int ofTheRun) {
    return switch (this) {
      case SERIAL, THREADS_1 -> 1;
      case THREADS_8 -> 8;
      case THREADS_16 -> 16;
      default -> ofTheRun;
    };
  }

  /** The most that this variant's game frame may take over {@link #WEFT}'s, or NaN. */
  double limit() {
    return switch (this) {
      case FUTURES, RESOURCES, GRAPH -> 1.03;
      case THREADS_8, THREADS_16 -> 1.2;
      default -> Double.NaN;
    };
  }

  boolean isPeer() {
    return this == TUNED || this == PLAIN || this == COMPLETABLE || this == STREAMS || this == LIST;
  }

  boolean isWeft() {
    return !isPeer() && this != SERIAL;
  }

  private boolean hasOwnWiring() {
    return this == FUTURES || this == RESOURCES || this == GRAPH;
  }

  /** Whether this side can do the row at all. */
  boolean runs(Row row) {
    if (row.isGenerated()) {
      return this == GRAPH
          || this == STUBS
          || this == TUNED
          || this == (row == Row.ORDER ? LIST : SERIAL);
    }
    if (this == STUBS || this == LIST) {
      return false;
    }
    return switch (row) {
      case GAME -> true;
      case PACED, FIRST -> this != SERIAL;
      case FIBER, CLOSE -> this == WEFT;
      case MESH_EMPTY, MESH_200, LATTICE -> !hasOwnWiring();
      default -> !hasOwnWiring() && this != LONG_STUBS;
    };
  }

  /** Whether the row has this side when none is asked for. */
  boolean isUsualIn(Row row) {
    return switch (row) {
      case GAME -> this != LONG_STUBS;
      case FIBER, CLOSE -> this == WEFT;
      case FIRST -> this == WEFT || this == PLAIN;
      case MESH_EMPTY ->
          this == WEFT || isPeer() || this == LONG_STUBS || this == THREADS_1 || this == CHECKS;
      case MESH_200 -> this == WEFT || isPeer() || this == SERIAL;
      case LATTICE -> this == WEFT || this == TUNED;
      case CHAIN, TREE -> this == WEFT || (isPeer() && this != STREAMS);
      default -> row.isGenerated() || this == WEFT || isPeer();
    };
  }
}
