package weft.internal.resource;

import org.jspecify.annotations.Nullable;
import weft.internal.util.IdentityTable;

/**
 * Admits many readers or one writer. It never blocks a thread, and exists only while a task holds
 * it or waits for it.
 */
final class Lock extends IdentityTable.Entry {
  /** Its stripe's monitor guards these four. */
  final LockTable.Stripe stripe;

  int writers;
  @Nullable Claim firstHolder;

  /**
   * The waiting tasks that claim it. While there are any, only the {@link Arbiter} gives it out.
   */
  int waiters;

  /** The arbiter's monitor guards the rest. */
  @Nullable Line firstLine;

  /**
   * The claim of the oldest task that is first in a line, here or at another of its locks. Detached
   * tasks have one of their own, as the tasks of frames may be free to pass that.
   */
  private @Nullable Claim reservation;

  private @Nullable Claim detachedReservation;

  boolean toReview;
  @Nullable Lock nextToReview;

  Lock(LockTable.Stripe stripe) {
    this.stripe = stripe;
  }

  @Nullable Claim reservation(boolean detached) {
    return detached ? detachedReservation : reservation;
  }

  void setReservation(boolean detached, @Nullable Claim claim) {
    if (detached) {
      detachedReservation = claim;
    } else {
      reservation = claim;
    }
  }
}
