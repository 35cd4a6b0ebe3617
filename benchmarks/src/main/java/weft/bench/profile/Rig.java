package weft.bench.profile;

import java.util.function.Consumer;
import weft.Scheduler;
import weft.profile.Profiler;

/** A scheduler with no profiler, with one that is off, or with one that is on. */
final class Rig implements AutoCloseable {
  enum State {
    NONE,
    OFF,
    ON
  }

  private static final int RING = 300;
  private static final int TIMED_FRAMES = 2;

  private final State state;
  private final Profiler profiler = Profiler.ring(RING);
  private final Scheduler scheduler;
  private int spans;

  Rig(State state, int threads) {
    this.state = state;
    profiler.setEnabled(state == State.ON);
    Scheduler.Builder builder = Scheduler.builder().threads(threads).checks(false);
    scheduler = (state == State.NONE ? builder : builder.profiler(profiler)).build();
  }

  /** Runs enough frames to fill the ring. */
  void warmUp(Consumer<Scheduler> frame) {
    for (int i = 0; i < 2 * RING; i++) {
      frame.accept(scheduler);
    }
  }

  /** Returns a frame's nanoseconds. One runs untimed first, while the last rig's workers retire. */
  double takeTurn(Consumer<Scheduler> frame) {
    frame.accept(scheduler);
    long start = System.nanoTime();
    for (int i = 0; i < TIMED_FRAMES; i++) {
      frame.accept(scheduler);
    }
    return (double) (System.nanoTime() - start) / TIMED_FRAMES;
  }

  /** Throws unless the profiler did what its state says. */
  void check(int leastSpans) {
    spans = 0;
    profiler.visitLastFrame((name, thread, start, end) -> spans++);
    if (state == State.ON ? spans < leastSpans : spans > 0) {
      throw new IllegalStateException("A profiler in state " + state + " has " + spans + " spans.");
    }
  }

  @Override
  public void close() {
    scheduler.close();
  }
}
