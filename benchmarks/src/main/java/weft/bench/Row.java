package weft.bench;

import java.util.function.Supplier;

/** What is measured. */
public enum Row {
  /** 200 tasks of 1 to 20 µs: eight zones of five layers. */
  GAME("Game frame, 200 tasks of 1 to 20 µs", 1.0, Dag::game),
  /** A parallel for whose items cost the same. */
  FOR_CHEAP("Parallel for, a million cheap items", 1.05, () -> new Loop(false)),
  /** A parallel for with most of its work at the end. */
  FOR_SKEWED("Parallel for, a million skewed items", 1.05, () -> new Loop(true)),
  /** 100 layers of 100 empty tasks, with two dependencies each. */
  MESH_EMPTY("Mesh of 10,000 empty tasks", 1.1, () -> Dag.mesh(0)),
  /** The same mesh with tasks of about 200 ns. */
  MESH_200("Mesh of 10,000 tasks of 200 ns", 1.1, () -> Dag.mesh(200)),
  /** The empty mesh with each task's dependencies next to each other. */
  LATTICE("Regular lattice of 10,000 empty tasks", Double.NaN, Dag::lattice),
  /** Empty tasks with no dependencies. */
  INDEPENDENT("10,000 independent empty tasks", 1.8, Dag::independent),
  /** Empty tasks that each wait for the last. */
  CHAIN("Chain of 10,000 empty tasks", 2.5, Dag::chain),
  /** Empty tasks that each push two children. */
  TREE("Binary tree of children, depth 14", 1.0, () -> Dag.tree(14)),
  /** The game frame, 60 times a second. */
  PACED("Game frame at 60 Hz", Double.NaN, Dag::game),
  /** One pause and resume. */
  FIBER("A fiber awaits a child and resumes", Double.NaN, Dag::chain),
  /** The call to {@code close} alone. */
  CLOSE("Closing a finished frame of 10,000 tasks", Double.NaN, Dag::chain),
  /** The game frame in a new JVM. */
  FIRST("Start-up and first game frame", Double.NaN, Dag::game);

  final String title;

  /** The most that Weft's time may be over the {@linkplain #rival rival's}, or NaN. */
  final double limit;

  @SuppressWarnings("ImmutableEnumChecker") // A stateless factory.
  private final Supplier<Workload> workload;

  Row(String title, double limit, Supplier<Workload> workload) {
    this.title = title;
    this.limit = limit;
    this.workload = workload;
  }

  Workload newWorkload() {
    return workload.get();
  }

  /** Whether this is a workload that every side runs back to back. */
  boolean isRace() {
    return this != PACED && this != FIBER && this != CLOSE && this != FIRST;
  }

  Side rival() {
    return this == TREE ? Side.PLAIN : Side.TUNED;
  }

  boolean hasEmptyTasks() {
    return this == MESH_EMPTY
        || this == LATTICE
        || this == INDEPENDENT
        || this == CHAIN
        || this == TREE;
  }
}
