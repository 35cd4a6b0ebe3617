package weft.internal.trace;

/**
 * The garbage collector's pauses within one frame.
 *
 * @param count how many there were
 * @param millis how long they took together, give or take a millisecond
 */
public record Pauses(long count, long millis) {}
