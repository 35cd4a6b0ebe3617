package weft;

/** The body of a parallel for. */
@FunctionalInterface
public interface IndexBody {
  /**
   * Does the work.
   *
   * @param index the index to work on
   * @throws Exception to fail
   */
  void run(int index) throws Exception;
}
