package weft;

import java.util.Collection;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * A frame, or the task that is running. What is pushed to it is its child. A frame takes pushes
 * from the thread that began it, outside any task; a task's scope takes them from its body.
 */
public interface Scope extends Launch {
  /** {@return a future with no payload, for {@link #signal} and {@link #after(Dependency)}} */
  TaskFuture<Void> createFuture();

  /**
   * Lets tasks wait for something outside the scheduler. The future alone does not delay this
   * scope.
   *
   * @param stage what to wait for
   * @param <T> the type of its result
   * @return a future that ends as the stage does, or when the frame is cancelled
   */
  <T extends @Nullable Object> TaskFuture<T> when(CompletionStage<T> stage);

  /**
   * Joins dependencies into one.
   *
   * @param a the dependency
   * @return a handle that is done when all of them are
   */
  TaskHandle combine(Dependency a);

  /**
   * Joins dependencies into one.
   *
   * @param a a dependency
   * @param b another
   * @return a handle that is done when all of them are
   */
  TaskHandle combine(Dependency a, Dependency b);

  /**
   * Joins dependencies into one.
   *
   * @param a a dependency
   * @param b another
   * @param c a third
   * @return a handle that is done when all of them are
   */
  TaskHandle combine(Dependency a, Dependency b, Dependency c);

  /**
   * Joins dependencies into one.
   *
   * @param all the dependencies, which are copied
   * @return a handle that is done when all of them are
   */
  TaskHandle combine(Dependency[] all);

  /**
   * Joins dependencies into one.
   *
   * @param all the dependencies, which are copied
   * @return a handle that is done when all of them are
   */
  TaskHandle combine(Collection<? extends Dependency> all);

  /**
   * Declares an object private to this task, or a part of what it holds, so that the tasks below it
   * may declare it.
   *
   * @param resource the object
   * @param <T> its type
   * @return the object
   */
  <T> T local(T resource);

  /**
   * {@return a launch for a task that belongs to the frame and starts once this task is finished}
   * It delays nothing but the frame's end, and may declare any resource.
   */
  Launch continuation();

  /**
   * {@return a launch into the frame that starts when this one is finished} Only under {@link
   * Scheduler#run}.
   */
  Launch nextFrame();

  /**
   * {@return a launch into a new frame that delays no other} Its handle or future can be polled for
   * as long as it is kept.
   */
  Launch detached();

  /** {@return whether the frame was cancelled} A long body should ask now and then. */
  boolean isCancelled();
}
