package weft.endurance;

import static weft.endurance.Checks.format;
import static weft.endurance.Checks.liveBytes;
import static weft.endurance.Checks.require;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import weft.Dependency;
import weft.DependencyException;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFailedException;

/**
 * For each {@link Shape}: a frame ten times as large takes ten times the memory, gives it back, and
 * is refused at the limit before the heap runs out. Times are printed, not judged.
 */
public final class Scale {
  /** An arena is dropped after 100 lean uses, and three take turns. */
  private static final int LEAN_FRAMES = 400;

  private static final long MOST_KEPT = 2 << 20;

  private record Cost(double nanos, double bytes, long kept) {}

  private Scale() {}

  /**
   * Takes the number of tasks in a large frame, the limit, and any shapes. Checks are on under
   * {@code -ea}.
   */
  public static void main(String[] args) {
    require(args.length >= 2, "Usage: Scale TASKS LIMIT [SHAPE...]");
    int tasks = Integer.parseInt(args[0]);
    int limit = Integer.parseInt(args[1]);
    System.out.println(
        format("Frames of %,d / %,d tasks; a limit of %,d", tasks / 10, tasks, limit));
    List<String> faults = new ArrayList<>();
    List<Shape> named = Stream.of(args).skip(2).map(Shape::valueOf).toList();
    for (Shape shape : named.isEmpty() ? EnumSet.range(Shape.WIDE, Shape.READERS) : named) {
      measure(shape, tasks / 10);
      Cost small = measure(shape, tasks / 10);
      Cost large = measure(shape, tasks);
      System.out.println(
          format(
              "%-14s %5.0f / %5.0f ns and %3.0f / %3.0f bytes a task, %,d KB kept, refused in %,d ms",
              shape,
              small.nanos,
              large.nanos,
              small.bytes,
              large.bytes,
              large.kept >> 10,
              millisToRefuse(shape, limit)));
      if (large.bytes > small.bytes * 1.5) {
        faults.add(shape + " takes memory out of proportion");
      }
      if (large.kept > MOST_KEPT) {
        faults.add(shape + " does not give its memory back");
      }
    }
    require(faults.isEmpty(), faults.toString());
  }

  private static Cost measure(Shape shape, int tasks) {
    try (Scheduler scheduler = Scheduler.builder().threads(2).build()) {
      long before = liveBytes();
      Cost huge = runFrame(scheduler, shape, tasks, before);
      for (int i = 0; i < LEAN_FRAMES; i++) {
        try (Frame frame = scheduler.beginFrame()) {
          Shape.WIDE.push(frame, Dependency.DONE, 10);
        }
      }
      return new Cost(huge.nanos, huge.bytes, liveBytes() - before);
    }
  }

  private static Cost runFrame(Scheduler scheduler, Shape shape, int tasks, long before) {
    long start = System.nanoTime();
    long bytes;
    try (Frame frame = scheduler.beginFrame()) {
      CompletableFuture<String> gate = new CompletableFuture<>();
      LongSupplier ran = shape.push(frame, frame.when(gate), tasks);
      gate.complete("open");
      frame.submit();
      frame.await(frame);
      require(ran.getAsLong() == tasks, shape + " ran " + ran.getAsLong() + " of " + tasks);
      long paused = System.nanoTime();
      bytes = liveBytes() - before;
      start += System.nanoTime() - paused;
    }
    return new Cost((double) (System.nanoTime() - start) / tasks, (double) bytes / tasks, bytes);
  }

  /** Pushes without end, and returns once the frame has closed. */
  private static long millisToRefuse(Shape shape, int limit) {
    long start = System.nanoTime();
    Throwable refusal = null;
    try (Scheduler scheduler = Scheduler.builder().threads(2).maxTasksPerFrame(limit).build()) {
      try (Frame frame = scheduler.beginFrame()) {
        CompletableFuture<String> gate = new CompletableFuture<>();
        try {
          shape.push(frame, frame.when(gate), Integer.MAX_VALUE);
        } finally {
          gate.complete("open");
        }
      } catch (TaskFailedException e) {
        refusal = e.getCause();
      } catch (DependencyException e) {
        refusal = e;
      }
    }
    require(
        refusal instanceof DependencyException && refusal.getMessage().contains("maxTasksPerFrame"),
        shape + " ended with " + refusal);
    return (System.nanoTime() - start) / 1_000_000;
  }
}
