package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import weft.Scheduler;

/** One configuration of the scheduler, and the schedulers that one test builds with it. */
final class Rig implements AutoCloseable {
  /** A parallel queue of priority 10. */
  static final String URGENT = "urgent";

  static final String SERIAL = "journal";
  static final String DEDICATED = "graphics";
  static final String MANUAL = "uploads";

  private final int threads;
  private final boolean checks;
  private final @Nullable Long seed;
  private final List<Scheduler> built = new CopyOnWriteArrayList<>();
  private final BlockingQueue<Throwable> uncaught = new LinkedBlockingQueue<>();
  private Set<Thread> earlierThreads = Set.of();

  Rig(int threads, boolean checks, @Nullable Long seed) {
    this.threads = threads;
    this.checks = checks;
    this.seed = seed;
  }

  int threads() {
    return threads;
  }

  /** What reached an uncaught-exception handler. A test must take all of it. */
  BlockingQueue<Throwable> uncaught() {
    return uncaught;
  }

  Scheduler plain() {
    return build(builder -> builder);
  }

  Scheduler withEveryQueue() {
    return build(
        builder ->
            builder
                .parallelQueue(URGENT, 10)
                .serialQueue(SERIAL)
                .dedicatedQueue(DEDICATED)
                .manualQueue(MANUAL));
  }

  Scheduler build(UnaryOperator<Scheduler.Builder> options) {
    Scheduler.Builder builder = Scheduler.builder().checks(checks);
    return adopt(
        () ->
            options.apply(seed == null ? builder.threads(threads) : builder.shuffle(seed)).build());
  }

  /** Watches, and in the end closes, a scheduler that does not have this configuration. */
  Scheduler adopt(Supplier<Scheduler> source) {
    if (built.isEmpty()) {
      earlierThreads = liveThreads();
    }
    Scheduler scheduler = source.get();
    built.add(scheduler);
    return scheduler;
  }

  /** The platform threads that the schedulers of this test started, and that are still alive. */
  Set<Thread> liveThreads() {
    Thread[] all = new Thread[Thread.activeCount() * 2 + 64];
    return Arrays.stream(all, 0, Thread.enumerate(all))
        .filter(thread -> thread.getName().startsWith("weft") && !earlierThreads.contains(thread))
        .collect(Collectors.toSet());
  }

  String describe() {
    return built.stream().map(Scheduler::describe).collect(Collectors.joining("\n"));
  }

  @Override
  public void close() {
    built.forEach(Scheduler::close);
    if (!built.isEmpty()) {
      assertEquals(Set.of(), liveThreads(), "threads that outlived close()");
    }
  }

  @Override
  public String toString() {
    return (seed == null ? "threads(" + threads + ")" : "shuffle(" + seed + ")")
        + ".checks("
        + checks
        + ")";
  }
}
