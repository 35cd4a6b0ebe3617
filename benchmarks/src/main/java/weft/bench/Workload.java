package weft.bench;

import weft.bench.graph.GeneratedFrame;
import weft.bench.graph.Precedence;

/** The work of one frame, which every side does by calling the same methods. */
sealed interface Workload permits Dag, Loop, Workload.Generated {
  /** Changes the input, so that a result left from an earlier frame is wrong. */
  void nextFrame();

  /** Does the frame on this thread, with no scheduler. */
  void runSerially();

  /** Throws unless the last frame did what {@link #runSerially} does. */
  void check();

  /** A workload with a method of its own for each task, compiled when the benchmark starts. */
  sealed interface Generated extends Workload permits Systems, Sleepers {
    GeneratedFrame frame();

    Precedence precedence();
  }
}
