package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The queues of one scheduler, in the orders in which threads look at them. */
final class QueueSet {
  /** The number of {@link Queues#WORK}. */
  static final int WORK = 0;

  final SharedQueue[] all;
  final SharedQueue main;

  /** Those that any thread may run, highest priority first: down to 0, and below it. */
  final SharedQueue[] foreground;

  final SharedQueue[] background;
  final @Nullable Random shuffle;
  private final Map<String, SharedQueue> byName = new LinkedHashMap<>();
  private final AtomicReference<@Nullable Thread> mainThread = new AtomicReference<>();

  QueueSet(Engine engine, Settings settings) {
    // Mixed first, because close seeds give a Random the same first numbers.
    shuffle =
        settings.seed == null ? null : new Random(new SplittableRandom(settings.seed).nextLong());
    for (Settings.Declared declared : settings.queues.values()) {
      if (declared.kind() != SharedQueue.Kind.PARALLEL) {
        engine.tracer.serialQueue(declared.name());
      }
      byName.put(
          declared.name(),
          new SharedQueue(
              engine, byName.size(), declared, settings.onReady.get(declared.name()), shuffle));
    }
    all = byName.values().toArray(new SharedQueue[0]);
    main = requireNonNull(byName.get(Queues.MAIN));
    foreground =
        unbound(
            all, queue -> queue.priority >= 0 && (queue.index != WORK || settings.seed != null));
    background = unbound(all, queue -> queue.priority < 0);
  }

  private static SharedQueue[] unbound(SharedQueue[] all, Predicate<SharedQueue> wanted) {
    return Arrays.stream(all)
        .filter(queue -> !queue.isBound() && wanted.test(queue))
        .sorted(Comparator.<SharedQueue>comparingInt(queue -> queue.priority).reversed())
        .toArray(SharedQueue[]::new);
  }

  SharedQueue get(int index) {
    return all[index];
  }

  SharedQueue named(String name) {
    SharedQueue queue = byName.get(requireNonNull(name, "queue"));
    if (queue == null) {
      throw Refusals.unknownQueue(name, byName.keySet());
    }
    return queue;
  }

  /** Gives MAIN to the calling thread if it has none. Returns the thread that has it. */
  Thread claimMain() {
    if (mainThread.get() == null) {
      mainThread.compareAndSet(null, Thread.currentThread());
    }
    return requireNonNull(mainThread.get());
  }

  boolean isMain(@Nullable Thread thread) {
    return thread != null && mainThread.get() == thread;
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
