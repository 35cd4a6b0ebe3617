package weft;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.SharedQueue.Kind;
import weft.profile.Profiler;

/** What a {@link Scheduler.Builder} has been told. */
final class Settings {
  /** A queue's number must fit in the top of a task's flags. */
  private static final int MAX_QUEUES = 1 << (Integer.SIZE - Node.QUEUE_SHIFT);

  /** One declared queue. */
  record Declared(String name, Kind kind, int priority) {}

  final Map<String, Declared> queues = new LinkedHashMap<>();
  final Map<String, Runnable> onReady = new HashMap<>();
  int threads = Runtime.getRuntime().availableProcessors();
  boolean checks = Scheduler.class.desiredAssertionStatus();
  int maxTasks = 1 << 20;
  @Nullable Long seed;
  @Nullable Profiler profiler;

  Settings() {
    declare(Queues.WORK, Kind.PARALLEL, 0);
    declare(Queues.BACKGROUND, Kind.PARALLEL, -100);
    declare(Queues.MAIN, Kind.MAIN, 0);
  }

  void declare(String name, Kind kind, int priority) {
    if (requireNonNull(name, "name").isEmpty()) {
      throw new IllegalArgumentException("A queue's name is empty");
    }
    if (queues.size() == MAX_QUEUES) {
      throw new IllegalArgumentException("A scheduler has at most " + MAX_QUEUES + " queues");
    }
    if (queues.putIfAbsent(name, new Declared(name, kind, priority)) != null) {
      throw new IllegalArgumentException(
          "There is already a queue named \"" + name + "\": choose another name");
    }
  }

  void checkOnReady() {
    for (String name : onReady.keySet()) {
      Declared queue = queues.get(name);
      if (queue == null) {
        throw Refusals.unknownQueue(name, queues.keySet());
      }
      if (queue.kind != Kind.MAIN && queue.kind != Kind.MANUAL) {
        throw new IllegalArgumentException(
            "onReady is for Queues.MAIN and manual queues, but Weft's own threads run \""
                + name
                + "\"");
      }
    }
  }

  static int atLeastOne(String option, int value) {
    if (value < 1) {
      throw new IllegalArgumentException(option + " is " + value + ": it must be at least 1");
    }
    return value;
  }
}
