package weft;

/**
 * A pushed task. It is done once its body has returned and its children are finished, and is valid
 * until its frame is closed.
 */
public non-sealed interface TaskHandle extends Dependency {
  /**
   * Cancels detached work, as {@link Frame#cancel} does a frame. Any thread may call it, and it
   * does nothing once the work is done.
   *
   * @throws DependencyException if this is not the handle of a push to {@code detached()}
   */
  default void cancel() {
    throw new DependencyException(
        "cancel() is refused: "
            + this
            + " was not pushed to detached(). Cancel its frame instead.");
  }
}
