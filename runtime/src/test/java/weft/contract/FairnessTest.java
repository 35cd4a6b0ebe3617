package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.cancelled;
import static weft.contract.Expect.eventually;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import weft.Dependency;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskHandle;
import weft.spi.Push;
import weft.spi.TaskType;

/** Later work does not keep a task from its resources or its thread for ever. */
class FairnessTest {
  private final Log log = new Log();
  private final Object map = new Object();

  /** A detached reader that holds its resource, and no thread, until it is let go. */
  private static final class Reader {
    final Gate gate = new Gate();
    final CompletableFuture<Boolean> started = new CompletableFuture<>();

    Reader(Launch launch, Object resource) {
      launch
          .reads(resource)
          .push(
              "reader",
              scope -> {
                gate.behind(scope).push("end", NOTHING);
                started.complete(true);
              });
    }

    static Reader inside(Frame frame, Object resource) {
      var reader = new Reader(frame.detached(), resource);
      frame.await(frame.when(reader.started));
      return reader;
    }
  }

  private static boolean isInLine(Scheduler scheduler, String task) {
    return scheduler
        .describe()
        .lines()
        .anyMatch(
            line -> line.startsWith("  " + task + " [") && line.contains("waits for a resource"));
  }

  /** Lets this thread run what is ready, until something holds. */
  private static void helpUntil(Frame frame, BooleanSupplier state) {
    Dependency never = new Gate().in(frame);
    while (!state.getAsBoolean()) {
      frame.await(never, Duration.ofNanos(200_000));
    }
  }

  @EachScheduler
  void laterReaderGoesBehindAWriterThatWaitsOnAnyQueueThatIsBeingRun(Scheduler scheduler) {
    for (String queue : List.of(Queues.WORK, Rig.URGENT, Queues.MAIN, Rig.SERIAL, Rig.DEDICATED)) {
      var order = new Log();
      try (Frame frame = scheduler.beginFrame()) {
        Reader first = Reader.inside(frame, map);
        order.push(frame.on(queue).writes(map), "writer");
        helpUntil(frame, () -> isInLine(scheduler, "writer"));
        TaskHandle later = order.push(frame.detached().reads(map), "later");
        helpUntil(frame, () -> isInLine(scheduler, "later") || later.isDone());
        frame.on(Queues.MAIN).push("let go", scope -> first.gate.open());
        frame.await(later);
      }
      assertEquals(List.of("writer", "later"), order.events(), queue);
    }
  }

  @EachScheduler
  void writerOfSeveralResourcesKeepsLaterReadersFromAllOfThem(Scheduler scheduler) {
    Object other = new Object();
    try (Frame frame = scheduler.beginFrame()) {
      Reader first = Reader.inside(frame, map);
      log.push(frame.writes(other).writes(map), "writer");
      helpUntil(frame, () -> isInLine(scheduler, "writer"));
      TaskHandle later = log.push(frame.detached().reads(other), "later");
      helpUntil(frame, () -> isInLine(scheduler, "later") || later.isDone());
      first.gate.open();
      frame.await(later);
    }
    log.is("writer", "later");
  }

  @EachScheduler
  void writerInTheBackgroundIsOvertakenOnceAtMost(Scheduler scheduler) {
    assertTrue(timesOvertaken(scheduler, Queues.BACKGROUND) <= 1);
  }

  @EachScheduler(
      threads = {1, 2},
      shuffled = false)
  void writerOnASerialQueueThatIsNeverIdleIsOvertakenOnceAtMost(Scheduler scheduler) {
    var over = new AtomicBoolean();
    var stopped = new CompletableFuture<Boolean>();
    repost(scheduler.detached(), Rig.SERIAL, () -> !(over.get() && stopped.complete(true)));
    assertTrue(timesOvertaken(scheduler, Rig.SERIAL) <= 1);
    over.set(true);
    scheduler.run(scope -> scope.after(scope.when(stopped)).push("stopped", NOTHING));
  }

  /** Keeps a stream of readers going, each of which asks before the last one ends. */
  private int timesOvertaken(Scheduler scheduler, String queue) {
    int overtaken = -1;
    try (Frame frame = scheduler.beginFrame()) {
      Reader last = Reader.inside(frame, map);
      TaskHandle writer = log.push(frame.on(queue).writes(map), "writer");
      for (; log.events().isEmpty() && overtaken < 10; overtaken++) {
        helpUntil(frame, () -> isInLine(scheduler, "writer"));
        var next = new Reader(frame.detached(), map);
        helpUntil(frame, () -> isInLine(scheduler, "reader") || next.started.isDone());
        last.gate.open();
        frame.await(frame.when(next.started));
        last = next;
      }
      last.gate.open();
      frame.await(writer);
    }
    return overtaken;
  }

