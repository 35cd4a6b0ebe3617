package weft.arena.headless;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.Frame;
import weft.Scheduler;
import weft.arena.sim.Buttons;
import weft.arena.sim.Mode;
import weft.arena.sim.Simulation;
import weft.profile.Profiler;
import weft.profile.SpanVisitor;

/** One game on autopilot in one mode, and its measurements. */
final class Run {
  final Mode mode;
  final Simulation simulation;
  private final Scheduler scheduler;
  private final @Nullable Profiler profiler;
  private final long[] frameNanos;
  private int frames;
  private long bytes;
  private long busyNanos;
  private final SpanVisitor addBusy = (name, thread, start, end) -> busyNanos += end - start;

  /** The profiler is needed only for {@link #utilisation}. */
  Run(
      Scheduler scheduler,
      @Nullable Profiler profiler,
      Mode mode,
      Simulation simulation,
      int maxFrames) {
    this.scheduler = scheduler;
    this.profiler = profiler;
    this.mode = mode;
    this.simulation = simulation;
    frameNanos = new long[maxFrames];
  }

  /** Forgets what was measured, and begins another game. */
  void startOver(long seed) {
    simulation.reseed(seed);
    frames = 0;
    bytes = 0;
    busyNanos = 0;
  }

  void play(int count) {
    AllocationMeter meter = new AllocationMeter();
    meter.start();
    for (int i = 0; i < count; i++) {
      long start = System.nanoTime();
      playFrame();
      frameNanos[frames++] = System.nanoTime() - start;
      if (profiler != null) {
        profiler.visitLastFrame(addBusy);
      }
    }
    bytes += meter.bytesSinceStart();
  }

  private void playFrame() {
    if (simulation.isOver()) {
      simulation.newGame();
    }
    try (Frame frame = scheduler.beginFrame()) {
      simulation.step(frame, mode, Buttons.AUTOPILOT);
    }
    simulation.swapScenes();
  }

  /** The frame time, in milliseconds, that so many percent of the frames did not exceed. */
  double percentile(int percent) {
    long[] sorted = Arrays.copyOf(frameNanos, frames);
    Arrays.sort(sorted);
    return sorted[(int) Math.ceil(frames * (percent / 100.0)) - 1] / 1e6;
  }

  /** The time in task bodies, as a share of the time of all threads. */
  double utilisation() {
    return (double) busyNanos / Arrays.stream(frameNanos, 0, frames).sum() / scheduler.threads();
  }

  long bytes() {
    return bytes;
  }

  long bytesPerFrame() {
    return Math.round((double) bytes / frames);
  }
}
