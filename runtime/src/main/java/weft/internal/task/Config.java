package weft.internal.task;

/**
 * The settings that hold for all of a scheduler's frames.
 *
 * @param checks whether the rules that cost time and garbage to check are enforced
 * @param shuffled whether ready tasks run in a random order, on one thread
 * @param maxTasks the most tasks, and the most futures, that a frame may have
 */
public record Config(boolean checks, boolean shuffled, int maxTasks) {}
