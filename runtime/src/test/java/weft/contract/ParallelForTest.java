package weft.contract;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Call;
import weft.spi.Push;
import weft.spi.TaskType;

/** Indices, batches and their scopes. */
class ParallelForTest {
  @EachScheduler
  void eachIndexIsVisitedOnce(Scheduler scheduler) {
    for (int count : new int[] {0, 1, 2, 63, 10_007}) {
      for (int batch : new int[] {0, 1, 7, Integer.MAX_VALUE}) {
        int[] visits = new int[count];
        try (Frame frame = scheduler.beginFrame()) {
          TaskHandle loop = frame.batch(batch).parallelFor("visit", count, i -> visits[i]++);
          frame
              .after(loop)
              .push("check", scope -> assertTrue(Arrays.stream(visits).allMatch(n -> n == 1)));
        }
      }
    }
  }

  @EachScheduler
  void fixedBatchStartsAtAMultipleOfItsSize(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      Stubs.batches(
          frame.batch(30), "ranges", 100, call -> log.add(call.start() + ".." + call.end()));
    }
    log.isInAnyOrder("0..30", "30..60", "60..90", "90..100");
  }

  @EachScheduler
  void launchOverridesTheBatchAndQueueOfTheTask(Scheduler scheduler) {
    var log = new Log();
    var type =
        new TaskType("declared", 0, TaskType.LOOP, Rig.MANUAL, 4) {
          @Override
          public void run(Call call) {
            log.add(call.start() + ".." + call.end());
          }
        };
    try (Frame frame = scheduler.beginFrame()) {
      staysBlocked(frame, Push.task(frame, type).count(6).submit());
      frame.await(Push.task(frame.on(Queues.WORK).batch(5), type).count(6).submit());
      log.isInAnyOrder("0..5", "5..6");
      assertTrue(scheduler.queue(Rig.MANUAL).drain() > 0);
    }
    log.isInAnyOrder("0..5", "5..6", "0..4", "4..6");
  }

  @EachScheduler(threads = {2, 8})
  void batchesRunOnAllThreadsAndShareWhatTheTaskDeclares(Scheduler scheduler, Rig rig) {
    var all = new CountDownLatch(rig.threads());
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .writes(new Object())
          .batch(1)
          .parallelFor(
              "meet",
              rig.threads(),
              i -> {
                all.countDown();
                all.await();
              });
    }
  }

  @EachScheduler(threads = 2)
  void adaptiveLoopSplitsForAnIdleThread(Scheduler scheduler) {
    Set<Thread> seen = ConcurrentHashMap.newKeySet();
    try (Frame frame = scheduler.beginFrame()) {
      frame.parallelFor(
          "long",
          100_000,
          i -> {
            seen.add(Thread.currentThread());
            if (seen.size() < 2) {
              LockSupport.parkNanos(1_000_000);
            }
          });
    }
    assertEquals(2, seen.size());
  }

  @EachScheduler
  void eachBatchHasAScopeWhoseChildrenDelayTheLoop(Scheduler scheduler) {
    var sum = new AtomicInteger();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle loop =
          Stubs.batches(
              frame.batch(1),
              "outer",
              20,
              call -> {
                TaskFuture<Numbers> own = FutureOf.numbers(call.scope());
                Stubs.mergeIndices(call.scope(), own, call.start());
                Stubs.read(call.scope(), "sum", own, numbers -> sum.addAndGet(numbers.size()));
              });
      frame.await(loop);
      assertEquals(190, sum.get());
    }
  }

  @EachScheduler
  void childrenOfDifferentBatchesDoNotOverlapOnAResource(Scheduler scheduler) {
    var table = new Guarded();
    try (Frame frame = scheduler.beginFrame()) {
      Stubs.batches(
          frame.batch(1),
          "free",
          50,
          call -> call.scope().writes(table).push("child", scope -> table.write()));
      Stubs.batches(
          frame.batch(1).writes(table),
          "holder",
          50,
          call -> call.scope().writes(table).push("child", scope -> table.write()));
    }
    assertEquals(100, table.writes());
  }

  @EachScheduler
  void countIsReadWhenTheTaskStarts(Scheduler scheduler) {
    var visited = new AtomicInteger();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Stubs.mergeIndices(frame, numbers, 77);
      Push.task(frame, counted(call -> call.<Numbers>payload(0).size(), visited))
          .readFuture(numbers, Numbers.TYPE)
          .submit();
    }
    assertEquals(77, visited.get());
  }

  @EachScheduler
  void countThatIsNegativeOrThrowsFailsTheTask(Scheduler scheduler) {
    var visited = new AtomicInteger();
    for (Function<Call, Integer> count :
        List.<Function<Call, Integer>>of(call -> -1, call -> Integer.parseInt("many"))) {
      Frame frame = scheduler.beginFrame();
      Push.task(frame, counted(count, visited)).argument(0).submit();
      assertInstanceOf(
          IllegalArgumentException.class, failureOf("counted", frame::close).getCause());
    }
    assertEquals(0, visited.get());
  }

  private static TaskType counted(Function<Call, Integer> count, AtomicInteger visited) {
    return new TaskType("counted", 1, TaskType.LOOP, "", 0) {
      @Override
      public int count(Call call) {
        return count.apply(call);
      }

      @Override
      public void run(Call call) {
        visited.addAndGet(call.end() - call.start());
      }
    };
  }

  @EachScheduler
  void loopFailsOnceWithItsLowestBatchAndTheOthersRun(Scheduler scheduler) {
    var ran = new AtomicInteger();
    Frame frame = scheduler.beginFrame();
    frame
        .batch(1)
        .parallelFor(
            "loop",
            100,
            i -> {
              ran.incrementAndGet();
              if (i % 10 == 7) {
                throw new IOException("index " + i);
              }
            });
    TaskFailedException failure = failureOf("loop", frame::close);
    mentions(failure, "index 7");
    assertEquals("index 7", requireNonNull(failure.getCause()).getMessage());
    assertEquals(0, failure.getSuppressed().length);
    assertEquals(100, ran.get());
  }

  @EachScheduler
  void loopOnASerialQueueRunsOneBatchAtATime(Scheduler scheduler) {
    for (String queue : List.of(Rig.SERIAL, Rig.DEDICATED, Queues.MAIN)) {
      var table = new Guarded();
      try (Frame frame = scheduler.beginFrame()) {
        frame.on(queue).batch(1).parallelFor("loop", 200, i -> table.write());
      }
      assertEquals(200, table.writes());
    }
  }

  @EachScheduler
  void scratchIsEmptyAndBelongsToOneCall(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      Stubs.batches(
          frame.batch(1),
          "scratch",
          500,
          call -> {
            Numbers first = call.scratch(Numbers.TYPE);
            Numbers second = call.scratch(Numbers.TYPE);
            assertNotSame(first, second);
            first.add(call.start());
            second.add(-1);
            Thread.onSpinWait();
            assertEquals(List.of(call.start()), first.toList());
            assertEquals(1, second.size());
          });
    }
  }

  @EachScheduler
  void scratchStaysWithAFiberWhileItIsPaused(Scheduler scheduler) {
    TaskType type =
        Stubs.type(
            "keeper",
            1,
            TaskType.FIBER,
            call -> {
              Numbers scratch = call.scratch(Numbers.TYPE);
              scratch.add(call.intAt(0));
              call.fiber().yield();
              call.fiber().runOn(Queues.MAIN, () -> {});
              assertEquals(List.of(call.intAt(0)), scratch.toList());
            });
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < 10; i++) {
        Push.task(frame, type).argument(i).submit();
      }
    }
  }
}
