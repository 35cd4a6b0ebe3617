package weft.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import weft.programs.Program.Frame;
import weft.programs.Program.Op;
import weft.programs.Program.Task;

/** What one execution of a program did. Times are ticks of one counter, so they tell order. */
final class Observations {
  private final AtomicLong clock = new AtomicLong();
  private final Map<Task, Run> runs = new ConcurrentHashMap<>();

  /** When each frame's first {@code cancel()} returned. */
  final Map<Frame, Long> cancelledAt = new ConcurrentHashMap<>();

  final Map<Op, Wait> waits = new ConcurrentHashMap<>();

  /** The body of one task. */
  static final class Run {
    final AtomicIntegerArray calls;
    final AtomicLong start = new AtomicLong(Long.MAX_VALUE);
    final AtomicLong end = new AtomicLong();
    long pushedAt;

    /** The payloads that it read and the ordered resources that it declared, as it found them. */
    final List<Long> inputs = new ArrayList<>();

    Run(Task task) {
      calls = new AtomicIntegerArray(task.count);
    }

    boolean started() {
      return start.get() != Long.MAX_VALUE;
    }
  }

  /** A call that waited: what it threw, or else the value that it led to. */
  record Wait(long start, long end, RuntimeException thrown, Long value) {}

  Observations(Program program) {
    program.tasks().forEach(task -> runs.put(task, new Run(task)));
  }

  long tick() {
    return clock.incrementAndGet();
  }

  Run of(Task task) {
    return runs.get(task);
  }
}
