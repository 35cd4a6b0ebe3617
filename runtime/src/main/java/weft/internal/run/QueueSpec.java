package weft.internal.run;

/** One queue, as it was declared. */
public record QueueSpec(String name, QueueKind kind, int priority) {}
