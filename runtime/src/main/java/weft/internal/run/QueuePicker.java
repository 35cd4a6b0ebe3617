package weft.internal.run;

import java.util.Random;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import weft.internal.task.FrameRegistry;
import weft.internal.task.FrameState;
import weft.internal.task.Task;

/**
 * Takes tasks from the shared queues for one thread, by their priorities. A thread of the user's
 * leaves background and detached work that it does not wait for to the workers, if there are any.
 */
public final class QueuePicker {
  /**
   * MAIN goes first, but after so many of its tasks in a row, or one detached, others get a turn.
   */
  private static final int MAIN_IN_A_ROW = 64;

  final WantedFrames wanted;

  /** Whether the thread has MAIN. Set for each wait. */
  boolean ownsMain;

  private final QueueSet queues;

  /** This thread's own copies, in which queues of one priority take turns at the front. */
  private final SharedQueue[] foreground;

  private final SharedQueue[] background;
  private final ThreadContexts contexts;
  private final FrameRegistry frames;
  private final boolean worker;
  private int mainInARow;
  private int turns;

  /** The queue of the task that was last taken. */
  private SharedQueue from;

  public QueuePicker(
      ThreadKind kind,
      QueueSet queues,
      ThreadContexts contexts,
      FrameRegistry frames,
      FrameWaits waits) {
    this.queues = queues;
    foreground = queues.foreground.clone();
    background = queues.background.clone();
    this.contexts = contexts;
    this.frames = frames;
    worker = kind == ThreadKind.WORKER;
    wanted = new WantedFrames(waits);
    from = queues.main;
  }

  SharedQueue from() {
    return from;
  }

  boolean takesAnything() {
    return worker || contexts.threads() == 1 || frames.isClosing();
  }

  /** Whether a task of a frame, on a queue of priority 0 or more, is for this thread. */
  boolean mayRun(FrameState frame) {
    return worker || frame.kind.isPooled() || takesAnything() || wanted.contains(frame);
  }

  boolean hasMainWork() {
    return ownsMain && queues.main.available() > 0;
  }

  /** Whether there may be a task that goes before those of WORK, or takes turns with them. */
  boolean hasWorkAhead() {
    for (SharedQueue queue : foreground) {
      if (queue.available() > 0 && (queue.hasFrameWork() || takesAnything())) {
        return true;
      }
    }
    return hasMainWork();
  }

  /** Whether a queue that outranks WORK has a task. MAIN does not: it takes turns. */
  boolean hasHigherPriorityWork() {
    for (SharedQueue queue : foreground) {
      if (queue.priority > 0 && queue.available() > 0) {
        return true;
      }
    }
    return false;
  }

  /** Takes a task that is ahead, unless it is the turn of WORK. */
  @Nullable Task takeAhead() {
    Random shuffle = queues.shuffle;
    if (shuffle != null) {
      return takeShuffled(shuffle);
    }
    Task task = hasMainWork() && mainInARow < MAIN_IN_A_ROW ? poll(queues.main) : null;
    if (task != null) {
      mainInARow += task.frame().kind.isPooled() ? 1 : MAIN_IN_A_ROW;
      return task;
    }
    // When MAIN has just let the others have a turn, it must be WORK's.
    int lowestPriority = mainInARow >= MAIN_IN_A_ROW ? 1 : ++turns & 1;
    mainInARow = 0;
    return takeForeground(lowestPriority);
  }

  private @Nullable Task takeShuffled(Random shuffle) {
    Task task = null;
    while (task == null && hasWorkAhead()) {
      int choice = shuffle.nextInt(foreground.length + 1);
      if (choice < foreground.length || ownsMain) {
        task = poll(choice < foreground.length ? foreground[choice] : queues.main);
      }
    }
    return task;
  }

  @Nullable Task takeForeground(int lowestPriority) {
    Task task = null;
    for (int i = 0; task == null && i < foreground.length; i++) {
      SharedQueue queue = foreground[i];
      if (queue.priority >= lowestPriority) {
        task = takesAnything() ? poll(queue) : pollWanted(queue, wanted.containsOrIsPooled);
      }
    }
    return rotate(foreground, task);
  }

  /** Moves the queue of a task that was just taken behind the others of its priority. */
  private @Nullable Task rotate(SharedQueue[] order, @Nullable Task taken) {
    for (int i = 1; taken != null && i < order.length; i++) {
      if (order[i - 1] == from && order[i].priority == from.priority) {
        order[i - 1] = order[i];
        order[i] = from;
      }
    }
    return taken;
  }

  boolean hasBackgroundWork() {
    return QueueSet.haveWork(background);
  }

  /** What this thread waits for comes first, then what any frame does, and then the rest. */
  @Nullable Task takeBackground() {
    Task task = null;
    for (int i = 0; task == null && !worker && i < background.length; i++) {
      task = pollWanted(background[i], wanted.contains);
    }
    if (task != null || !takesAnything() || hasMainWork()) {
      return rotate(background, task);
    }
    for (int i = 0; task == null && queues.shuffle == null && i < background.length; i++) {
      task =
          background[i].hasUrgentWork()
              ? took(background[i].poll(null, frame -> true), background[i])
              : null;
    }
    for (int i = 0; task == null && i < background.length; i++) {
      task = poll(background[i]);
    }
    return rotate(background, task);
  }

  /** Whether any queue has a task for this thread. */
  boolean hasWork() {
    if (takesAnything()) {
      return hasMainWork() || hasWorkForWorkers();
    }
    return hasWorkAhead() || hasWanted(foreground) || hasWanted(background);
  }

  boolean hasWorkForWorkers() {
    return QueueSet.haveWork(foreground) || hasBackgroundWork();
  }

  private boolean hasWanted(SharedQueue[] choice) {
    for (SharedQueue queue : choice) {
      if (queue.hasUrgentWork() && (hasWanted(queue) || (wanted.refresh() && hasWanted(queue)))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWanted(SharedQueue queue) {
    return queue.find(wanted.awaited(), wanted.contains) != null;
  }

  private @Nullable Task pollWanted(SharedQueue queue, Predicate<FrameState> test) {
    if (queue.available() == 0) {
      return null;
    }
    Task task = queue.poll(wanted.awaited(), test);
    if (task == null && queue.hasUrgentWork() && wanted.refresh()) {
      task = queue.poll(null, test);
    }
    return took(task, queue);
  }

  private @Nullable Task poll(SharedQueue queue) {
    return queue.available() == 0 ? null : took(queue.poll(), queue);
  }

  private @Nullable Task took(@Nullable Task task, SharedQueue queue) {
    if (task != null && from != queue) {
      from = queue;
    }
    return task;
  }
}
