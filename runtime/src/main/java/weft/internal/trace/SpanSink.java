package weft.internal.trace;

/**
 * Passes spans to a visitor of a type that this package does not know. The visitor is an argument
 * so that a constant method reference will do, and a visit allocates nothing.
 *
 * @param <V> the visitor's type
 */
@FunctionalInterface
public interface SpanSink<V> {
  /**
   * Passes on one span.
   *
   * @param visitor whom to tell
   * @param name its task's name
   * @param thread where it ran
   * @param start when it began, since the start of the frame
   * @param end when it ended, since the start of the frame
   */
  void span(V visitor, String name, int thread, long start, long end);
}
