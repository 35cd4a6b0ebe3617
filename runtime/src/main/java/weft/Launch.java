package weft;

import java.util.Collection;

/**
 * Where and when the next task starts. A {@link Scope} is a launch with no options; each option
 * returns a launch that is good for one push. Only the runtime implements it.
 */
public interface Launch {
  /**
   * Starts the task after others. It is skipped if one of them fails.
   *
   * @param a the dependency
   * @return a launch good for one push
   */
  Launch after(Dependency a);

  /**
   * Starts the task after others. It is skipped if one of them fails.
   *
   * @param a a dependency
   * @param b another
   * @return a launch good for one push
   */
  Launch after(Dependency a, Dependency b);

  /**
   * Starts the task after others. It is skipped if one of them fails.
   *
   * @param a a dependency
   * @param b another
   * @param c a third
   * @return a launch good for one push
   */
  Launch after(Dependency a, Dependency b, Dependency c);

  /**
   * Starts the task after others. It is skipped if one of them fails.
   *
   * @param all the dependencies, which are copied
   * @return a launch good for one push
   */
  Launch after(Dependency[] all);

  /**
   * Starts the task after others. It is skipped if one of them fails.
   *
   * @param all the dependencies, which are copied
   * @return a launch good for one push
   */
  Launch after(Collection<? extends Dependency> all);

  /**
   * Counts the task as a writer of a future, whose payload it does not touch.
   *
   * @param future a future that this scope created and has not yet used
   * @return a launch good for one push
   */
  Launch signal(TaskFuture<?> future);

  /**
   * Declares that the task reads an object, so that no writer of it overlaps the task.
   *
   * @param resource the object, told apart by identity
   * @return a launch good for one push
   */
  Launch reads(Object resource);

  /**
   * Declares that the task writes an object, so that no reader or other writer of it overlaps the
   * task.
   *
   * @param resource the object, told apart by identity
   * @return a launch good for one push
   */
  Launch writes(Object resource);

  /**
   * Chooses the task's queue, over that of its {@code @Task}.
   *
   * @param queue the queue's name
   * @return a launch good for one push
   * @throws IllegalArgumentException if there is no such queue
   */
  Launch on(String queue);

  /**
   * Chooses the batch size of a parallel for, over that of its {@code @Task}.
   *
   * @param size the indices in a batch, or 0 for an adaptive size
   * @return a launch good for one push
   * @throws IllegalArgumentException if it is negative
   */
  Launch batch(int size);

  /**
   * For clean-up: runs the task once its {@code after} have ended, even by failure or cancellation.
   *
   * @return a launch good for one push
   */
  Launch always();

  /**
   * Pushes a task.
   *
   * @param name the name in errors and profiles
   * @param body the work
   * @return its handle
   */
  TaskHandle push(String name, TaskBody body);

  /**
   * Pushes a task that can pause.
   *
   * @param name the name in errors and profiles
   * @param body the work
   * @return its handle
   */
  TaskHandle pushFiber(String name, FiberBody body);

  /**
   * Pushes a task that calls its body once for each index, on as many threads as are free.
   *
   * @param name the name in errors and profiles
   * @param count the number of indices
   * @param body the work for one index
   * @return its handle
   * @throws IllegalArgumentException if the count is negative
   */
  TaskHandle parallelFor(String name, int count, IndexBody body);
}
