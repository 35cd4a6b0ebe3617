package weft.internal.trace;

/**
 * What did not fit in a recording.
 *
 * @param events all events that were dropped
 * @param spans those of them that were spans
 */
public record Loss(long events, long spans) {
  /**
   * {@return the sum of two losses}
   *
   * @param other the loss to add
   */
  public Loss plus(Loss other) {
    return new Loss(events + other.events, spans + other.spans);
  }
}
