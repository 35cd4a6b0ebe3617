package weft.internal.task;

import weft.spi.TaskType;

/** A task type of the runtime's own. Its tasks have their name, or their graph, in slot 0. */
public abstract class NamedInSlot extends TaskType {
  protected NamedInSlot(int slots, int traits) {
    super("a task", slots, traits, "", 0);
  }

  /** Whether its tasks are the records of graphs. */
  public boolean isGraph() {
    return false;
  }
}
