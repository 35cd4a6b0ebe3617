package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.awaiting;
import static weft.contract.Expect.cancelled;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import weft.Dependency;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;

/** What may happen below a task that holds a resource, and the way out. */
class HolderTest {
  private final Object held = new Object();
  private final Object other = new Object();
  private final Log log = new Log();

  @EachScheduler
  void conflictingDescendantStartsOnceTheHoldersBodyHasReturned(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .writes(held)
          .pushFiber(
              "holder",
              fiber -> {
                log.push(fiber.reads(held), "below");
                fiber.push("middle", middle -> log.push(middle.writes(held), "below"));
                fiber.yield();
                fiber.runOn(Queues.MAIN, () -> log.add("runOn"));
                fiber.switchTo(Queues.BACKGROUND);
                log.add("body");
              });
      log.push(frame.reads(held), "next");
    }
    log.is("runOn", "body", "below", "below", "next");
  }

  @EachScheduler(threads = {2, 8})
  void childThatDoesNotConflictOverlapsTheHoldersBody(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .reads(held)
          .push(
              "holder",
              scope -> {
                for (Launch launch :
                    List.of(scope, scope.reads(held), scope.writes(scope.local(other)))) {
                  TaskBody meet = awaiting(new CountDownLatch(2));
                  launch.push("child", meet);
                  meet.run(scope);
                }
              });
    }
  }

  @EachScheduler
  void pausedHolderLendsToItsChildren(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .writes(held)
          .pushFiber(
              "holder",
              fiber -> {
                fiber.await(log.push(fiber.writes(held), "awaited"));
                log.add("resumed");
                log.push(fiber.writes(held), "child");
                fiber.awaitChildren();
                log.add("resumed");
              });
      log.push(frame.writes(held), "next");
    }
    log.is("awaited", "resumed", "child", "resumed", "next");
  }

  @EachScheduler
  void holderResumesOnlyOnceItsConflictingChildrenAreFinished(Scheduler scheduler) {
    var wake = new Gate();
    var release = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle holder =
          frame
              .writes(held)
              .pushFiber(
                  "holder",
                  fiber -> {
                    fiber
                        .writes(held)
                        .push(
                            "borrower",
                            scope -> {
                              log.push(release.behind(scope), "borrower");
                              wake.open();
                            });
                    fiber.await(wake.in(fiber));
                    log.add("holder");
                  });
      frame.await(wake.in(frame));
      staysBlocked(frame, holder);
      log.is();
      release.open();
    }
    log.is("borrower", "holder");
  }

  @EachScheduler
  void cancelledHolderTooResumesOnlyOnceItsConflictingChildrenAreFinished(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .writes(held)
          .pushFiber(
              "holder",
              fiber -> {
                fiber
                    .writes(held)
                    .always()
                    .push(
                        "borrower",
                        scope -> {
                          frame.cancel();
                          log.push(scope.on(Queues.MAIN), "borrower");
                        });
                cancelled(fiber::awaitChildren);
                log.add("holder");
              });
    }
    log.is("borrower", "holder");
  }

  @EachScheduler
  void throttledHolderNeverOverlapsItsChildren(Scheduler scheduler) {
    var table = new Guarded();
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .writes(table)
          .pushFiber(
              "holder",
              fiber -> {
                for (int i = 0; i < 30; i++) {
                  fiber.writes(table).push("child", scope -> table.write());
                  fiber.push(
                      "middle",
                      scope -> scope.writes(table).push("grandchild", below -> table.write()));
                  fiber.awaitChildren(3);
                  table.write();
                }
              });
    }
    assertEquals(90, table.writes());
  }

  @EachScheduler
  void belowAHolderAnythingMoreIsRefused(Scheduler scheduler) {
    TaskBody greedy =
        scope -> {
          refused(
              () -> log.push(scope.writes(held), "stronger"), "stronger", "keeper", "continuation");
          refused(
              () -> log.push(scope.reads(other), "another"),
              "another",
              "keeper",
              "continuation",
              "local");
          log.push(scope.reads(held), "same");
        };
    try (Frame frame = scheduler.beginFrame()) {
      frame.reads(held).push("keeper", greedy);
      frame.reads(held).push("keeper", scope -> scope.push("middle", greedy));
      log.push(frame.writes(held).writes(other), "next");
    }
    log.is("same", "same", "next");
  }

  @EachScheduler
  void onlyTheNearestHolderCounts(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .writes(held)
          .writes(other)
          .push(
              "outer",
              outer -> {
                Object outerLocal = outer.local(new Object());
                outer
                    .reads(held)
                    .push(
                        "inner",
                        inner -> {
                          refused(() -> log.push(inner.reads(other), "task"), "inner");
                          refused(() -> log.push(inner.writes(held), "task"), "inner");
                          refused(() -> log.push(inner.reads(outerLocal), "task"), "inner");
                          log.push(inner.reads(held), "allowed");
                        });
              });
    }
    log.is("allowed");
  }

  @EachScheduler
  void localObjectsMayBeDeclaredBelowAHolder(Scheduler scheduler) {
    var mine = new Numbers();
    var deeper = new Guarded();
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .reads(held)
          .push(
              "holder",
              scope -> {
                assertSame(mine, scope.local(mine));
                for (int i = 0; i < 50; i++) {
                  int number = i;
                  scope.writes(mine).push("add", child -> mine.add(number));
                }
                scope.push(
                    "middle",
                    middle -> {
                      middle.local(deeper);
                      for (int i = 0; i < 10; i++) {
                        middle.push(
                            "fork",
                            fork -> fork.writes(deeper).push("leaf", leaf -> deeper.write()));
                      }
                    });
              });
    }
    assertEquals(IntStream.range(0, 50).boxed().toList(), mine.toList());
    assertEquals(10, deeper.writes());
  }

  @EachScheduler(checks = true)
  void holderMayNotWaitForWhatIsOutsideItEvenIfThatIsDone(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle outside = frame.push("outsider", NOTHING);
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      frame.await(frame.combine(outside, numbers));
      frame
          .writes(held)
          .pushFiber(
              "keeper",
              fiber -> {
                refused(() -> fiber.await(outside), "keeper", "outsider", "continuation");
                refused(
                    () -> log.push(fiber.after(outside), "child"),
                    "keeper",
                    "outsider",
                    "continuation");
                refused(() -> Stubs.print(fiber, numbers, log), "Future_Numbers", "continuation");
                refused(() -> fiber.combine(outside, Dependency.DONE));
                refused(() -> fiber.await(fiber.detached().push("far", NOTHING)), "far");
                fiber.pushFiber("below", below -> refused(() -> below.await(outside), "keeper"));
                log.push(fiber.continuation().after(outside), "way out");
              });
    }
    log.is("way out");
  }

  @EachScheduler
  void holderMayWaitForItsOwnAWhenAndWhatItStartedAfter(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle beforeAncestor = frame.push("beforeAncestor", NOTHING);
      Dependency when = gate.in(frame);
      frame
          .after(beforeAncestor)
          .push(
              "ancestor",
              ancestor -> {
                TaskFuture<String> before = Stubs.supply(ancestor, "before", () -> "value");
                ancestor
                    .after(before)
                    .writes(held)
                    .pushFiber(
                        "holder",
                        fiber -> {
                          gate.open();
                          fiber.await(when);
                          fiber.await(before);
                          fiber.await(beforeAncestor);
                          fiber.await(Dependency.DONE);
                          TaskHandle own =
                              log.push(fiber.after(before, beforeAncestor, when), "own");
                          fiber.await(fiber.pushFiber("below", below -> below.await(own)));
                          log.add(before.get());
                        });
              });
    }
    log.is("own", "value");
  }

  @EachScheduler
  void continuationStartsOnceTheTaskIsFinishedAndMayDeclareAnything(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .reads(held)
          .push(
              "holder",
              scope -> {
                log.push(scope.continuation().writes(held).writes(other), "continuation");
                log.push(scope.on(Queues.BACKGROUND), "child");
              });
    }
    log.is("child", "continuation");
  }

  @EachScheduler
  void continuationDelaysNothingButTheFrame(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      Dependency late = gate.in(frame);
      TaskHandle parent =
          frame
              .writes(held)
              .push(
                  "parent",
                  scope ->
                      scope.push(
                          "child",
                          child ->
                              log.push(
                                  child.continuation().after(late).writes(held), "continuation")));
      frame.await(log.push(frame.after(parent).writes(held), "dependent"));
      frame.submit();
      staysBlocked(frame, frame);
      gate.open();
    }
    log.is("dependent", "continuation");
  }

  @EachScheduler
  void continuationsAndNextFramePushesAreScopesOfTheirOwn(Scheduler scheduler) {
    var order = new Numbers();
    scheduler.run(
        scope -> {
          for (int i = 0; i < 20; i++) {
            int number = i;
            scope.nextFrame().writes(order).push("next", task -> order.add(40 + number));
            scope.continuation().writes(order).push("continuation", task -> order.add(20 + number));
            scope.writes(order).push("child", task -> order.add(number));
          }
        });
    assertEquals(IntStream.range(0, 60).boxed().toList(), order.toList());
  }

  @EachScheduler
  void eachDetachedPushIsAScopeOfItsOwn(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle blocked = log.push(frame.detached().after(gate.in(frame)).writes(held), "blocked");
      frame.await(log.push(frame.detached().writes(held), "detached"));
      frame.await(log.push(frame.writes(held), "owned"));
      gate.open();
      frame.await(blocked);
    }
    log.is("detached", "owned", "blocked");
  }
}
