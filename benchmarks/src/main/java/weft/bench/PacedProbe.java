package weft.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Times the game frame 60 times a second, and the processor time that is spent between frames. */
final class PacedProbe {
  private static final int SETTLING_FRAMES = 10;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private PacedProbe() {}

  static void measure(Side side, int frames) {
    Dag game = Dag.game();
    long[] bodyNanos = game.timeBodies();
    long[] frameNanos = new long[frames];
    long inBodies = 0;
    long betweenFrames = 0;
    int cores;
    try (var contender = new Contender(Row.PACED, side, game)) {
      cores = Math.min(contender.threads(), Runtime.getRuntime().availableProcessors());
      WarmUp.run(contender::runFrame);
      long[] threads = THREADS.getAllThreadIds();
      var pace = new SixtyHertz();
      for (int frame = -SETTLING_FRAMES; frame < frames; frame++) {
        long cpuBefore = cpuNanos(threads);
        pace.awaitTick();
        long cpuAfter = cpuNanos(threads);
        long start = System.nanoTime();
        contender.runFrame();
        if (frame >= 0) {
          frameNanos[frame] = System.nanoTime() - start;
          betweenFrames += cpuAfter - cpuBefore;
          inBodies += sum(bodyNanos);
        }
      }
      contender.check();
    }
    Probe.print(Results.SHARE, 100.0 * inBodies / cores / sum(frameNanos));
    Probe.print(Results.IDLE_CPU, betweenFrames / 1e3 / frames);
    for (long nanos : frameNanos) {
      Probe.print(Results.MICROS, nanos / 1e3);
    }
  }

  private static long cpuNanos(long[] threads) {
    long sum = 0;
    for (long id : threads) {
      sum += Math.max(0, THREADS.getThreadCpuTime(id));
    }
    return sum;
  }

  /**
   * A method of its own: this loop would make its caller hot, and the JIT would take a core for up
   * to 20 frames to compile that, with a whole frame inlined.
   */
  private static long sum(long[] values) {
    long sum = 0;
    for (long value : values) {
      sum += value;
    }
    return sum;
  }
}
