package weft.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a task. For {@code World.sort}, the processor generates the stub {@code
 * Tasks_World.pushSort}, which schedules one call of it and returns at once.
 *
 * <pre>
 * &#64;Task
 * static void draw(&#64;WriteFuture Models out, &#64;ReadFuture Entities in, Camera camera) { ... }
 *
 * Tasks_World.pushDraw(frame, models, entities, camera);
 * </pre>
 *
 * <p>The method may be static or not, and may throw anything, but must not be private. Annotations
 * on it and on its parameters say what it waits for and what waits for it. An unannotated parameter
 * of type {@code Scope} or {@code Fiber} is supplied by the runtime; any other is an argument,
 * stored at the push.
 *
 * @see WriteFuture
 * @see ReadFuture
 * @see TaskGraph
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Task {
  /**
   * The name that errors and profiles show.
   *
   * @return the name; empty for the class and method, as in {@code World.sort}
   */
  String name() default "";

  /**
   * The queue that the task runs on, such as {@code Queues.MAIN}. {@code Launch.on} overrides it.
   *
   * @return the queue's name; empty for the parent task's queue if that is a parallel one, else
   *     {@code Queues.WORK}
   */
  String queue() default "";

  /**
   * How many indices of a parallel for make one batch. With a fixed size, batch <i>k</i> starts at
   * <i>k</i> times the size, on any number of threads. {@code Launch.batch} overrides it.
   *
   * @return the size; 0 to split the work as threads become free
   */
  int batch() default 0;
}
