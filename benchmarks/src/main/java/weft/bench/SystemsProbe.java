package weft.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import weft.bench.graph.SystemsSource;

/**
 * Times the declared frame as a player meets it: with no warm-up, in its first second and once the
 * JVM has reached a given age, whatever the JIT has finished by then.
 */
final class SystemsProbe {
  private static final long SLICE_NANOS = 50_000_000;

  private final Contender contender;
  private final @Nullable SixtyHertz pace;

  private SystemsProbe(Contender contender, boolean paced) {
    this.contender = contender;
    pace = paced ? new SixtyHertz() : null;
  }

  static void measure(Row row, Side side, Path tasks, int ageMillis, int millis) {
    try (var contender = new Contender(row, side, new Systems(tasks, row.systemNanos()))) {
      var probe = new SystemsProbe(contender, row == Row.SYSTEMS_PACED);
      double firstFrame = probe.slice(0);
      double firstSecond = probe.playFor(1_000);
      probe.playFor(ageMillis - ManagementFactory.getRuntimeMXBean().getUptime());
      double aged = probe.playFor(millis);
      Probe.print(Results.FIRST_FRAME, firstFrame / 1e6);
      Probe.print(Results.FIRST_SECOND, firstSecond / SystemsSource.SYSTEMS);
      Probe.print(Results.MICROS, aged / 1e3);
      contender.check();
      Probe.print(Results.BYTES, contender.bytesPerFrame());
    }
  }

  /** Returns a frame's nanoseconds: the median of the slices' means. */
  private double playFor(long millis) {
    var slices = new Samples();
    for (long start = System.nanoTime(); System.nanoTime() - start < millis * 1_000_000; ) {
      slices.add(slice(SLICE_NANOS));
    }
    return slices.median();
  }

  /** Runs at least one frame, and returns the mean of their nanoseconds. */
  private double slice(long nanos) {
    long inFrames = 0;
    int frames = 0;
    for (long start = System.nanoTime();
        frames == 0 || System.nanoTime() - start < nanos;
        frames++) {
      if (pace != null) {
        pace.awaitTick();
      }
      inFrames += contender.timeFrame();
    }
    return (double) inFrames / frames;
  }
}
