package weft.internal.run;

import weft.internal.util.Deadlines;
import weft.internal.util.Padded;

/**
 * Tells one thread when not to steal. Moving a cache line between cores costs more than a tiny task
 * does, so with those, fewer threads can be faster than more.
 *
 * <p>It finds out by trying. After a <em>window</em> of sharing tiny tasks, the thread pauses. If
 * the others now get through more tasks than all did together, it pauses again. As soon as they are
 * slower, as when a task takes long or blocks, it steals. All times are in nanoseconds.
 */
final class StealBackoff extends Padded {
  /** Longer tasks are always worth sharing. */
  private static final long TINY_TASK = 2_000;

  /** Each look at a ring's tail makes its pusher miss the cache, so looks are spaced out. */
  private static final long SHORTEST_GAP = 1_000;

  private static final long LONGEST_GAP = 16_000;

  /** Each pause that helps doubles the next, and each that does not doubles the window. */
  private static final long SHORTEST_PAUSE = 4_000;

  private static final long LONGEST_PAUSE = 32_000;
  private static final long SHORTEST_WINDOW = 32_000;
  private static final long LONGEST_WINDOW = 2_000_000;

  private final ThreadContexts contexts;
  private long window = SHORTEST_WINDOW;
  private long lastLook;

  /** Doubles each time that the thread is back early, as it has run out of tiny tasks again. */
  private long gap = SHORTEST_GAP;

  /** When the current window or pause began, and how many tasks all threads had run by then. */
  private long start;

  private int tasksAtStart;

  /** The length of the current pause, or 0 in a window; and when the first in a row began. */
  private long pause;

  private long pausedSince;

  /** Tasks a nanosecond in the last window. */
  private float sharedRate;

  /** Until when the last call of {@link #allowsSteal} said no. */
  private long waitUntil = Deadlines.NONE;

  StealBackoff(ThreadContexts contexts) {
    this.contexts = contexts;
    start = System.nanoTime();
    lastLook = start;
  }

  /** Asked before a steal, which may or may not have to look at a tail. */
  boolean allowsSteal(boolean looksAtTail) {
    long now = System.nanoTime();
    if (now - start >= (pause == 0 ? window : pause)) {
      judge(now);
    }
    if (pause != 0) {
      waitUntil = (start + pause) | 1;
    } else if (looksAtTail && now - lastLook < gap) {
      gap = Math.min(LONGEST_GAP, gap * 2);
      waitUntil = (lastLook + gap) | 1;
    } else {
      if (looksAtTail) {
        gap = now - lastLook > 2 * gap ? SHORTEST_GAP : gap;
        lastLook = now;
      }
      return true;
    }
    return false;
  }

  /** Ends a window or a pause, and begins the next. */
  private void judge(long now) {
    int tasks = 0;
    for (ThreadContext context : contexts.all()) {
      tasks += context.runner.tasksRun;
    }
    float rate = (tasks - tasksAtStart) / (float) (now - start);
    if (pause == 0) {
      sharedRate = rate;
      pausedSince = now;
      pause = rate * TINY_TASK > contexts.threads() ? SHORTEST_PAUSE : 0;
    } else if (rate > sharedRate && now - pausedSince < LONGEST_WINDOW) {
      pause = Math.min(LONGEST_PAUSE, pause * 2);
    } else {
      boolean helped = pause == LONGEST_PAUSE;
      window = helped ? SHORTEST_WINDOW : Math.min(LONGEST_WINDOW, window * 2);
      pause = 0;
    }
    start = now;
    tasksAtStart = tasks;
  }

  /** Returns until when the thread was last told to wait, or {@link Deadlines#NONE}. */
  long takeWait() {
    long until = waitUntil;
    waitUntil = Deadlines.NONE;
    return until;
  }
}
