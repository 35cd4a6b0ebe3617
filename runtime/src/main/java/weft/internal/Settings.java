package weft.internal;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.Queues;
import weft.internal.run.QueueKind;
import weft.internal.run.QueueSet;
import weft.internal.run.QueueSpec;
import weft.internal.task.Flags;
import weft.internal.trace.Recording;

/** What a scheduler's builder has been told. */
public final class Settings {
  final Map<String, QueueSpec> queues = new LinkedHashMap<>();
  public final Map<String, Runnable> onReady = new HashMap<>();
  public int threads = Runtime.getRuntime().availableProcessors();
  public boolean checks;
  public int maxTasks = 1 << 20;
  public @Nullable Long seed;
  public @Nullable Recording recording;

  public Settings(boolean checks) {
    this.checks = checks;
    declare(Queues.WORK, QueueKind.PARALLEL, 0);
    declare(Queues.BACKGROUND, QueueKind.PARALLEL, -100);
    declare(Queues.MAIN, QueueKind.MAIN, 0);
  }

  public void declare(String name, QueueKind kind, int priority) {
    if (requireNonNull(name, "name").isEmpty()) {
      throw new IllegalArgumentException("A queue's name is empty");
    }
    if (queues.size() == Flags.MAX_QUEUES) {
      throw new IllegalArgumentException("A scheduler has at most " + Flags.MAX_QUEUES + " queues");
    }
    if (queues.putIfAbsent(name, new QueueSpec(name, kind, priority)) != null) {
      throw new IllegalArgumentException(
          "There is already a queue named \"" + name + "\": choose another name");
    }
  }

  public void checkOnReady() {
    for (String name : onReady.keySet()) {
      QueueSpec queue = queues.get(name);
      if (queue == null) {
        throw QueueSet.unknown(name, queues.keySet());
      }
      if (queue.kind() != QueueKind.MAIN && queue.kind() != QueueKind.MANUAL) {
        throw new IllegalArgumentException(
            "onReady is for Queues.MAIN and manual queues, but Weft's own threads run \""
                + name
                + "\"");
      }
    }
  }

  public static int atLeastOne(String option, int value) {
    if (value < 1) {
      throw new IllegalArgumentException(option + " is " + value + ": it must be at least 1");
    }
    return value;
  }
}
