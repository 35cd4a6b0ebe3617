package weft.profile;

import java.time.Duration;

/**
 * A stretch of a frame in which the same number of threads, at least one, is idle and no task ends.
 *
 * @param start when it begins, since the start of the frame
 * @param length how long it lasts
 * @param idleThreads how many threads have no task
 * @param waitingFor the name of the running task whose end closes it, or which went on running
 *     while a tiny task or one of its own batches began. Otherwise it is {@code "(the start of
 *     NAME)"} or {@code "(the end of the frame)"}: the time went on code outside any task, or on
 *     waking a thread
 */
public record Hole(Duration start, Duration length, int idleThreads, String waitingFor) {}
