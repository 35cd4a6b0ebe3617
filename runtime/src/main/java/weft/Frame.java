package weft;

import java.time.Duration;

/** The tasks of one frame, and the arena that they, their arguments and their futures come from. */
public non-sealed interface Frame extends Scope, Dependency, AutoCloseable {
  /**
   * Runs tasks until a dependency is done. Refused inside a task. An interrupt is kept for later.
   *
   * @param dependency what to wait for
   * @throws TaskFailedException if it, or what it depends on, failed
   * @throws java.util.concurrent.CancellationException if it was cancelled
   */
  void await(Dependency dependency);

  /**
   * Like {@link #await(Dependency)}, but starts no task once the time is up.
   *
   * @param dependency what to wait for
   * @param timeout how long to wait
   * @return whether it is done
   */
  boolean await(Dependency dependency, Duration timeout);

  /** Ends the pushes of the owner, without waiting. From here on the frame is a dependency. */
  void submit();

  /**
   * Skips what has not started, {@code always()} tasks aside, ends pending {@code when}s, and
   * resumes paused fibers with a {@code CancellationException}. Any thread may call it.
   */
  void cancel();

  /**
   * Submits the frame, runs tasks until it is finished, and recycles its arena. A second call does
   * nothing.
   *
   * @throws TaskFailedException for the first failure in push order
   */
  @Override
  void close();
}
