package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.awaiting;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.refused;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import weft.Dependency;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;

/** What the builder's options do, and which it rejects. */
class BuilderTest {
  @EachScheduler(threads = 2, checks = true)
  void defaultIsOneThreadForEachProcessor(Rig rig) {
    assertEquals(
        Runtime.getRuntime().availableProcessors(), rig.adopt(Scheduler::create).threads());
  }

  @EachScheduler(threads = 2, checks = true)
  void checksFollowAssertionsByDefault(Rig rig) {
    assertTrue(Scheduler.class.desiredAssertionStatus(), "run the tests with -ea");
    try (Frame frame = rig.adopt(Scheduler::create).beginFrame()) {
      Launch once = frame.after(Dependency.DONE);
      once.push("first", NOTHING);
      refused(() -> once.push("second", NOTHING));
    }
  }

  @EachScheduler(threads = 1)
  void oneThreadStartsNone(Rig rig) {
    Scheduler scheduler = rig.plain();
    Thread owner = Thread.currentThread();
    try (Frame frame = scheduler.beginFrame()) {
      frame.parallelFor("wide", 100, i -> assertSame(owner, Thread.currentThread()));
      frame.on(Queues.BACKGROUND).push("slow", scope -> assertSame(owner, Thread.currentThread()));
    }
    assertEquals(1, scheduler.threads());
    assertEquals(Set.of(), rig.liveThreads());
  }

  @EachScheduler(threads = {2, 8})
  void threadCountIncludesTheCallerAndWorkersAreNamedDaemons(Rig rig) {
    Scheduler scheduler = rig.plain();
    var all = new CountDownLatch(rig.threads());
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < rig.threads(); i++) {
        frame.push("meet", awaiting(all));
      }
    }
    Set<Thread> workers = rig.liveThreads();
    assertEquals(rig.threads(), scheduler.threads());
    assertEquals(rig.threads() - 1, workers.stream().map(Thread::getName).distinct().count());
    assertTrue(workers.stream().allMatch(Thread::isDaemon));
  }

  @EachScheduler(threads = 1, shuffled = false)
  void shuffleRepeatsItsOrderForASeedAndVariesItBetweenSeeds(Rig rig) {
    Set<List<String>> orders = new HashSet<>();
    for (long seed = 0; seed < 100; seed++) {
      List<String> order = shuffledOrder(rig, seed);
      assertEquals(order, shuffledOrder(rig, seed));
      orders.add(order);
    }
    assertEquals(6, orders.size(), "all orders of three tasks");
  }

  private static List<String> shuffledOrder(Rig rig, long seed) {
    var log = new Log();
    try (Frame frame = rig.build(builder -> builder.shuffle(seed)).beginFrame()) {
      log.push(frame, "a");
      log.push(frame, "b");
      log.push(frame, "c");
    }
    return log.events();
  }

  @EachScheduler(threads = 8)
  void shuffledSchedulerStaysAtOneThread(Rig rig) {
    Scheduler scheduler = rig.build(builder -> builder.shuffle(1));
    scheduler.setThreads(4);
    assertEquals(1, scheduler.threads());
    assertEquals(Set.of(), rig.liveThreads());
  }

  @Test
  void countsBelowOneAreRejected() {
    mentions(rejected(builder -> builder.threads(0)), "0");
    mentions(rejected(builder -> builder.threads(-3)), "-3");
    mentions(rejected(builder -> builder.maxTasksPerFrame(0)), "0");
  }

  @Test
  void queueNameIsTakenOnce() {
    mentions(rejected(builder -> builder.serialQueue("audio").manualQueue("audio")), "audio");
    mentions(rejected(builder -> builder.dedicatedQueue(Queues.MAIN)), Queues.MAIN);
    mentions(rejected(builder -> builder.parallelQueue(Queues.WORK, 1)), Queues.WORK);
  }

  @Test
  void onReadyIsForMainAndManualQueuesOnly() {
    mentions(rejected(builder -> builder.onReady(Queues.WORK, () -> {})), Queues.WORK);
    mentions(rejected(builder -> builder.onReady("nowhere", () -> {})), "nowhere");
  }

  private static IllegalArgumentException rejected(UnaryOperator<Scheduler.Builder> options) {
    return assertThrows(
        IllegalArgumentException.class, () -> options.apply(Scheduler.builder()).build().close());
  }
}
