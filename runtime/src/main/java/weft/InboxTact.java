package weft;

import org.jspecify.annotations.Nullable;

/**
 * Tells one thread when to leave an inbox alone for a moment. Moving a cache line between cores
 * costs more than a tiny task does. All times are in nanoseconds.
 */
final class InboxTact extends Padded {
  /** A thread that pushes or runs a task in less is better off alone. */
  private static final long FAST = 120;

  /** So many single steps in a row, and their taker is timed before it is disturbed. */
  private static final int STREAK = 24;

  /** Tasks that two threads share in less may well run faster on one. */
  private static final long SHORT_TASK = 250;

  /** After so many shared claims of short tasks it lets the other thread try alone. */
  private static final int SAMPLE = 2;

  /** Each trial that is in vain makes the next one rarer, up to this. */
  private static final int RAREST = 64;

  /** The first pause for a thread on a streak, or for a pusher. */
  private static final long GLANCE = 1_000;

  /** The first pause for a thread that has yet to get going alone. */
  private static final long TRIAL = 5_000;

  /** Pauses double up to this, so a thread that stops being fast is alone for no longer. */
  private static final long LONGEST = 16_000;

  /** The inbox that another thread seems to get through alone, and its head at a time. */
  private @Nullable Inbox watched;

  private long headThen;
  private long since;
  private long pause;

  private int sample = SAMPLE;
  private int claims;
  private int stepsBefore;
  private long sampleStart;

  /** When it last read a pusher's tail, and how long it leaves that alone. */
  private long lookedAt;

  private long rest;

  /** When the pause ends that made it find nothing; or {@link Deadlines#NONE}. */
  private long busyUntil;

  /** Whether it is too early to ask a pusher for more, which makes that one miss its cache. */
  boolean sparesPusher() {
    return rest != 0 && holdsBack(lookedAt + rest, System.nanoTime());
  }

  /** Notes how many new tasks it found at a pusher's. */
  void found(int tasks) {
    long now = System.nanoTime();
    rest = now - lookedAt < (tasks + 4L) * FAST ? Math.min(LONGEST, Math.max(GLANCE, rest * 2)) : 0;
    lookedAt = now;
  }

  /** Asked before it takes tasks with dependencies from an inbox that another thread takes from. */
  boolean sparesTaker(Inbox inbox, long head, int steps) {
    if (watched == inbox) {
      return isStillFast(head);
    }
    if (watched != null) {
      // One at a time: were each watch to replace the other, neither would ever be judged.
      if (System.nanoTime() - since >= pause) {
        watched = null;
      }
      return false;
    }
    long length = Inbox.streak(head) >= STREAK ? GLANCE : isTrialDue(steps) ? TRIAL : 0;
    if (length == 0) {
      return false;
    }
    watched = inbox;
    return watch(head, System.nanoTime(), length);
  }

  private boolean isTrialDue(int steps) {
    if (++claims < sample) {
      return false;
    }
    long now = System.nanoTime();
    boolean due = now - sampleStart < Integer.toUnsignedLong(steps - stepsBefore) * SHORT_TASK;
    claims = 0;
    stepsBefore = steps;
    sampleStart = now;
    return due;
  }

  private boolean isStillFast(long head) {
    long now = System.nanoTime();
    if (holdsBack(since + pause, now)) {
      return true;
    }
    int alone = Math.min(Inbox.streak(head), (int) head - (int) headThen);
    if (alone * FAST * (pause == TRIAL ? 2 : 1) > now - since) {
      sample = SAMPLE;
      return watch(head, now, Math.min(LONGEST, pause * 2));
    }
    sample = pause == TRIAL ? Math.min(RAREST, sample * 2) : sample;
    watched = null;
    return false;
  }

  private boolean watch(long head, long now, long length) {
    headThen = head;
    since = now;
    pause = length;
    return holdsBack(now + length, now);
  }

  private boolean holdsBack(long until, long now) {
    if (until - now <= 0) {
      return false;
    }
    busyUntil = until | 1;
    return true;
  }

  /** Sits out the pause, if there is one. Returns whether there was. */
  boolean waitIfHoldingBack(WorkLoop loop) {
    long until = busyUntil;
    busyUntil = Deadlines.NONE;
    while (until != Deadlines.NONE && Deadlines.left(until) > 0 && !loop.isNeeded()) {
      Thread.onSpinWait();
    }
    return until != Deadlines.NONE;
  }
}
