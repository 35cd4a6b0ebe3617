package weft.bench;

/** What is measured. */
public enum Row {
  /** 240 different systems that declare resources and futures, and do no work. */
  SYSTEMS_EMPTY("None", Double.NaN),
  /** The same with about 450 ns of work in each. */
  SYSTEMS_450("0.45 µs", Double.NaN),
  /** The same with about 4,400 ns of work in each. */
  SYSTEMS_4400("4.4 µs", Double.NaN),
  /** The same with no work, and only 60 frames a second for the JIT to learn from. */
  SYSTEMS_PACED("None, at 60 Hz", Double.NaN),
  /** A graph of sleeping tasks, which shows how well ready tasks are chosen. */
  ORDER("Frame length over its lower bound", Double.NaN),
  /** 200 tasks of 1 to 20 µs: eight zones of five layers. */
  GAME("Game frame, 200 tasks of 1 to 20 µs", 1.0),
  /** A parallel for whose items cost the same. */
  FOR_CHEAP("Parallel for, a million cheap items", 1.05),
  /** A parallel for with most of its work at the end. */
  FOR_SKEWED("Parallel for, a million skewed items", 1.05),
  /** 100 layers of 100 empty tasks, with two dependencies each. */
  MESH_EMPTY("Mesh of 10,000 empty tasks", 1.1),
  /** The same mesh with tasks of about 200 ns. */
  MESH_200("Mesh of 10,000 tasks of 200 ns", 1.1),
  /** The empty mesh with each task's dependencies next to each other. */
  LATTICE("Regular lattice of 10,000 empty tasks", Double.NaN),
  /** Empty tasks with no dependencies. */
  INDEPENDENT("10,000 independent empty tasks", 1.8),
  /** Empty tasks that each wait for the last. */
  CHAIN("Chain of 10,000 empty tasks", 2.5),
  /** Empty tasks that each push two children. */
  TREE("Binary tree of children, depth 14", 1.0),
  /** The game frame, 60 times a second. */
  PACED("Game frame at 60 Hz", Double.NaN),
  /** One pause and resume. */
  FIBER("A fiber awaits a child and resumes", Double.NaN),
  /** The call to {@code close} alone. */
  CLOSE("Closing a finished frame of 10,000 tasks", Double.NaN),
  /** The game frame in a new JVM. */
  FIRST("Start-up and first game frame", Double.NaN);

  final String title;

  /** The most that Weft's time may be over the {@linkplain #rival rival's}, or NaN. */
  final double limit;

  Row(String title, double limit) {
    this.title = title;
    this.limit = limit;
  }

  /** The workload of a row that is not {@linkplain #isGenerated generated}. */
  Workload newWorkload() {
    return switch (this) {
      case GAME, PACED, FIRST -> Dag.game();
      case FOR_CHEAP, FOR_SKEWED -> new Loop(this == FOR_SKEWED);
      case MESH_EMPTY -> Dag.mesh(0);
      case MESH_200 -> Dag.mesh(200);
      case LATTICE -> Dag.lattice();
      case INDEPENDENT -> Dag.independent();
      case CHAIN, FIBER, CLOSE -> Dag.chain();
      case TREE -> Dag.tree(14);
      default -> throw new IllegalStateException(this + " needs its tasks compiled");
    };
  }

  boolean hasSystems() {
    return this == SYSTEMS_EMPTY
        || this == SYSTEMS_450
        || this == SYSTEMS_4400
        || this == SYSTEMS_PACED;
  }

  int systemNanos() {
    return this == SYSTEMS_450 ? 450 : this == SYSTEMS_4400 ? 4_400 : 0;
  }

  /** Whether its workload is a {@link Workload.Generated}. */
  boolean isGenerated() {
    return hasSystems() || this == ORDER;
  }

  /** Whether {@link Probe} measures it, and not JMH. */
  boolean isProbed() {
    return isGenerated() || this == PACED || this == FIRST;
  }

  /** Whether this is a workload that every side runs back to back, once the JIT is quiet. */
  boolean isRace() {
    return !isProbed() && this != FIBER && this != CLOSE;
  }

  /** The side that stands for Weft. */
  Side weft() {
    return isGenerated() ? Side.GRAPH : Side.WEFT;
  }

  Side rival() {
    return this == TREE ? Side.PLAIN : this == ORDER ? Side.LIST : Side.TUNED;
  }

  boolean hasEmptyTasks() {
    return this == MESH_EMPTY
        || this == LATTICE
        || this == INDEPENDENT
        || this == CHAIN
        || this == TREE;
  }
}
