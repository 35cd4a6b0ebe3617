package weft.internal.task;

import weft.spi.TaskType;

/** The bits of {@link Task#flags}. Above them is the number of the task's queue. */
public final class Flags {
  public static final int LOOP = TaskType.LOOP;
  public static final int SCOPE = TaskType.SCOPE;
  public static final int FIBER = TaskType.FIBER;
  public static final int CONDITIONAL = TaskType.CONDITIONAL;

  /** Stands for a frame: its children are the frame's own tasks. */
  public static final int ROOT = 1 << 4;

  /** Has no body, and ends when its dependencies have. */
  public static final int JOIN = 1 << 5;

  /** Some batches of a parallel for, or the scope of one. */
  public static final int PIECE = 1 << 6;

  /** Made by the runtime: a join, a piece or the folding of a merge. */
  public static final int HIDDEN = 1 << 7;

  /** Declares resources. */
  public static final int HOLDER = 1 << 8;

  /** Is a holder or below one. */
  public static final int HELD = 1 << 9;

  /** Is not cancelled with its frame. */
  public static final int ALWAYS = 1 << 10;

  public static final int FIBER_CHILD = 1 << 11;

  /** Fills a part of a future. */
  public static final int MERGES = 1 << 12;

  /** Belongs to its frame, although a task pushed it. */
  public static final int ADOPTED = 1 << 13;

  /** A join that ends only when all its dependencies have, even if one fails. */
  public static final int WAITS_FOR_ALL = 1 << 14;

  /** A parallel for that chooses its own batch size. */
  public static final int ADAPTIVE = 1 << 15;

  private static final int QUEUE_SHIFT = 16;

  public static final int MAX_QUEUES = 1 << (Integer.SIZE - QUEUE_SHIFT);

  /** The bits of the queue's number. They are all clear for WORK. */
  public static final int QUEUE = -1 << QUEUE_SHIFT;

  private Flags() {}

  public static int onQueue(int queue) {
    return queue << QUEUE_SHIFT;
  }

  public static int queueOf(int flags) {
    return flags >>> QUEUE_SHIFT;
  }
}
