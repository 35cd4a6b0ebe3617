package weft.internal.rank;

import weft.internal.sync.RankedSet;
import weft.internal.task.FrameState;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;

/**
 * Decides which frames are timed and which are ranked, and gives their tasks keys and ranks. All
 * times are in nanoseconds.
 *
 * <p>A <em>key</em> identifies a task from frame to frame: a hash of its name, its pusher's key,
 * and how many tasks came before it.
 */
public final class Ranker {
  /** So many frames are timed from the start. */
  private static final int FIRST_FRAMES = 16;

  /**
   * After those, timing a task must be earned by so much time in frames, which is a hundred times
   * what it costs. So frames of long tasks are all timed, and those of tiny ones seldom.
   */
  private static final long PRICE_OF_TIMING = 20_000;

  private static final long MOST_CREDIT = 200_000_000;

  /**
   * All threads share a frame's ranked set. That pays only if its tasks take at least this long on
   * average, and on many threads, so long for each.
   */
  private static final long SHORTEST_RANKED = 2_000;

  private static final long SHORTEST_A_THREAD = 300;

  /** How many counters tell apart a frame's own tasks by name. A power of two. */
  public static final int NAME_COUNTERS = 512;

  private final RankedFrames rankedFrames;
  private final TaskTable tasks;
  private final CostHistory history = new CostHistory();
  private final FrameTimer timer = new FrameTimer();

  /** All the rest is guarded by this object's monitor. */
  private boolean timing;

  /** Whether the last frame was small enough to time. The very first, which runs cold, is not. */
  private boolean lastFitted;

  private int framesTimed;
  private long credit;

  /** Moving averages over the timed frames. */
  private float work;

  private float taskCount;

  public Ranker(RankedFrames rankedFrames, TaskTable tasks) {
    this.rankedFrames = rankedFrames;
    this.tasks = tasks;
  }

  /** Called before any task is pushed to a frame of the game. */
  public synchronized void frameBegan(FrameState frame, int threads) {
    boolean worthRanking =
        lastFitted
            && work > taskCount * (float) Math.max(SHORTEST_RANKED, threads * SHORTEST_A_THREAD);
    frame.ranked = threads > 1 && worthRanking ? rankedFrames.claim() : null;
    frame.timed =
        threads > 1 && !timing && lastFitted && (framesTimed < FIRST_FRAMES || credit > 0);
    frame.observed = frame.timed || frame.ranked != null;
    frame.root.rank = RankedSet.RANKS - 1;
    if (frame.timed) {
      timing = true;
      timer.begin(frame.root);
    }
  }

  /** Called when its last task has ended, so long after it began. */
  public synchronized void frameEnded(FrameState frame, boolean succeeded, long time, int threads) {
    credit = Math.min(MOST_CREDIT, credit + time);
    lastFitted = frame.arena.taskQuota.used() <= FrameTimer.CAPACITY;
    if (frame.ranked != null) {
      rankedFrames.giveBack(frame.ranked);
    }
    if (frame.timed) {
      timing = false;
      credit = (framesTimed++ < FIRST_FRAMES ? 0 : credit) - timer.taskCount() * PRICE_OF_TIMING;
      framesTimed = Math.min(framesTimed, FIRST_FRAMES);
      if (succeeded) {
        work += ((timer.isFull() ? 0 : timer.learn(tasks, history, threads)) - work) / 2;
        taskCount += (timer.taskCount() - taskCount) / 2;
      }
    }
  }

  /**
   * Gives a task of an observed frame its key and its rank. One that is new has its pusher's rank.
   *
   * @param occurrence tells it from its pusher's other tasks of that name
   */
  public void identify(Task task, Task pusher, String name, int occurrence) {
    int mixed = ((pusher.key * 31 + name.hashCode()) * 0x9E3779B9 + occurrence) * 0x85EBCA6B;
    task.key = mixed ^ (mixed >>> 15);
    task.rank = (short) history.rankOf(task.key, pusher.rank);
    if (task.frame().timed) {
      timer.add(task);
    }
  }

  /** Called as a task of a timed frame starts. */
  public void started(Task task) {
    timer.started(task);
  }

  /** Adds the time of a body, or of one range of a loop. */
  public void ran(Task task, long time) {
    timer.ran(task, time);
  }

  /** Called when a task of a timed frame has finished, before its waiters or its parent go on. */
  public void finished(Task task) {
    timer.finished(task);
  }
}
