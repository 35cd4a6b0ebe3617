package weft;

/** A piece of work with no scope. */
@FunctionalInterface
public interface Action {
  /**
   * Does the work.
   *
   * @throws Exception to fail
   */
  void run() throws Exception;
}
