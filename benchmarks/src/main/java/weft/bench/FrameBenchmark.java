package weft.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The time and the garbage of one frame of one row on one side. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 1,
    jvmArgsPrepend = {"-Djmh.executor=CUSTOM", "-Djmh.executor.class=weft.bench.CallerPool"})
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class FrameBenchmark {
  /** The workload. */
  @Param("GAME")
  public Row row;

  /** Who runs it. */
  @Param("WEFT")
  public Side side;

  private Contender contender;

  /** For JMH. */
  public FrameBenchmark() {}

  /** Makes the workload, starts the side's threads, and warms up. */
  @Setup
  public void start() {
    contender = new Contender(row, side, row.newWorkload());
    WarmUp.run(contender::runFrame);
  }

  /**
   * Runs a frame.
   *
   * @param audit has JMH check each iteration
   */
  @Benchmark
  public void frame(Audit audit) {
    contender.runFrame();
  }

  /** Ends the side's threads. */
  @TearDown
  public void stop() {
    contender.close();
  }

  /** After each iteration and off the clock, checks the result and weighs some more frames. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Audit {
    /** What a frame allocates, on all threads together. */
    public double bytes;

    /** For JMH. */
    public Audit() {}

    /**
     * Checks and weighs.
     *
     * @param benchmark what has just run
     */
    @TearDown(Level.Iteration)
    public void audit(FrameBenchmark benchmark) {
      benchmark.contender.check();
      bytes = benchmark.contender.bytesPerFrame();
    }
  }
}
