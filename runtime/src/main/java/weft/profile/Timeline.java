package weft.profile;

import java.util.List;
import java.util.Map;
import weft.internal.trace.Loss;
import weft.internal.trace.QueueInfo;

/**
 * All that a capture holds, linked up.
 *
 * @param outside the tasks that ran and belong to none of the frames: detached work, mostly
 * @param loss the dropped events of the frames and of the rest
 * @param start the earliest time in it
 * @param end the latest
 */
record Timeline(
    List<RecordedThread> threads,
    List<RecordedFrame> frames,
    List<RecordedTask> outside,
    Map<String, QueueInfo> queues,
    Loss loss,
    long start,
    long end) {

  boolean isSerial(String queue) {
    QueueInfo info = queues.get(queue);
    return info != null && info.serial();
  }

  int priority(String queue) {
    QueueInfo info = queues.get(queue);
    return info == null ? 0 : info.priority();
  }
}
