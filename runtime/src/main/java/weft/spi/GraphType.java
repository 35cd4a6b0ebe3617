package weft.spi;

import org.jspecify.annotations.Nullable;
import weft.Launch;
import weft.Scope;
import weft.TaskFuture;

/** One task graph: how to push its tasks. A generated class keeps it as a constant. */
public abstract class GraphType {
  private final String name;
  private final int slots;
  private final int tasks;
  private final int futures;

  /**
   * Describes a graph.
   *
   * @param name the name in errors and profiles
   * @param slots how many slots its {@link Push} fills
   * @param tasks how many tasks {@link #wire} pushes
   * @param futures how many futures {@link #wire} makes, returned ones included
   */
  protected GraphType(String name, int slots, int tasks, int futures) {
    this.name = name;
    this.slots = slots;
    this.tasks = tasks;
    this.futures = futures;
  }

  /**
   * Creates the graph's futures and pushes its tasks: at once, or in a task of its own when the
   * graph went to a continuation, the next frame or a detached frame.
   *
   * @param graph the arguments, and where to push; valid until this returns
   */
  public abstract void wire(Wiring graph);

  /**
   * {@return the name in errors of the parameter in a slot, or null if it is not known}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  public @Nullable String slotName(int slot) {
    return null;
  }

  /** {@return the name in errors and profiles} */
  public final String name() {
    return name;
  }

  /** {@return how many slots a push fills} */
  public final int slots() {
    return slots;
  }

  /** {@return how many tasks the graph pushes} */
  public final int tasks() {
    return tasks;
  }

  /** {@return how many futures the graph makes} */
  public final int futures() {
    return futures;
  }

  /** One push of a graph. */
  public interface Wiring extends Arguments {
    /** {@return the scope that creates the graph's futures} */
    Scope scope();

    /**
     * {@return the launch for the next task or inner graph, which this graph's handle waits for}
     */
    Launch next();

    /**
     * Gives a task's result to an output, and seals that. Counts as one of the graph's tasks.
     *
     * @param result the future that the task's stub returned
     * @param output a future that was stored with {@link Push#resultFuture}
     * @param <T> the type of the payload
     */
    <T extends @Nullable Object> void forward(TaskFuture<T> result, TaskFuture<T> output);

    /**
     * Keeps a future for {@link #kept}, so that a long graph can be wired by several methods.
     *
     * @param index any number below {@link GraphType#futures}
     * @param future the future
     */
    void keep(int index, Object future);

    /**
     * {@return the future that was kept}
     *
     * @param index the number given to {@link #keep}
     * @param <F> its type
     */
    @SuppressWarnings("TypeParameterUnusedInFormals") // Spares generated code an unchecked cast.
    <F> F kept(int index);
  }
}
