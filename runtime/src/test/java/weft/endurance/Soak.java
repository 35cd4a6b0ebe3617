package weft.endurance;

import static weft.endurance.Checks.format;
import static weft.endurance.Checks.liveBytes;
import static weft.endurance.Checks.require;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskBody;
import weft.TaskFailedException;

/** Runs many frames, two open at a time: nothing is lost, memory stays flat, no thread is left. */
public final class Soak {
  private static final int RARE_EVERY = 1000;
  private static final int BIG_EVERY = 60;
  private static final int BIG_FRAME = 500;
  private static final int CHECKPOINTS = 10;
  private static final long MOST_GROWTH = 1 << 20;

  private final Scheduler scheduler;
  private final Tally total = new Tally();
  private final LongAdder leaves = new LongAdder();
  private final TaskBody leaf = scope -> leaves.increment();
  private final TaskBody parent =
      scope -> {
        scope.push("child", leaf);
        scope.continuation().on(Queues.MAIN).push("continuation", leaf);
      };
  private long expectedTotal;
  private long expectedLeaves;

  private Soak(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Takes the number of frames, then each number of threads to run them on. */
  public static void main(String[] args) {
    require(args.length >= 2, "Usage: Soak FRAMES THREADS...");
    for (String threads : Arrays.asList(args).subList(1, args.length)) {
      run(Long.parseLong(args[0]), Integer.parseInt(threads));
    }
  }

  private static void run(long frames, int threads) {
    long start = System.nanoTime();
    long[] live = new long[CHECKPOINTS];
    try (Scheduler scheduler = Scheduler.builder().threads(threads).checks(false).build()) {
      Soak soak = new Soak(scheduler);
      for (int i = 0; i < CHECKPOINTS; i++) {
        soak.runFrames(frames / CHECKPOINTS);
        live[i] = liveBytes();
        require(live[i] - live[0] < MOST_GROWTH, "The heap grows: " + Arrays.toString(live));
      }
    }
    List<String> left =
        Thread.getAllStackTraces().keySet().stream()
            .map(Thread::getName)
            .filter(name -> name.startsWith("weft-"))
            .toList();
    require(left.isEmpty(), "Threads are left: " + left);
    System.out.println(
        format(
            "%,d frames on %d threads in %.0f s: %,d KB live after the first tenth, %,d KB at the end",
            frames,
            threads,
            (System.nanoTime() - start) / 1e9,
            live[0] >> 10,
            live[CHECKPOINTS - 1] >> 10));
  }

  private void runFrames(long frames) {
    Frame previous = usualFrame(0);
    for (long i = 1; i < frames; i++) {
      Frame next = usualFrame(i % BIG_EVERY == 0 ? BIG_FRAME : 0);
      previous.close();
      previous = next;
      if (i % RARE_EVERY == 1) {
        rareFrames();
        EndlessWork.letsAWriterThrough(scheduler);
      }
    }
    previous.close();
    require(total.count == expectedTotal, total.count + " counted, not " + expectedTotal);
    require(leaves.sum() == expectedLeaves, leaves + " tasks ran, not " + expectedLeaves);
  }

  private Frame usualFrame(int extraTasks) {
    Frame frame = scheduler.beginFrame();
    Tally.Future future = Tally.FUTURE.create(frame);
    Tally.write(frame, future);
    Tally.merge(frame, future, 2);
    Tally.collect(frame, future, total);
    frame.push("parent", parent);
    for (int i = 0; i < extraTasks; i++) {
      frame.push("extra", leaf);
    }
    frame.submit();
    expectedTotal += 3;
    expectedLeaves += 2 + extraTasks;
    return frame;
  }

  /** All that allocates, and so could leak. */
  private void rareFrames() {
    try (Frame frame = scheduler.beginFrame()) {
      CompletableFuture<String> stage = new CompletableFuture<>();
      frame.after(frame.when(stage)).push("after a stage", leaf);
      frame.await(frame.detached().on(Queues.BACKGROUND).push("detached", leaf));
      frame.pushFiber(
          "fiber",
          fiber -> {
            fiber.await(fiber.writes(new Object()).push("awaited", leaf));
            fiber.runOn(Queues.MAIN, () -> stage.complete(""));
          });
      expectedLeaves += 3;
    }
    try (Frame frame = scheduler.beginFrame()) {
      frame.after(frame.when(new CompletableFuture<>())).writes(total).push("cancelled", leaf);
      frame.cancel();
    }
    try (Frame frame = scheduler.beginFrame()) {
      frame.after(frame.push("fails", Soak::fail)).push("skipped", leaf);
    } catch (TaskFailedException expected) {
      return;
    }
    throw new AssertionError("A failure was lost");
  }

  private static void fail(Object scope) {
    throw new IllegalStateException("on purpose");
  }
}
