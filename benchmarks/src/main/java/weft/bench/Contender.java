package weft.bench;

import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import weft.Scheduler;
import weft.arena.headless.AllocationMeter;
import weft.bench.graph.ListScheduler;

/** One side, set up to run one row's frames with as many threads as the caller's pool has. */
final class Contender implements AutoCloseable {
  private static final int MOST_WEIGHED_FRAMES = 16;
  private static final long MOST_WEIGHED_NANOS = 10_000_000;

  private final Workload workload;
  private final int threads;
  private final Runnable frame;
  private @Nullable Runnable stop;

  Contender(Row row, Side side, Workload workload) {
    if (!side.runs(row)) {
      throw new IllegalArgumentException(side + " does not run " + row);
    }
    if (!ForkJoinTask.inForkJoinPool()) {
      throw new IllegalStateException("The caller must be a thread of a CallerPool");
    }
    this.workload = workload;
    threads = side.threads(ForkJoinTask.getPool().getParallelism());
    frame =
        switch (side) {
          case TUNED -> TunedForkJoin.frame(workload);
          case PLAIN -> PlainForkJoin.frame(row, workload);
          case COMPLETABLE -> Completables.frame(row, workload);
          case STREAMS -> Streams.frame(workload);
          case SERIAL -> workload::runSerially;
          case LIST -> {
            var graph = (Sleepers) workload;
            var list = new ListScheduler(graph.precedence(), graph.frame()::run, threads);
            stop = list::close;
            yield () -> list.runFrame(graph.costNanos());
          }
          default -> {
            var scheduler =
                Scheduler.builder().threads(threads).checks(side == Side.CHECKS).build();
            stop = scheduler::close;
            yield WeftFrames.frame(scheduler, row, side, workload);
          }
        };
  }

  int threads() {
    return threads;
  }

  /** Runs the next frame, and returns once it is finished. */
  void runFrame() {
    workload.nextFrame();
    frame.run();
  }

  /** Runs the next frame, and returns its nanoseconds, less those that changing the input took. */
  long timeFrame() {
    workload.nextFrame();
    long start = System.nanoTime();
    frame.run();
    return System.nanoTime() - start;
  }

  /** Runs some more frames, and returns what one allocates on all threads together. */
  double bytesPerFrame() {
    var meter = new AllocationMeter();
    long start = System.nanoTime();
    int frames = 0;
    meter.start();
    for (;
        frames < MOST_WEIGHED_FRAMES
            && (frames == 0 || System.nanoTime() - start < MOST_WEIGHED_NANOS);
        frames++) {
      runFrame();
    }
    return (double) meter.bytesSinceStart() / frames;
  }

  void check() {
    workload.check();
  }

  @Override
  public void close() {
    if (stop != null) {
      stop.run();
    }
  }
}
