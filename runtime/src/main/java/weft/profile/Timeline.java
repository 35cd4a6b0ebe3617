package weft.profile;

import java.util.List;
import java.util.Set;
import weft.internal.trace.Loss;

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
    Set<String> serialQueues,
    Loss loss,
    long start,
    long end) {}
