package weft;

/** Wiring that is refused at run time. The message names the tasks and the way out. */
public class DependencyException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates the exception.
   *
   * @param message what was refused, and what to do instead
   */
  public DependencyException(String message) {
    super(message);
  }
}
