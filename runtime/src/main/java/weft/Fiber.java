package weft;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * The scope of a task that can pause. A paused fiber occupies no worker and no serial queue's turn.
 * Once its frame is cancelled, each method that pauses throws {@link
 * java.util.concurrent.CancellationException}.
 */
public interface Fiber extends Scope {
  /**
   * Pauses until a dependency is done.
   *
   * @param dependency what to wait for
   * @throws TaskFailedException if it, or what it depends on, failed
   * @throws java.util.concurrent.CancellationException if it was cancelled
   */
  void await(Dependency dependency);

  /** Lets the other ready tasks of this fiber's queue run first. */
  @SuppressWarnings("NamedLikeContextualKeyword")
  void yield();

  /**
   * Pauses until all children are finished.
   *
   * @throws TaskFailedException if a child failed
   */
  void awaitChildren();

  /**
   * Pauses until only so many children are unfinished: a throttle.
   *
   * @param maxUnfinished how many may be left
   * @throws TaskFailedException if a child failed
   */
  void awaitChildren(int maxUnfinished);

  /**
   * Runs an action on a queue, on that queue's own thread, and resumes after it. The fiber keeps
   * its resources.
   *
   * @param queue the queue's name
   * @param action the work
   * @throws TaskFailedException if the action threw
   */
  void runOn(String queue, Action action);

  /**
   * Like {@link #runOn}, with a result.
   *
   * @param queue the queue's name
   * @param action the work
   * @param <T> the type of the result
   * @return what the action returned
   */
  <T extends @Nullable Object> T callOn(String queue, Callable<T> action);

  /**
   * Moves the rest of the body to a parallel or serial queue.
   *
   * @param queue the queue's name
   */
  void switchTo(String queue);
}
