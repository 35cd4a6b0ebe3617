package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.awaiting;
import static weft.contract.Expect.eventually;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.TaskQueue;

/** Which thread runs a task, and in what order. */
class QueueTest {
  private final Log log = new Log();

  @EachScheduler
  void unknownQueueIsRejectedWithTheKnownOnes(Scheduler scheduler) {
    mentions(
        assertThrows(IllegalArgumentException.class, () -> scheduler.queue("gl")),
        "gl",
        Queues.WORK,
        Queues.BACKGROUND,
        Queues.MAIN,
        Rig.SERIAL);
  }

  @EachScheduler(threads = 1, shuffled = false)
  void higherPriorityRunsFirst(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      for (String queue :
          List.of(Queues.WORK, Queues.BACKGROUND, Rig.URGENT, Queues.MAIN, Queues.WORK)) {
        log.push(frame.on(queue), queue);
      }
    }
    log.is(Queues.MAIN, Rig.URGENT, Queues.WORK, Queues.WORK, Queues.BACKGROUND);
  }

  @EachScheduler(threads = 1)
  void childTakesItsParentsQueueIfThatIsParallelElseWork(Scheduler scheduler) {
    for (String queue :
        List.of(Queues.BACKGROUND, Rig.URGENT, Rig.SERIAL, Rig.MANUAL, Queues.MAIN)) {
      boolean parallel = queue.equals(Queues.BACKGROUND) || queue.equals(Rig.URGENT);
      try (Frame frame = scheduler.beginFrame()) {
        frame.on(queue).push("parent", scope -> scope.push("child", NOTHING));
        assertEquals(parallel ? 2 : 1, scheduler.queue(queue).drain(), queue);
        assertEquals(parallel ? 0 : 1, scheduler.queue(Queues.WORK).drain(), queue);
      }
    }
  }

  @EachScheduler
  void serialQueuesRunOneTaskAtATime(Scheduler scheduler) {
    for (String queue : List.of(Rig.SERIAL, Rig.DEDICATED, Queues.MAIN)) {
      var table = new Guarded();
      try (Frame frame = scheduler.beginFrame()) {
        Stubs.batches(
            frame.batch(1),
            "pushers",
            300,
            call -> call.scope().on(queue).push("task", scope -> table.write()));
      }
      assertEquals(300, table.writes());
    }
  }

  @EachScheduler
  void serialQueuesRunTasksInTheOrderTheyBecameReady(Scheduler scheduler) {
    for (String queue : List.of(Rig.SERIAL, Rig.DEDICATED, Queues.MAIN)) {
      var order = new Numbers();
      var gate = new Gate();
      try (Frame frame = scheduler.beginFrame()) {
        gate.behind(frame).on(queue).push("late", scope -> order.add(200));
        for (int i = 0; i < 200; i++) {
          int number = i;
          frame.on(queue).push("task", scope -> order.add(number));
        }
        gate.open();
      }
      assertEquals(IntStream.rangeClosed(0, 200).boxed().toList(), order.toList(), queue);
    }
  }

  @EachScheduler
  void dedicatedQueueHasANamedDaemonThreadAndCannotBeDrained(Scheduler scheduler) {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < 20; i++) {
        frame
            .on(Rig.DEDICATED)
            .push(
                "own",
                scope -> {
                  Thread own = Thread.currentThread();
                  threads.add(own);
                  scope.push("shared", child -> assertNotSame(own, Thread.currentThread()));
                });
      }
    }
    assertEquals(1, threads.size());
    mentions(threads.iterator().next().getName(), Rig.DEDICATED);
    assertTrue(threads.iterator().next().isDaemon());
    refused(scheduler.queue(Rig.DEDICATED)::drain, Rig.DEDICATED);
  }

  @EachScheduler
  void manualQueueRunsOnlyInsideDrainOnAnyThread(Scheduler scheduler) {
    TaskQueue manual = scheduler.queue(Rig.MANUAL);
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle first =
          frame.on(Rig.MANUAL).push("first", scope -> log.add(Thread.currentThread().getName()));
      staysBlocked(frame, log.push(frame.after(first).on(Rig.MANUAL), "second"));
      log.is();
      onAnotherThread(() -> assertEquals(2, manual.drain())).join();
      assertEquals(0, manual.drain());
    }
    log.is("stranger", "second");
  }

  @EachScheduler(threads = 2)
  void twoThreadsThatDrainOneManualQueueTakeTurns(Scheduler scheduler) {
    TaskQueue manual = scheduler.queue(Rig.MANUAL);
    var table = new Guarded();
    var counted = new AtomicInteger();
    for (int i = 0; i < 2000; i++) {
      manual.execute(table::write);
    }
    var other = onAnotherThread(() -> counted.addAndGet(manual.drain()));
    counted.addAndGet(manual.drain());
    other.join();
    assertEquals(2000, counted.get());
    assertEquals(2000, table.writes());
  }

  @EachScheduler
  void mainBelongsToTheFirstThreadThatBeginsRunsOrDrains(Rig rig) {
    List<Consumer<Scheduler>> claims =
        List.of(
            scheduler -> scheduler.beginFrame().close(),
            scheduler -> scheduler.run(NOTHING),
            scheduler -> scheduler.queue(Queues.MAIN).drain());
    for (Consumer<Scheduler> claim : claims) {
      Scheduler scheduler = rig.plain();
      claim.accept(scheduler);
      var pushed = new CompletableFuture<Boolean>();
      var other =
          onAnotherThread(
              () -> {
                try (Frame frame = scheduler.beginFrame()) {
                  staysBlocked(
                      frame,
                      frame
                          .on(Queues.MAIN)
                          .push("main", scope -> log.add(Thread.currentThread().getName())));
                  refused(scheduler.queue(Queues.MAIN)::drain, "owner");
                  pushed.complete(true);
                }
              });
      CompletableFuture.anyOf(pushed, other).join();
      assertEquals(1, scheduler.queue(Queues.MAIN).drain());
      other.join();
    }
    log.is("owner", "owner", "owner");
  }

  @EachScheduler(threads = {2, 8})
  void sleepingOwnerWakesForMain(Scheduler scheduler) {
    Thread owner = Thread.currentThread();
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .on(Rig.DEDICATED)
          .push(
              "late",
              scope -> {
                eventually(() -> owner.getState() != Thread.State.RUNNABLE);
                scope
                    .on(Queues.MAIN)
                    .push("main", main -> log.add(Thread.currentThread().getName()));
              });
    }
    log.is("owner");
  }

  @EachScheduler(threads = 2)
  void waiterTakesBackgroundWorkOfItsOwnFrameOnly(Scheduler scheduler) throws Exception {
    var occupied = new CountDownLatch(1);
    var release = new CountDownLatch(1);
    scheduler
        .detached()
        .push(
            "occupier",
            scope -> {
              occupied.countDown();
              release.await();
            });
    occupied.await();
    try (Frame other = scheduler.beginFrame()) {
      log.push(other.on(Queues.BACKGROUND), "foreign background");
      TaskHandle shared = log.push(other, "foreign work");
      try (Frame frame = scheduler.beginFrame()) {
        frame.await(log.push(frame.after(shared).on(Queues.BACKGROUND), "own background"));
        staysBlocked(frame, new Gate().in(frame));
      }
      log.is("foreign work", "own background");
    } finally {
      release.countDown();
    }
  }

  @EachScheduler(threads = 1)
  void withNoWorkersAWaiterTakesForeignBackgroundWorkLast(Scheduler scheduler) {
    var gate = new Gate();
    scheduler
        .detached()
        .on(Queues.BACKGROUND)
        .push(
            "foreign",
            scope -> {
              log.add("foreign");
              gate.open();
            });
    try (Frame frame = scheduler.beginFrame()) {
      log.push(frame, "own");
    }
    try (Frame frame = scheduler.beginFrame()) {
      log.push(gate.behind(frame), "blocked");
      log.push(frame, "ready");
    }
    log.is("own", "ready", "foreign", "blocked");
  }

  @EachScheduler(threads = 1)
  void drainRunsOneTaskOnASpentBudgetAndNoMore(Scheduler scheduler) {
    for (String name :
        List.of(Queues.WORK, Queues.BACKGROUND, Queues.MAIN, Rig.SERIAL, Rig.MANUAL)) {
      TaskQueue queue = scheduler.queue(name);
      assertEquals(0, queue.drain(Duration.ZERO));
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < 5; i++) {
          frame
              .on(name)
              .push(
                  "slow",
                  scope -> {
                    long start = System.nanoTime();
                    eventually(() -> System.nanoTime() - start > 200_000);
                  });
        }
        assertEquals(1, queue.drain(Duration.ZERO), name);
        assertEquals(1, queue.drain(Duration.ofNanos(100_000)), name);
        assertEquals(3, queue.drain(Duration.ofSeconds(Long.MAX_VALUE)), name);
      }
    }
  }

  @EachScheduler
  void drainWorksInsideATask(Scheduler scheduler) {
    TaskQueue manual = scheduler.queue(Rig.MANUAL);
    try (Frame frame = scheduler.beginFrame()) {
      frame.on(Rig.MANUAL).push("upload", scope -> log.add("nested drain: " + manual.drain()));
      log.push(frame.on(Rig.MANUAL), "second");
      frame.on(Rig.DEDICATED).push("pump", scope -> log.push(scope, "drained: " + manual.drain()));
    }
    log.is("nested drain: 0", "second", "drained: 2");
  }

  @EachScheduler(
      threads = {2, 8},
      shuffled = false)
  void taskThatDrainsItsOwnThreadsWorkLosesAndRepeatsNone(Scheduler scheduler) {
    TaskQueue work = scheduler.queue(Queues.WORK);
    int count = 2000;
    for (int round = 0; round < 10; round++) {
      var runs = new AtomicIntegerArray(count * 2);
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < count; i++) {
          int index = i;
          frame.push(
              "outer",
              scope -> {
                runs.incrementAndGet(index);
                scope.continuation().push("inner", inner -> runs.incrementAndGet(count + index));
                if (index % 50 == 0) {
                  work.drain(Duration.ZERO);
                }
              });
        }
      }
      for (int i = 0; i < runs.length(); i++) {
        assertEquals(1, runs.get(i), "runs of task " + i);
      }
    }
  }

  @EachScheduler
  void onReadyTellsASleepingHostOfEveryPieceOfWork(Rig rig) throws Exception {
    for (String queue : List.of(Queues.MAIN, Rig.MANUAL)) {
      var wake = new Semaphore(0);
      var ran = new AtomicInteger();
      Scheduler scheduler =
          rig.build(builder -> builder.manualQueue(Rig.MANUAL).onReady(queue, wake::release));
      var gate = new Gate();
      try (Frame frame = scheduler.beginFrame()) {
        gate.behind(frame).on(queue).push("blocked", scope -> ran.incrementAndGet());
        frame.await(frame.push("elsewhere", NOTHING));
        assertEquals(0, wake.availablePermits());
        var producer =
            onAnotherThread(
                () -> {
                  for (int i = 0; i < 200; i++) {
                    scheduler.queue(queue).execute(ran::incrementAndGet);
                  }
                  gate.open();
                });
        while (ran.get() < 201) {
          wake.acquire();
          scheduler.queue(queue).drain();
        }
        producer.join();
      }
    }
  }

  @EachScheduler
  void everyQueueIsAnExecutor(Scheduler scheduler) {
    CompletableFuture<String> chain = CompletableFuture.completedFuture("");
    for (String queue :
        List.of(Queues.WORK, Queues.BACKGROUND, Rig.SERIAL, Rig.DEDICATED, Queues.MAIN)) {
      chain = chain.thenApplyAsync(text -> text + queue.charAt(0), scheduler.queue(queue));
    }
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<String> result = frame.when(chain);
      frame.await(result);
      assertEquals("wbjgm", result.get());
    }
  }

  @EachScheduler(threads = 8, checks = false)
  void idleThreadsSleepAndUseNoProcessorTime(Scheduler scheduler, Rig rig) throws Exception {
    try (Frame frame = scheduler.beginFrame()) {
      frame.parallelFor("wake", 10_000, i -> {});
      frame.on(Rig.DEDICATED).push("wake", NOTHING);
    }
    try (Frame open = scheduler.beginFrame()) {
      Set<Thread> threads = rig.liveThreads();
      assertEquals(8, threads.size());
      long before;
      do {
        before = Meters.processorNanos(threads);
        TimeUnit.MILLISECONDS.sleep(250);
      } while (Meters.processorNanos(threads) != before);
      assertTrue(threads.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING));
      assertFalse(open.isDone());
    }
  }

  @EachScheduler(threads = 1)
  void drainsThatNestWithoutEndAreRefusedBeforeTheStackOverflows(Scheduler scheduler) {
    var ran = new AtomicInteger();
    Frame frame = scheduler.beginFrame();
    for (int i = 0; i < 10_000; i++) {
      frame.push(
          "drainer",
          scope -> {
            ran.incrementAndGet();
            scheduler.queue(Queues.WORK).drain(Duration.ZERO);
          });
    }
    mentions(failureOf("drainer", frame::close), "drain", "64");
    assertEquals(10_000, ran.get());
  }

  @EachScheduler(threads = 1)
  void continuationAndDetachedTaskDoNotTakeTheirPushersQueue(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .on(Rig.URGENT)
          .push(
              "pusher",
              scope -> {
                scope.continuation().push("continuation", NOTHING);
                scope.detached().push("detached", NOTHING);
              });
      assertEquals(1, scheduler.queue(Rig.URGENT).drain());
      assertEquals(2, scheduler.queue(Queues.WORK).drain());
    }
  }

  @EachScheduler
  void taskThatDrainsItsOwnSerialQueueFindsNothingReady(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .on(Queues.MAIN)
          .push("first", scope -> assertEquals(0, scheduler.queue(Queues.MAIN).drain()));
      frame.on(Queues.MAIN).push("second", NOTHING);
    }
  }

  @EachScheduler(threads = 1)
  void framesDoNotStarveDetachedWorkThatAnotherThreadMadeReady(Scheduler scheduler) {
    TaskHandle load =
        scheduler
            .detached()
            .pushFiber("load", fiber -> fiber.runOn(Rig.DEDICATED, () -> log.add("uploaded")));
    while (!load.isDone()) {
      scheduler.run(NOTHING);
    }
    log.is("uploaded");
  }

  @EachScheduler(threads = 2)
  void waiterFindsEachBackgroundTaskOfItsOwnAmongForeignOnes(Scheduler scheduler) {
    var busy = new CountDownLatch(2);
    var foreign = new AtomicInteger();
    scheduler.detached().push("blocker", awaiting(busy));
    eventually(() -> busy.getCount() == 1);
    for (int round = 1; round <= 3; round++) {
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < 10; i++) {
          frame
              .detached()
              .on(Queues.BACKGROUND)
              .push("foreign", scope -> foreign.incrementAndGet());
          frame
              .on(Queues.BACKGROUND)
              .push(
                  "own",
                  scope -> {
                    scope.push("child", NOTHING);
                    scheduler.queue(Queues.BACKGROUND).drain(Duration.ZERO);
                  });
        }
      }
    }
    busy.countDown();
    eventually(() -> foreign.get() == 30);
  }

  @EachScheduler(threads = 2)
  void workerTakesNoBackgroundTaskWhileWorkIsReady(Scheduler scheduler) {
    int count = 100_000;
    var ran = new AtomicInteger();
    var pushed = new CountDownLatch(2);
    var ranBefore = new CompletableFuture<Integer>();
    TaskBody tiny = scope -> ran.incrementAndGet();
    try (Frame frame = scheduler.beginFrame()) {
      frame.push("blocker", awaiting(pushed));
      eventually(() -> pushed.getCount() == 1);
      frame.on(Queues.BACKGROUND).push("last", scope -> ranBefore.complete(ran.get()));
      for (int i = 0; i < count; i++) {
        frame.push("tiny", tiny);
      }
      pushed.countDown();
      assertEquals(count, ranBefore.join());
    }
  }
}
