package weft.programs;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import weft.Queues;
import weft.Scheduler;

/** A scheduler with every kind of queue, and a thread outside it that drains and ends stages. */
final class Stage implements AutoCloseable {
  final Scheduler scheduler;
  final ScheduledExecutorService outside = Executors.newSingleThreadScheduledExecutor();

  /** What went wrong on any thread. */
  final Queue<Throwable> faults = new ConcurrentLinkedQueue<>();

  /** They outlast a round, so that the runtime uses what it has kept of each again. */
  final Plans plans = new Plans();

  /** Whether a round has run, and so has initialised the classes that a push needs. */
  volatile boolean warm;

  private final Thread owner = Thread.currentThread();
  private final Map<String, AtomicInteger> occupants =
      Map.of(
          Queues.MAIN, new AtomicInteger(),
          Program.SERIAL, new AtomicInteger(),
          Program.DEDICATED, new AtomicInteger(),
          Program.MANUAL, new AtomicInteger());

  Stage(Script script) {
    Scheduler.Builder builder =
        Scheduler.builder()
            .checks(script.checks())
            .parallelQueue(Program.PARALLEL, 5)
            .serialQueue(Program.SERIAL)
            .dedicatedQueue(Program.DEDICATED)
            .manualQueue(Program.MANUAL)
            .onReady(Program.MANUAL, () -> outside.execute(this::drain));
    scheduler =
        (script.threads() == 0
                ? builder.shuffle(script.steps().size())
                : builder.threads(script.threads()))
            .build();
  }

  private void drain() {
    try {
      scheduler.queue(Program.MANUAL).drain();
    } catch (RuntimeException | Error e) {
      faults.add(e);
    }
  }

  /** Runs code that was sent to a queue, and checks that it has the right thread and its turn. */
  void occupy(String queue, Runnable code) {
    Thread thread = Thread.currentThread();
    if ((Queues.MAIN.equals(queue) && thread != owner)
        || Program.DEDICATED.equals(queue) != thread.getName().equals("weft-dedicated")) {
      faults.add(new AssertionError("A task of " + queue + " ran on " + thread));
    }
    AtomicInteger count = occupants.get(String.valueOf(queue));
    if (count != null && count.incrementAndGet() > 1) {
      faults.add(new AssertionError("Two tasks of " + queue + " ran at once"));
    }
    code.run();
    if (count != null) {
      count.decrementAndGet();
    }
  }

  @Override
  public void close() {
    scheduler.close();
    outside.shutdownNow();
  }
}
