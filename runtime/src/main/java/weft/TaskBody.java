package weft;

/** The body of a task. */
@FunctionalInterface
public interface TaskBody {
  /**
   * Does the work.
   *
   * @param scope where to push children
   * @throws Exception to fail
   */
  void run(Scope scope) throws Exception;
}
