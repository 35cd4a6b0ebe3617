package weft.internal.trace;

/**
 * What an estimate for more cores must know of a queue.
 *
 * @param name its name
 * @param priority higher ones run first
 * @param serial whether it runs one task at a time
 */
public record QueueInfo(String name, int priority, boolean serial) {}
