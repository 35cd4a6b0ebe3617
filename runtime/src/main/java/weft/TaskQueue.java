package weft;

import java.time.Duration;
import java.util.concurrent.Executor;

/** A named queue of a scheduler. {@link #execute} pushes a task to it in a detached frame. */
public interface TaskQueue extends Executor {
  /**
   * Runs ready tasks of this queue on the calling thread until none is left.
   *
   * @return the number of tasks run
   * @throws DependencyException for a dedicated queue, or for {@code MAIN} on another thread than
   *     its own
   */
  int drain();

  /**
   * Like {@link #drain()}, but starts no task once the budget is spent. It always runs one if one
   * is ready.
   *
   * @param budget how long to go on starting tasks
   * @return the number of tasks run
   */
  int drain(Duration budget);
}
