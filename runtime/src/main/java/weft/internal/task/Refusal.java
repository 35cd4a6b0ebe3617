package weft.internal.task;

import weft.DependencyException;

/** The form of every message that refuses a call, and the refusals that futures make themselves. */
public final class Refusal {
  private Refusal() {}

  public static DependencyException of(String action, String reason, String wayOut) {
    return new DependencyException(action + " is refused: " + reason + ". " + wayOut);
  }

  static DependencyException homelessFuture() {
    return of("A future", "it belongs to no scope", "Make it with its class's create or of.");
  }

  public static DependencyException unwritten(String action, Object future) {
    return of(
        action,
        "nothing writes " + future + ", and no empty payload can be built",
        "Push a writer first, or make the future with of(...).");
  }

  public static DependencyException cycle(String edges) {
    return new DependencyException(
        "These tasks wait for each other, so none can finish:"
            + edges
            + "\nPush the waiting task to continuation(), or remove one of these waits.");
  }
}
