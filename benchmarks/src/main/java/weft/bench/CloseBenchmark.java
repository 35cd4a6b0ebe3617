package weft.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import weft.Frame;
import weft.Scheduler;

/** The time to close a frame whose 10,000 tasks have all run. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class CloseBenchmark {
  private final Scheduler scheduler =
      Scheduler.builder().threads(CallerPool.threadsOfThisJvm()).checks(false).build();
  private final Dag chain = Dag.chain();

  @SuppressWarnings("NullAway.Init") // Set before each invocation.
  private Frame frame;

  /** For JMH. */
  public CloseBenchmark() {}

  /** Warms up. */
  @Setup
  public void start() {
    WarmUp.run(
        () -> {
          runFrame();
          close();
        });
  }

  /** Runs a frame, off the clock. */
  @Setup(Level.Invocation)
  public void runFrame() {
    chain.nextFrame();
    frame = scheduler.beginFrame();
    frame.await(WeftFrames.chain(frame, chain));
  }

  /** Closes it. */
  @Benchmark
  public void close() {
    frame.close();
  }

  /** Checks the last frame and ends the worker. */
  @TearDown
  public void stop() {
    scheduler.close();
    chain.check();
  }
}
