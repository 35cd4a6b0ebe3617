package weft.bench;

/** The work of one frame, which every side does by calling the same methods. */
sealed interface Workload permits Dag, Loop {
  /** Changes the input, so that a result left from an earlier frame is wrong. */
  void nextFrame();

  /** Does the frame on this thread, with no scheduler. */
  void runSerially();

  /** Throws unless the last frame left exactly what {@link #runSerially} leaves. */
  void check();
}
