package weft.spi;

import org.jspecify.annotations.Nullable;
import weft.internal.plan.PlanBuilder;

/**
 * Describes a graph's tasks once, so that a push need not describe them again. A generated class
 * builds one as it is initialised, and keeps the result as a constant for {@link Push#graph}.
 *
 * <p>A <em>value</em> is something that each push of the graph has one of: a parameter or a future.
 * Each method that adds one returns its number, by which tasks then name it.
 */
public interface Plan {
  /**
   * Begins a plan.
   *
   * @param name the name in errors and profiles; empty for a part of a graph that has the name
   * @return the plan
   */
  static Plan named(String name) {
    return new PlanBuilder(name);
  }

  /**
   * Adds the next slot of the push, for a reference: an argument, a resource, an input or an
   * output.
   *
   * @param name its name in errors
   * @return its value
   */
  int reference(String name);

  /**
   * Adds the next slot of the push, for a primitive.
   *
   * @param name its name in errors
   * @return its value
   */
  int primitive(String name);

  /**
   * Adds a future that each push creates.
   *
   * @param type its class
   * @return its value
   */
  int future(FutureType<?, ?> type);

  /**
   * Adds a task, after the earlier ones in push order.
   *
   * @param type the task
   * @return its entry, to be filled in as its stub fills in a {@link Push}
   */
  Entry task(TaskType type);

  /**
   * Gives a task's result to an output, and seals that.
   *
   * @param result what {@link Entry#result} returned
   * @param output a parameter that the push stores with {@link Push#resultFuture}
   */
  void forward(int result, int output);

  /** {@return the graph} */
  GraphType build();

  /** One task of a plan. Each method does for a value what its namesake in {@link Push} does. */
  interface Entry {
    /**
     * Gives the task another name than its type has, as for one that a class inherits.
     *
     * @param name the name in errors and profiles
     * @return this entry
     */
    Entry named(String name);

    /**
     * Binds the next slot to an argument.
     *
     * @param value a parameter
     * @return this entry
     */
    Entry argument(int value);

    /**
     * Binds the next slot to a resource that the task reads.
     *
     * @param value a parameter
     * @return this entry
     */
    Entry readResource(int value);

    /**
     * Binds the next slot to a resource that the task writes.
     *
     * @param value a parameter
     * @return this entry
     */
    Entry writeResource(int value);

    /**
     * Declares a class as a resource that the task reads. Takes no slot.
     *
     * @param type the resource
     * @return this entry
     */
    Entry readType(Class<?> type);

    /**
     * Declares a class as a resource that the task writes. Takes no slot.
     *
     * @param type the resource
     * @return this entry
     */
    Entry writeType(Class<?> type);

    /**
     * Binds the next slot to a future that the task reads.
     *
     * @param value the future
     * @param payload how to build an empty payload if nothing writes it, or null
     * @return this entry
     */
    Entry readFuture(int value, @Nullable PayloadType<?> payload);

    /**
     * Binds the next slot to a future that the task fills in place.
     *
     * @param value the future
     * @param payload how to build its payload
     * @return this entry
     */
    Entry writeFuture(int value, PayloadType<?> payload);

    /**
     * Binds the next slot to a future that the task fills a part of.
     *
     * @param value the future
     * @param payload how to build its payload and the parts
     * @param merger how to fold a part in
     * @param <T> the type of the payload
     * @return this entry
     */
    <T> Entry mergeFuture(int value, PayloadType<T> payload, Merger<T> merger);

    /**
     * Counts the task as a writer of a future. Takes no slot.
     *
     * @param value the future
     * @return this entry
     */
    Entry signalFuture(int value);

    /**
     * Starts the task after every writer of a future. Takes no slot.
     *
     * @param value the future
     * @return this entry
     */
    Entry afterFuture(int value);

    /**
     * Gives a parallel for its count. Takes no slot.
     *
     * @param value an {@code int} parameter
     * @return this entry
     */
    Entry count(int value);

    /**
     * Switches the task off in each push where a parameter is false. Takes no slot.
     *
     * @param value a {@code boolean} parameter
     * @return this entry
     */
    Entry runIf(int value);

    /**
     * Adds the future of the task's result.
     *
     * @param type its class
     * @return this entry
     */
    Entry returns(FutureType<?, ?> type);

    /** {@return the value of the future that {@link #returns} added} */
    int result();
  }
}