  private static void repost(Launch detached, String queue, BooleanSupplier goOn) {
    detached
        .on(queue)
        .push(
            "repost",
            scope -> {
              if (goOn.getAsBoolean()) {
                repost(scope.detached(), queue, goOn);
              }
            });
  }

  @EachScheduler
  void writerOnAQueueThatNobodyRunsHoldsNoReaderUp(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      Reader first = Reader.inside(frame, map);
      log.push(frame.on(Rig.MANUAL).writes(map), "writer");
      scheduler.queue(Rig.MANUAL).drain();
      TaskHandle later = log.push(frame.detached().reads(map), "later");
      first.gate.open();
      frame.await(later);
      helpUntil(frame, () -> scheduler.queue(Rig.MANUAL).drain() > 0 || log.events().size() == 2);
    }
    log.is("later", "writer");
  }

  @EachScheduler
  void frameDoesNotWaitBehindADetachedWriterThatADetachedReaderHoldsUp(Scheduler scheduler) {
    Object other = new Object();
    Reader search;
    TaskHandle writer;
    try (Frame frame = scheduler.beginFrame()) {
      search = Reader.inside(frame, map);
      writer = log.push(frame.detached().on(Queues.MAIN).writes(other).writes(map), "writer");
      helpUntil(frame, () -> isInLine(scheduler, "writer"));
      TaskHandle reader = log.push(frame.on(Queues.MAIN).reads(map), "reader");
      log.push(frame.after(reader).reads(other), "other reader");
    }
    try (Frame frame = scheduler.beginFrame()) {
      search.gate.open();
      frame.await(writer);
    }
    log.is("reader", "other reader", "writer");
  }

  /** Pushes a task to MAIN, and has it find its resources taken. */
  private TaskHandle lineUp(Scheduler scheduler, Launch launch, String name) {
    TaskHandle task = log.push(launch.on(Queues.MAIN), name);
    scheduler.queue(Queues.MAIN).drain();
    assertTrue(isInLine(scheduler, name), scheduler::describe);
    return task;
  }

  @EachScheduler
  void frameDoesNotWaitBehindADetachedTaskThatIsBehindAStalledOne(Scheduler scheduler) {
    Object other = new Object();
    try (Frame frame = scheduler.beginFrame()) {
      Reader search = Reader.inside(frame, map);
      lineUp(scheduler, frame.detached().writes(map).writes(other), "first");
      TaskHandle second = lineUp(scheduler, frame.detached().writes(other), "second");
      frame.await(log.push(frame.reads(other), "reader"));
      // While this thread waits: only then do tasks on MAIN keep their places.
      frame.on(Queues.MAIN).push("let go", scope -> search.gate.open());
      frame.await(second);
    }
    log.is("reader", "first", "second");
  }

  @EachScheduler
  void frameGoesOnOnceTheWriterAheadOfItIsStalled(Scheduler scheduler) {
    Object other = new Object();
    var holding = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      frame.on(Queues.MAIN).writes(map).push("dig", in -> holding.behind(in).push("end", NOTHING));
      scheduler.queue(Queues.MAIN).drain();
      var search = new Reader(frame.detached().on(Rig.SERIAL), map);
      helpUntil(frame, () -> isInLine(scheduler, "reader"));
      TaskHandle writer = lineUp(scheduler, frame.detached().writes(map).writes(other), "writer");
      TaskHandle draw = lineUp(scheduler, frame.reads(other), "draw");
      holding.open();
      frame.await(draw);
      search.gate.open();
      frame.await(writer);
    }
    log.is("draw", "writer");
  }

  @EachScheduler
  void stalledWriterTakesNoReservationFromAFramesWriter(Scheduler scheduler) {
    Object other = new Object();
    Object third = new Object();
    try (Frame frame = scheduler.beginFrame()) {
      Reader search = Reader.inside(frame, map);
      Reader brief = Reader.inside(frame, third);
      TaskHandle stalled = lineUp(scheduler, frame.detached().writes(map).writes(other), "stalled");
      lineUp(scheduler, frame.writes(third).writes(other), "writer");
      // A child, which push order does not put behind the writer.
      TaskHandle parent =
          frame.on(Queues.MAIN).push("parent", scope -> log.push(scope.reads(other), "later"));
      helpUntil(frame, () -> isInLine(scheduler, "later") || parent.isDone());
      frame.on(Queues.MAIN).push("let go", scope -> brief.gate.open());
      frame.await(parent);
      search.gate.open();
      frame.await(stalled);
    }
    log.is("writer", "later", "stalled");
  }

  @EachScheduler
  void frameGoesBehindADetachedWriterThatOnlyAFrameHoldsUp(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      var first = new Reader(frame.on(Queues.WORK), map);
      frame.await(frame.when(first.started));
      log.push(frame.detached().on(Queues.MAIN).writes(map), "writer");
      helpUntil(frame, () -> isInLine(scheduler, "writer"));
      TaskHandle later = log.push(frame.reads(map), "later");
      helpUntil(frame, () -> isInLine(scheduler, "later") || later.isDone());
      frame.on(Queues.MAIN).push("let go", scope -> first.gate.open());
    }
    log.is("writer", "later");
  }

  @EachScheduler
  void taskBelowAReaderDoesNotGoBehindAWriterThatWaitsForThatReader(Scheduler scheduler) {
    var gate = new Gate();
    var started = new CompletableFuture<Boolean>();
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .detached()
          .reads(map)
          .push(
              "holder",
              scope -> {
                log.push(gate.behind(scope).reads(map), "child");
                started.complete(true);
              });
      frame.await(frame.when(started));
      log.push(frame.writes(map), "writer");
      helpUntil(frame, () -> isInLine(scheduler, "writer"));
      gate.open();
    }
    log.is("child", "writer");
  }

  @EachScheduler(threads = 2)
  void detachedWriterWaitsForAFramesTaskThatRunsWithNoLocks(Scheduler scheduler) throws Exception {
    var inside = new CountDownLatch(1);
    var leave = new CountDownLatch(1);
    TaskType plain =
        Stubs.type(
            "plain",
            1,
            0,
            call -> {
              inside.countDown();
              leave.await();
              log.add("plain");
            });
    try (Frame frame = scheduler.beginFrame()) {
      Push.task(frame, plain).readResource(map).submit();
      inside.await();
      TaskHandle writer = log.push(frame.detached().on(Queues.MAIN).writes(map), "writer");
      scheduler.queue(Queues.MAIN).drain();
      leave.countDown();
      frame.await(writer);
    }
    log.is("plain", "writer");
  }

  @EachScheduler
  void framesTasksWithNoScopeNeverOverlapOutsiders(Scheduler scheduler) {
    Guarded[] all = Stream.generate(Guarded::new).limit(3).toArray(Guarded[]::new);
    TaskType update =
        Stubs.type(
            "update",
            2,
            0,
            call -> {
              call.<Guarded>reference(0).write();
              call.<Guarded>reference(1).read();
            });
    for (int round = 0; round < 300; round++) {
      try (Frame frame = scheduler.beginFrame()) {
        Dependency outsider = Dependency.DONE;
        for (int i = 0; i < 12; i++) {
          boolean outside = i == round % 12;
          TaskHandle task =
              Push.task(outside ? frame.detached() : frame, update)
                  .writeResource(all[i % 3])
                  .readResource(all[(i + 1) % 3])
                  .submit();
          outsider = outside ? task : outsider;
        }
        frame.await(outsider);
      }
    }
    assertEquals(3600, Stream.of(all).mapToInt(Guarded::writes).sum());
  }

  @EachScheduler
  void taskThatRepostsItselfLetsTheFramesTasksRun(Scheduler scheduler) {
    for (String queue : List.of(Queues.MAIN, Rig.SERIAL, Queues.WORK)) {
      var ran = new AtomicBoolean();
      try (Frame frame = scheduler.beginFrame()) {
        repost(scheduler.detached(), queue, () -> !ran.get());
        frame.push("work", scope -> ran.set(true));
      }
      assertTrue(ran.get(), queue);
    }
  }

  @EachScheduler(threads = 1, shuffled = false)
  void queuesOfOnePriorityTakeTurns(Rig rig) {
    for (int priority : new int[] {1, 0, -2}) {
      Scheduler scheduler =
          rig.build(builder -> builder.parallelQueue("a", priority).parallelQueue("b", priority));
      var order = new Log();
      try (Frame frame = scheduler.beginFrame()) {
        for (String queue : List.of("a", "a", "a", "b", "b", "b")) {
          order.push(frame.on(queue), queue);
        }
      }
      assertEquals(List.of("a", "b", "a", "b", "a", "b"), order.events(), "priority " + priority);
    }
  }

  @EachScheduler(threads = {2, 8})
  void waitingThreadLeavesDetachedWorkToTheWorkers(Scheduler scheduler) {
    for (String queue : List.of(Queues.WORK, Rig.URGENT, Rig.SERIAL, Queues.BACKGROUND)) {
      for (int i = 0; i < 20; i++) {
        var ranOn = new CompletableFuture<Thread>();
        try (Frame frame = scheduler.beginFrame()) {
          frame.detached().on(queue).push("save", scope -> ranOn.complete(Thread.currentThread()));
          frame.push("step", NOTHING);
        }
        assertNotSame(Thread.currentThread(), ranOn.join(), queue);
      }
    }
  }

  /** The only worker is blocked, so the frame ends only if its thread runs what it waits for. */
  private void endsWithNoWorker(Scheduler scheduler, Consumer<Frame> pushes) throws Exception {
    var both = new CountDownLatch(2);
    scheduler.detached().on(Queues.BACKGROUND).push("bake", Bodies.awaiting(both));
    eventually(() -> both.getCount() == 1);
    log.push(scheduler.detached().on(Queues.BACKGROUND), "unrelated");
    try (Frame frame = scheduler.beginFrame()) {
      pushes.accept(frame);
    } finally {
      List<String> ran = log.events();
      both.countDown();
      assertEquals(List.of("tile", "draw"), ran);
    }
  }

  private static Launch background(Scope scope) {
    return scope.detached().on(Queues.BACKGROUND);
  }

  @EachScheduler(threads = 2)
  void frameRunsTheBackgroundWorkAtTheFarEndOfAChain(Scheduler scheduler) throws Exception {
    endsWithNoWorker(
        scheduler,
        frame -> {
          Dependency last = log.push(background(frame), "tile");
          for (int i = 0; i < 20; i++) {
            last = background(frame).after(last).push("link", NOTHING);
          }
          log.push(frame.after(last), "draw");
        });
  }

  @EachScheduler(threads = 2)
  void frameRunsTheBackgroundWorkThatItsFiberAwaits(Scheduler scheduler) throws Exception {
    endsWithNoWorker(
        scheduler,
        frame ->
            frame.pushFiber(
                "fiber",
                fiber -> {
                  fiber.await(
                      background(fiber)
                          .pushFiber(
                              "inner", inner -> inner.await(log.push(background(inner), "tile"))));
                  log.add("draw");
                }));
  }

  /** Starts detached work that holds the map until a background task has run. */
  private void holdInTheBackground(Scheduler scheduler, Frame frame) {
    frame
        .detached()
        .on(Queues.MAIN)
        .writes(map)
        .push("holder", scope -> log.push(scope.on(Queues.BACKGROUND), "tile"));
    scheduler.queue(Queues.MAIN).drain();
  }

  @EachScheduler(threads = 2)
  void frameRunsTheBackgroundWorkThatHoldsItsResource(Scheduler scheduler) throws Exception {
    endsWithNoWorker(
        scheduler,
        frame -> {
          holdInTheBackground(scheduler, frame);
          log.push(frame.reads(map), "draw");
        });
  }

  @EachScheduler(threads = 2)
  void frameStillRunsTheHolderWhenTheTaskAheadOfItIsCancelled(Scheduler scheduler)
      throws Exception {
    endsWithNoWorker(
        scheduler,
        frame -> {
          holdInTheBackground(scheduler, frame);
          TaskHandle ahead = frame.detached().on(Queues.MAIN).writes(map).push("ahead", NOTHING);
          scheduler.queue(Queues.MAIN).drain();
          log.push(frame.on(Queues.MAIN).writes(map), "draw");
          scheduler.queue(Queues.MAIN).drain();
          ahead.cancel();
          cancelled(() -> frame.await(ahead));
        });
  }

  @EachScheduler(threads = 2)
  void workerTakesTheBackgroundWorkThatAFrameWaitsForFirst(Scheduler scheduler) {
    var both = new CountDownLatch(2);
    scheduler.detached().push("bake", Bodies.awaiting(both));
    eventually(() -> both.getCount() == 1);
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle unrelated = log.push(background(frame), "unrelated");
      frame.after(log.push(background(frame), "tile")).push("draw", NOTHING);
      both.countDown();
      eventually(unrelated::isDone);
    }
    log.is("tile", "unrelated");
  }
}
