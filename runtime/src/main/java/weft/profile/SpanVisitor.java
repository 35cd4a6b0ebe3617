package weft.profile;

/** Is told of the spans of a frame by {@link Profiler#visitLastFrame}. */
@FunctionalInterface
public interface SpanVisitor {
  /**
   * Visits a task's body, a batch of a parallel for, or a stretch of a fiber.
   *
   * @param name the task's name
   * @param thread the thread's lane, counted from 0. Dedicated queues and further threads that own
   *     frames have lanes too, so it may reach or pass the scheduler's number of threads
   * @param startNanos when it began, since the start of the frame
   * @param endNanos when it ended, since the start of the frame
   */
  void span(String name, int thread, long startNanos, long endNanos);
}
