package weft.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import weft.Queues;
import weft.internal.sync.Sleepers;
import weft.internal.task.Dispatcher;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;

/** The queues of one scheduler, in the orders in which threads look at them. */
public final class QueueSet {
  /** The number of {@link Queues#WORK}. */
  public static final int WORK = 0;

  public final SharedQueue[] all;
  public final SharedQueue main;

  /** Those that any thread may run, highest priority first: down to 0, and below it. */
  final SharedQueue[] foreground;

  final SharedQueue[] background;
  final @Nullable Random shuffle;

  private final Map<String, SharedQueue> byName = new LinkedHashMap<>();
  private final AtomicReference<@Nullable Thread> mainThread = new AtomicReference<>();

  /** Whether MAIN's thread is waiting, and so runs what comes. Only that thread writes it. */
  private volatile boolean mainServed;

  private Consumer<Dispatcher> whenMainIsLeft = dispatcher -> {};

  public QueueSet(
      Collection<QueueSpec> specs,
      Map<String, Runnable> onReady,
      @Nullable Long seed,
      TaskTable tasks,
      Sleepers sleepers) {
    // Mixed first, because close seeds give a Random the same first numbers.
    shuffle = seed == null ? null : new Random(new SplittableRandom(seed).nextLong());
    for (QueueSpec spec : specs) {
      Runnable wake = onReady.get(spec.name());
      byName.put(spec.name(), new SharedQueue(byName.size(), spec, tasks, sleepers, wake, shuffle));
    }
    all = byName.values().toArray(new SharedQueue[0]);
    main = requireNonNull(byName.get(Queues.MAIN));
    foreground = unbound(all, queue -> queue.priority >= 0);
    background = unbound(all, queue -> queue.priority < 0);
  }

  private static SharedQueue[] unbound(SharedQueue[] all, Predicate<SharedQueue> wanted) {
    return Arrays.stream(all)
        .filter(queue -> !queue.kind.isBound() && wanted.test(queue))
        .sorted((a, b) -> Integer.compare(b.priority, a.priority))
        .toArray(SharedQueue[]::new);
  }

  public SharedQueue of(Task task) {
    return all[task.queueIndex()];
  }

  public SharedQueue named(String name) {
    SharedQueue queue = byName.get(requireNonNull(name, "queue"));
    if (queue == null) {
      throw unknown(name, byName.keySet());
    }
    return queue;
  }

  public static IllegalArgumentException unknown(String name, Collection<String> known) {
    return new IllegalArgumentException(
        "There is no queue named \""
            + name
            + "\". The queues are "
            + String.join(", ", known)
            + "; Scheduler.Builder adds more.");
  }

  /** Gives MAIN to the calling thread if it has none. Returns the thread that has it. */
  public Thread claimMain() {
    if (mainThread.get() == null) {
      mainThread.compareAndSet(null, Thread.currentThread());
    }
    return requireNonNull(mainThread.get());
  }

  /** Likewise, also if the thread that has it has ended. */
  public void inheritMain() {
    Thread owner = claimMain();
    if (!owner.isAlive()) {
      mainThread.compareAndSet(owner, Thread.currentThread());
    }
  }

  public boolean isMainThread() {
    return mainThread.get() == Thread.currentThread();
  }

  public boolean isMainServed() {
    return mainServed;
  }

  void enterMain() {
    mainServed = true;
  }

  void leaveMain(Dispatcher dispatcher) {
    mainServed = false;
    whenMainIsLeft.accept(dispatcher);
  }

  /** Sets, before any thread starts, what MAIN's thread calls each time that it stops waiting. */
  public void whenMainIsLeft(Consumer<Dispatcher> listener) {
    whenMainIsLeft = listener;
  }

  /** Whether a task that became ready now would start as soon as a thread is free. */
  public boolean startsPromptly(Task task) {
    SharedQueue queue = of(task);
    return switch (queue.kind) {
      case PARALLEL -> queue.priority >= 0;
      case SERIAL, DEDICATED -> queue.isIdleFor(task);
      case MAIN -> mainServed;
      case MANUAL -> false;
    };
  }

  static boolean haveWork(SharedQueue[] queues) {
    for (SharedQueue queue : queues) {
      if (queue.available() > 0) {
        return true;
      }
    }
    return false;
  }
}
