package weft.processor.model;

import java.util.List;

/**
 * A graph that is wired.
 *
 * @param parameters what its push takes after the launch; each fills the slot of its index
 * @param varargs whether the last of them has a variable arity
 * @param steps its tasks in push order; none if it is not valid
 * @param valid false after an error, when only the signature is of use
 */
public record Graph(
    ClassRef owner,
    List<Parameter> parameters,
    boolean varargs,
    List<Future> futures,
    List<Step> steps,
    boolean valid) {

  /** Stands for no index. */
  public static final int NONE = -1;

  /**
   * One future.
   *
   * @param slot the parameter that the caller passes it as, or {@link #NONE} if the graph makes it
   * @param returned whether it is the result of a task
   */
  public record Future(Link link, int slot, boolean returned) {
    /** Whether a task returns it, and the graph hands that on to a future of the caller's. */
    public boolean isForwarded() {
      return returned && slot != NONE;
    }
  }

  /**
   * One push.
   *
   * @param operands for each parameter of the stub, an index into the graph's futures if it takes a
   *     future, and otherwise into the graph's parameters
   * @param result the index of the future that it returns, or {@link #NONE}
   */
  public record Step(Task task, List<Integer> operands, int result) {}
}
