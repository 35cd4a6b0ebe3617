package weft;

/** The body of a task that can pause. */
@FunctionalInterface
public interface FiberBody {
  /**
   * Does the work.
   *
   * @param fiber where to push children and to wait
   * @throws Exception to fail
   */
  void run(Fiber fiber) throws Exception;
}
