package weft;

import java.util.ArrayList;
import java.util.List;

/**
 * The threads that a scheduler starts to run tasks: its workers, and one for each dedicated queue.
 */
final class Crew {
  private final Engine engine;
  private final Threads threads;
  private final List<Seat> workers = new ArrayList<>();
  private int standIns;

  Crew(Engine engine, Threads threads) {
    this.engine = engine;
    this.threads = threads;
  }

  void startDedicated() {
    for (SharedQueue queue : engine.queues.all) {
      if (queue.kind == SharedQueue.Kind.DEDICATED) {
        String name = "weft-" + queue.name;
        Seat seat = engine.seats.reserve(Seat.Kind.DEDICATED, name, queue.index);
        start(seat, name, () -> Drain.serve(seat, queue));
      }
    }
  }

  synchronized void setThreads(int total) {
    engine.threads = engine.shuffled ? 1 : total;
    adjust();
  }

  synchronized void addStandIns(int change) {
    standIns += change;
    adjust();
  }

  /** Starts and dismisses workers until there are as many as wanted. */
  synchronized void adjust() {
    int wanted =
        engine.closed || engine.threads == 1 ? 0 : engine.threads - 1 + Math.min(standIns, 1);
    while (workers.size() > wanted) {
      workers.remove(workers.size() - 1).loop.dismiss();
    }
    while (workers.size() < wanted) {
      String name = "weft-worker-" + (workers.size() + 1);
      Seat seat = engine.seats.reserve(Seat.Kind.WORKER, name, workers.size());
      seat.loop.hire();
      start(seat, name, seat.loop::work);
      workers.add(seat);
    }
    // With no workers left, background tasks fall to them.
    engine.sleepers.rouseGuests();
  }

  private void start(Seat seat, String name, Runnable body) {
    threads.start(
        threads.create(
            name,
            () -> {
              seat.thread = Thread.currentThread();
              seat.entries = 1;
              seat.working = true;
              try {
                body.run();
              } finally {
                engine.seats.leave(seat);
              }
            }));
  }
}
