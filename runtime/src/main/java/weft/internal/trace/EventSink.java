package weft.internal.trace;

import org.jspecify.annotations.Nullable;

/** Receives what a {@link Recording} holds: threads, then frames, then events in no set order. */
public interface EventSink {
  /**
   * Names a thread. Threads come in order, from 0.
   *
   * @param threadName its first thread
   * @param sharesWork false for a dedicated queue's thread
   */
  void thread(String threadName, boolean sharesWork);

  /**
   * Describes a queue.
   *
   * @param queue one of the scheduler's
   */
  void queue(QueueInfo queue);

  /**
   * Reports a frame of the ring, oldest first.
   *
   * @param number its number
   * @param threads the threads that shared work
   * @param start when it began
   * @param end when it finished
   * @param loss its events that did not fit
   * @param pauses the collector's, between its start and its end
   */
  void frame(int number, int threads, long start, long end, Loss loss, Pauses pauses);

  /**
   * Reports a frame that has not finished, detached ones aside.
   *
   * @param number its number
   */
  void openFrame(int number);

  /**
   * Reports how far back the ring reaches.
   *
   * @param since events from before this time are leftovers
   * @param loss the events of frames outside the ring that did not fit
   */
  void window(long since, Loss loss);

  /**
   * Repeats {@link Track#end}.
   *
   * @param thread where it ran
   * @param task its task's key
   * @param name its task's name
   * @param queue its queue
   * @param start when it began
   * @param end when it ended
   * @param pieces 0 unless it is a batch
   */
  void span(int thread, long task, String name, String queue, long start, long end, int pieces);

  /**
   * Reports a body that has not returned.
   *
   * @param thread where it runs
   * @param task its task's key
   * @param name its task's name
   * @param queue its queue
   * @param start when it began
   * @param now the time of the reading
   */
  void running(int thread, long task, String name, String queue, long start, long now);

  /**
   * Repeats {@link Track#dependency}.
   *
   * @param task the task that waited
   * @param dependency what it waited for
   * @param paused whether it was a fiber's await
   */
  void dependency(long task, long dependency, boolean paused);

  /**
   * Repeats {@link Track#conflict}.
   *
   * @param task the task that waited
   * @param earlier the task that had the resource first
   * @param parameter the name of the waiting task's parameter, if it is known
   * @param type the binary name of the resource's class
   */
  void conflict(long task, long earlier, @Nullable String parameter, String type);

  /**
   * Repeats {@link Track#ownerAwaited}.
   *
   * @param frame the frame's key
   * @param dependency what its owner awaited
   * @param pushed how many pushes it had made by then
   */
  void ownerAwaited(long frame, long dependency, int pushed);

  /**
   * Repeats {@link Track#finished}.
   *
   * @param task its key
   * @param parent its parent's key, or its frame's
   * @param order its place among its parent's pushes
   * @param name its name; null for a join
   * @param queue its queue
   * @param outcome how it ended
   */
  void finished(
      long task, long parent, int order, @Nullable String name, String queue, Outcome outcome);
}
