package weft.internal.resource;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The tasks of one queue that wait for one lock. One at a time is <em>called</em>: made ready, to
 * try again. Each queue has a line of its own, as one that nobody runs must not hold up the others.
 * The monitor of the {@link Arbiter} guards it.
 */
final class Line {
  private int queue;

  /**
   * Local claims wait for holders alone, so they must not stand behind claims that wait for more.
   */
  private boolean local;

  /** Nor must the tasks of frames stand behind a detached task, which they may be free to pass. */
  private boolean detached;

  /** The lock's next line, or the next free one. */
  @Nullable Line next;

  @Nullable ResourceClaims called;
  @Nullable ResourceClaims head;
  @Nullable ResourceClaims tail;

  /** Makes an empty line the one for claims like this. */
  void assignTo(Claim claim) {
    queue = claim.owner.queue;
    local = claim.isLocal();
    detached = claim.owner.detached;
  }

  boolean isFor(Claim claim) {
    return queue == claim.owner.queue
        && local == claim.isLocal()
        && detached == claim.owner.detached;
  }

  boolean isEmpty() {
    return called == null && head == null;
  }

  /** The task whose turn comes first. */
  ResourceClaims first() {
    return requireNonNull(called != null ? called : head);
  }

  void addFirst(ResourceClaims waiter) {
    link(null, waiter, head);
  }

  void addLast(ResourceClaims waiter) {
    link(tail, waiter, null);
  }

  private void link(
      @Nullable ResourceClaims before, ResourceClaims waiter, @Nullable ResourceClaims after) {
    connect(before, waiter);
    connect(waiter, after);
  }

  void remove(ResourceClaims waiter) {
    if (called == waiter) {
      called = null;
    } else {
      connect(waiter.previousInLine, waiter.nextInLine);
      waiter.previousInLine = null;
      waiter.nextInLine = null;
    }
  }

  private void connect(@Nullable ResourceClaims before, @Nullable ResourceClaims after) {
    if (before == null) {
      head = after;
    } else {
      before.nextInLine = after;
    }
    if (after == null) {
      tail = before;
    } else {
      after.previousInLine = before;
    }
  }
}
