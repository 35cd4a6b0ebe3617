package weft.bench;

import java.util.concurrent.locks.LockSupport;

/**
 * Measures what JMH cannot, in a JVM of its own: frames with sleep between them, and the very first
 * frame. Prints one name and value a line.
 */
final class Probe {
  private static final long PERIOD_NANOS = 1_000_000_000L / 60;
  private static final int SETTLING_FRAMES = 10;

  private Probe() {}

  /** Takes a row, a side, and the number of paced frames. */
  public static void main(String[] args) {
    Row row = Row.valueOf(args[0]);
    Side side = Side.valueOf(args[1]);

    int frames = Integer.parseInt(args[2]);
    TwoThreads.run(
        () -> {
          if (row == Row.FIRST) {
            firstFrame(side);
          } else {
            paced(side, frames);
          }
        });
  }

  private static void firstFrame(Side side) {
    Dag game = Dag.game();
    long start = System.nanoTime();
    try (var contender = new Contender(Row.FIRST, side, game)) {
      contender.runFrame();
      print(Results.MICROS, (System.nanoTime() - start) / 1e3);
      contender.check();
    }
  }

  private static void paced(Side side, int frames) {
    Dag game = Dag.game();
    long[] bodyNanos = game.timeBodies();
    long[] frameNanos = new long[frames];
    long inBodies = 0;
    long betweenFrames = 0;
    try (var contender = new Contender(Row.PACED, side, game)) {
      WarmUp.run(contender::runFrame);
      var meter = new ThreadMeter();
      long tick = System.nanoTime();
      for (int frame = -SETTLING_FRAMES; frame < frames; frame++) {
        long cpuBefore = meter.cpuNanos();
        tick += PERIOD_NANOS;
        while (tick - System.nanoTime() > 0) {
          LockSupport.parkNanos(tick - System.nanoTime());
        }
        long cpuAfter = meter.cpuNanos();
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
    int cores = Math.min(side.threads(), Runtime.getRuntime().availableProcessors());
    print(Results.SHARE, 100.0 * inBodies / cores / sum(frameNanos));
    print(Results.IDLE_CPU, betweenFrames / 1e3 / frames);
    for (long nanos : frameNanos) {
      print(Results.MICROS, nanos / 1e3);
    }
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

  private static void print(String name, double value) {
    System.out.println(Results.PREFIX + name + " " + value);
  }
}
