package weft.bench;

import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import weft.Scheduler;

/** One side, set up to run one row's frames. Use it on a thread of a {@link TwoThreads} pool. */
final class Contender implements AutoCloseable {
  private final Workload workload;
  private final @Nullable Scheduler scheduler;
  private final Runnable frame;

  Contender(Row row, Side side, Workload workload) {
    if (!side.runs(row)) {
      throw new IllegalArgumentException(side + " does not run " + row);
    }
    if (!ForkJoinTask.inForkJoinPool()) {
      throw new IllegalStateException("The caller must be a thread of a TwoThreads pool");
    }
    this.workload = workload;
    if (side.isPeer() || side == Side.SERIAL) {
      scheduler = null;
      frame =
          switch (side) {
            case TUNED -> TunedForkJoin.frame(workload);
            case PLAIN -> PlainForkJoin.frame(row, workload);
            case COMPLETABLE -> Completables.frame(row, workload);
            case STREAMS -> Streams.frame(workload);
            default -> workload::runSerially;
          };
    } else {
      scheduler = Scheduler.builder().threads(side.threads()).checks(side == Side.CHECKS).build();
      frame = WeftFrames.frame(scheduler, row, side, workload);
    }
  }

  /** Builds the frame's graph, runs it, and returns once it is finished. */
  void runFrame() {
    workload.nextFrame();
    frame.run();
  }

  void check() {
    workload.check();
  }

  @Override
  public void close() {
    if (scheduler != null) {
      scheduler.close();
    }
  }
}
