package weft;

/**
 * Tells one thread when to hold back. Moving a cache line between cores costs more than a tiny task
 * does, so a thread that is busy with those is faster alone. All times are in nanoseconds.
 */
final class Tact extends Padded {
  /** After so many steals, it asks whether they were worth it. */
  private static final int SAMPLE = 4;

  /** Each pause or wait that is in vain makes the next one rarer, up to this. */
  private static final int RAREST = 256;

  /** Steals may not have been worth it if each led to few tasks, and those were short. */
  private static final int FEW_TASKS = 128;

  private static final long SHORT_TASK = 1000;

  /** A task that is not even worth taking from a thread that only pushes. */
  private static final long TINY_TASK = 200;

  /** A victim that pushes or runs a task in less is better off alone. */
  private static final long FAST_VICTIM = 120;

  private static final long FIRST_PAUSE = 4_000;
  private static final long LONGEST_PAUSE = 64_000;
  private static final long LONGEST_WAIT = 3_000;

  private final WorkLoop loop;
  private int sample = SAMPLE;
  private int steals;
  private int stepsBefore;
  private long sampleStart;
  private boolean tiny;
  private long pause;
  private int waitsToSkip;
  private int waitRarity;

  Tact(WorkLoop loop) {
    this.loop = loop;
  }

  boolean sparesVictim() {
    return pause != 0;
  }

  void forgetVictim() {
    pause = 0;
  }

  /** Notes a steal, and how many steps this thread has made in all. */
  void stole(int steps) {
    if (++steals >= sample) {
      long now = System.nanoTime();
      long tasks = Integer.toUnsignedLong(steps - stepsBefore);
      if (tasks < (long) steals * FEW_TASKS && now - sampleStart < tasks * SHORT_TASK) {
        pause = FIRST_PAUSE;
        tiny = now - sampleStart < tasks * TINY_TASK;
      }
      steals = 0;
      stepsBefore = steps;
      sampleStart = now;
    }
  }

  /** Pauses, and sees how the victim gets on alone. */
  void watch(Seat victim, int steps) {
    int ran = victim.loop.steps();
    int pushed = victim.deque.pushed();
    long start = System.nanoTime();
    do {
      Thread.onSpinWait();
      sampleStart = System.nanoTime();
    } while (sampleStart - start < pause && !loop.isNeeded());
    stepsBefore = steps;
    long enough = pause / FAST_VICTIM;
    boolean runsFast = victim.loop.steps() - ran > enough;
    boolean fast = runsFast || (tiny && victim.deque.pushed() - pushed > enough);
    sample = fast ? SAMPLE : Math.min(RAREST, sample * 2);
    // After the longest pause it steals again, unless the victim is getting to all its tasks
    // itself.
    boolean goesOn = fast && (pause < LONGEST_PAUSE || (runsFast && victim.deque.size() == 0));
    pause = goesOn ? Math.min(LONGEST_PAUSE, pause * 2) : 0;
  }

  /**
   * Called when a task had to wait for another thread's. If both are tiny, this thread would block
   * task after task, and leave them all to the other one.
   */
  void letCatchUp(Node blocked) {
    if (--waitsToSkip < 0) {
      long start = System.nanoTime();
      while (!blocked.done() && System.nanoTime() - start < LONGEST_WAIT) {
        Thread.onSpinWait();
      }
      waitRarity = blocked.done() ? waitRarity / 2 : Math.min(RAREST, waitRarity * 2 + 1);
      waitsToSkip = waitRarity;
    }
  }
}
