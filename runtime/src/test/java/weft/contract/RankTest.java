package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.eventually;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskBody;
import weft.TaskHandle;

/**
 * The ready task with the longest chain of work behind it starts first. The only worker is kept
 * busy, so the test's thread runs every task, and their order shows.
 */
class RankTest {
  private static final int FRAMES_TO_LEARN = 16;
  private static final int CHAINS = 3;

  /** So much longer than the other tasks that no stall of theirs looks like it. */
  private static final TaskBody LONG = scope -> Thread.sleep(25);

  private enum Tail {
    SUCCESSOR,
    CHILD,
    ON_MAIN,
    LOOP
  }

  private static void occupyWorker(Scheduler scheduler) {
    var started = new AtomicBoolean();
    scheduler
        .detached()
        .push(
            "occupy",
            scope -> {
              started.set(true);
              while (!scope.isCancelled()) {
                Thread.sleep(5);
              }
            });
    eventually(started::get);
  }

  /** Returns the order in which the chains began. One of them has a long tail. */
  private static List<String> runFrame(
      Scheduler scheduler, Tail tail, int longest, boolean urgent) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < CHAINS; i++) {
        String name = "chain " + i;
        TaskBody work = i == longest ? LONG : NOTHING;
        TaskHandle head =
            frame.push(
                name,
                scope -> {
                  log.add(name);
                  if (tail == Tail.CHILD) {
                    scope.push("tail", work);
                  }
                });
        switch (tail) {
          case SUCCESSOR -> frame.after(head).push("tail", work);
          case ON_MAIN -> frame.after(head).on(Queues.MAIN).push("tail", work);
          case LOOP -> Stubs.batches(frame.after(head), "tail", 1, call -> work.run(call.scope()));
          case CHILD -> {}
        }
      }
      if (urgent) {
        log.push(frame.on(Rig.URGENT), "urgent");
      }
    }
    return log.events();
  }

  private static void learns(Scheduler scheduler, Tail tail, int longest) {
    for (int i = 0; i < FRAMES_TO_LEARN; i++) {
      runFrame(scheduler, tail, longest, false);
    }
    assertEquals("chain " + longest, runFrame(scheduler, tail, longest, false).get(0), tail.name());
  }

  @EachScheduler(threads = 2, checks = false)
  void longestChainStartsFirstHoweverItGoesOn(Rig rig) {
    for (Tail tail : Tail.values()) {
      Scheduler scheduler = rig.plain();
      occupyWorker(scheduler);
      learns(scheduler, tail, 1);
    }
  }

  @EachScheduler(threads = 2)
  void closeReturnsBeforeItStartsATaskOfTheNextFrame(Scheduler scheduler) {
    occupyWorker(scheduler);
    learns(scheduler, Tail.SUCCESSOR, 1);
    var log = new Log();
    Frame first = scheduler.beginFrame();
    log.push(first, "first");
    try (Frame second = scheduler.beginFrame()) {
      log.push(second, "second");
      first.close();
      log.is("first");
    }
  }

  @EachScheduler(threads = 2)
  void orderFollowsAChangeOfSceneAndPrioritiesStillComeFirst(Scheduler scheduler) {
    occupyWorker(scheduler);
    learns(scheduler, Tail.SUCCESSOR, 1);
    learns(scheduler, Tail.SUCCESSOR, 2);
    assertEquals(
        List.of("urgent", "chain 2"), runFrame(scheduler, Tail.SUCCESSOR, 2, true).subList(0, 2));
  }
}
