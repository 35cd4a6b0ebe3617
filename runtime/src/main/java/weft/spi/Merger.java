package weft.spi;

/**
 * Folds one writer's part into a payload.
 *
 * @param <T> the type of both
 */
@FunctionalInterface
public interface Merger<T> {
  /**
   * Adds a part to the payload.
   *
   * @param payload the future's payload
   * @param part what one task or batch wrote
   * @throws Throwable whatever the user's method throws
   */
  void merge(T payload, T part) throws Throwable;
}
