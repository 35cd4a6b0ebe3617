package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.awaiting;
import static weft.contract.Expect.mentions;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.function.Executable;
import weft.DependencyException;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;

/** A cycle of waits fails; a long wait does not. */
class CycleTest {
  @EachScheduler(checks = false)
  void childThatWaitsForItsAncestorFails(Scheduler scheduler) {
    var log = new Log();
    var self = new CompletableFuture<TaskHandle>();
    Frame frame = scheduler.beginFrame();
    self.complete(
        frame.push(
            "elder",
            scope ->
                scope.push("middle", middle -> log.push(middle.after(self.join()), "younger"))));
    log.push(frame, "bystander");
    isCycle(frame::close, "elder", "middle", "younger");
    log.is("bystander");
    scheduler.run(scope -> log.add("usable"));
    log.is("bystander", "usable");
  }

  @EachScheduler(checks = true)
  void fibersThatAwaitEachOtherFail(Scheduler scheduler) {
    var second = new CompletableFuture<TaskHandle>();
    Frame frame = scheduler.beginFrame();
    TaskHandle first = frame.pushFiber("ping", fiber -> fiber.await(second.join()));
    second.complete(frame.pushFiber("pong", fiber -> fiber.await(first)));
    isCycle(() -> frame.await(first), "ping", "pong");
    isCycle(frame::close, "ping", "pong");
  }

  @EachScheduler(threads = 2)
  void cycleThroughAFutureFails(Scheduler scheduler) {
    var gate = new Gate();
    var self = new CompletableFuture<TaskHandle>();
    Frame frame = scheduler.beginFrame();
    TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
    gate.behind(frame).signal(numbers).pushFiber("producer", fiber -> fiber.await(self.join()));
    self.complete(Stubs.read(frame, "consumer", numbers, in -> {}));
    gate.open();
    isCycle(frame::close, "producer", "consumer");
  }

  @EachScheduler(threads = 2, checks = false)
  void uncheckedWaitOfAHolderForTheNextHolderFails(Scheduler scheduler) {
    var table = new Object();
    var next = new CompletableFuture<TaskHandle>();
    Frame frame = scheduler.beginFrame();
    frame.writes(table).pushFiber("keeper", fiber -> fiber.await(next.join()));
    next.complete(frame.writes(table).push("queued", NOTHING));
    isCycle(frame::close, "keeper", "queued");
  }

  @EachScheduler(threads = 2)
  void fiberThatAwaitsItsOwnContinuationOrFrameFails(Scheduler scheduler) {
    isCycle(
        () ->
            scheduler.run(
                scope ->
                    scope.pushFiber(
                        "impatient",
                        fiber -> fiber.await(fiber.continuation().push("sequel", NOTHING)))),
        "impatient",
        "sequel");
    var gate = new Gate();
    Frame frame = scheduler.beginFrame();
    gate.behind(frame).pushFiber("inmate", fiber -> fiber.await(frame));
    frame.submit();
    gate.open();
    isCycle(frame::close, "inmate");
  }

  @EachScheduler(
      threads = {1, 2},
      shuffled = false,
      checks = true)
  void cycleIsFoundWhileTheSchedulerNeverGoesIdle(Scheduler scheduler) {
    var stop = new AtomicBoolean();
    scheduler
        .detached()
        .pushFiber(
            "restless",
            fiber -> {
              while (!stop.get()) {
                fiber.await(fiber.push("busy", NOTHING));
              }
            });
    var self = new CompletableFuture<TaskHandle>();
    Frame frame = scheduler.beginFrame();
    self.complete(frame.push("elder", scope -> scope.after(self.join()).push("younger", NOTHING)));
    isCycle(frame::close, "elder", "younger");
    stop.set(true);
  }

  @EachScheduler(threads = 2, checks = true)
  void longWaitForAWhenAnUndrainedQueueOrARunningBodyIsNoCycle(Scheduler scheduler)
      throws Exception {
    var gate = new Gate();
    var body = new CountDownLatch(2);
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle running = frame.on(Rig.DEDICATED).push("running", awaiting(body));
      TaskHandle all =
          frame.combine(
              running,
              frame.pushFiber("when", fiber -> fiber.await(gate.in(fiber))),
              frame.on(Rig.MANUAL).push("undrained", NOTHING));
      assertFalse(frame.await(all, Duration.ofMillis(500)));
      gate.open();
      body.countDown();
      assertEquals(1, scheduler.queue(Rig.MANUAL).drain());
    }
  }

  private static void isCycle(Executable wait, String... tasks) {
    Throwable cause = assertThrows(TaskFailedException.class, wait).getCause();
    mentions(assertInstanceOf(DependencyException.class, cause), tasks);
  }

  @EachScheduler(checks = false)
  void holderThatAwaitsAConflictingChildThatWaitsForItFails(Scheduler scheduler) {
    var table = new Object();
    var own = new CompletableFuture<TaskHandle>();
    Frame frame = scheduler.beginFrame();
    own.complete(
        frame
            .writes(table)
            .pushFiber(
                "holder",
                fiber ->
                    fiber.await(fiber.after(own.join()).writes(table).push("child", NOTHING))));
    mentions(assertThrows(TaskFailedException.class, frame::close), "holder", "child");
  }

  @EachScheduler(checks = true)
  void holdersThatEachCallTheOthersResourceLocalFail(Scheduler scheduler) {
    Object[] tables = {new Object(), new Object()};
    var gate = new Gate();
    var started = new AtomicInteger();
    Frame frame = scheduler.beginFrame();
    for (int i = 0; i < 2; i++) {
      Object other = tables[1 - i];
      frame
          .writes(tables[i])
          .push(
              "holder" + i,
              scope -> {
                gate.behind(scope).writes(scope.local(other)).push("child", NOTHING);
                if (started.incrementAndGet() == 2) {
                  gate.open();
                }
              });
    }
    mentions(assertThrows(TaskFailedException.class, frame::close), "holder0", "holder1");
  }
}
