package weft.bench.load;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** One side of the comparison, started on all the pictures. */
interface Loader extends AutoCloseable {
  int BUDGET_MILLIS = 15;
  long FRAME_NANOS = 1_000_000_000L / 60;

  /**
   * How one load went.
   *
   * @param overruns the updates that took longer than the budget plus their last upload
   */
  record Outcome(double millis, int updates, double longestUpdateMillis, int overruns) {}

  boolean update();

  Uploads.Texture get(int number);

  @Override
  void close();

  /** Starts a loader, updates it 60 times a second until it is done, and checks every picture. */
  static Outcome drive(Supplier<Loader> starter, List<Picture> pictures, Uploads uploads) {
    long start = System.nanoTime();
    try (Loader loader = starter.get()) {
      int updates = 0;
      int overruns = 0;
      long longest = 0;
      long tick = System.nanoTime();
      for (boolean done = false; !done; updates++) {
        while (tick - System.nanoTime() > 0) {
          LockSupport.parkNanos(tick - System.nanoTime());
        }
        long before = System.nanoTime();
        done = loader.update();
        long took = System.nanoTime() - before;
        tick = Math.max(tick + FRAME_NANOS, before + took);
        longest = Math.max(longest, took);
        overruns += took > BUDGET_MILLIS * 1_000_000L + uploads.takeLastNanos() ? 1 : 0;
      }
      double millis = (System.nanoTime() - start) / 1e6;
      for (int number = 0; number < pictures.size(); number++) {
        if (loader.get(number).checksum() != pictures.get(number).checksum()) {
          throw new IllegalStateException("Picture " + number + " has wrong pixels");
        }
      }
      return new Outcome(millis, updates, longest / 1e6, overruns);
    }
  }
}
