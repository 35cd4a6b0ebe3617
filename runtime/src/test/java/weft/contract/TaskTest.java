package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.eventually;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import weft.Dependency;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Push;
import weft.spi.TaskType;

/** When a task starts and is finished, and who may push one. */
class TaskTest {
  @EachScheduler
  void eachTaskRunsOnce(Scheduler scheduler) {
    int[] runs = new int[3000];
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < runs.length; i += 2) {
        int index = i;
        frame.push(
            "parent",
            scope -> {
              runs[index]++;
              scope.push("child", child -> runs[index + 1]++);
            });
      }
    }
    assertTrue(Arrays.stream(runs).allMatch(count -> count == 1));
  }

  @EachScheduler(threads = {2, 8})
  void taskStartsWhileItsOwnerBlocksOutsideWeft(Scheduler scheduler) throws Exception {
    try (Frame frame = scheduler.beginFrame()) {
      Dependency last = Dependency.DONE;
      for (int i = 0; i < 50; i++) {
        var ran = new CountDownLatch(1);
        last = frame.after(last).push("task", scope -> ran.countDown());
        ran.await();
      }
    }
  }

  @EachScheduler(threads = {2, 8})
  void childStartsWhileItsParentBlocksOutsideWeft(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame.push(
          "parent",
          scope -> {
            for (int i = 0; i < 50; i++) {
              var ran = new CountDownLatch(1);
              scope.push("child", child -> ran.countDown());
              ran.await();
            }
          });
    }
  }

  @EachScheduler(threads = {2, 8})
  void sleepingWorkerWakesForAPush(Rig rig) throws Exception {
    try (Frame frame = rig.plain().beginFrame()) {
      for (int i = 0; i < 3; i++) {
        eventually(
            () ->
                rig.liveThreads().stream()
                    .allMatch(thread -> thread.getState() == Thread.State.WAITING));
        var ran = new CountDownLatch(1);
        frame.push("task", scope -> ran.countDown());
        ran.await();
      }
    }
  }

  @EachScheduler
  void taskNeverRunsInsideItsPush(Scheduler scheduler) {
    ThreadLocal<Boolean> pushing = ThreadLocal.withInitial(() -> false);
    TaskBody pushMany =
        scope -> {
          pushing.set(true);
          for (int i = 0; i < 5000; i++) {
            scope.push("task", child -> assertFalse(pushing.get()));
          }
          scope.on(Queues.MAIN).push("main", child -> assertFalse(pushing.get()));
          scope.parallelFor("one", 1, i -> assertFalse(pushing.get()));
          pushing.set(false);
        };
    try (Frame frame = scheduler.beginFrame()) {
      frame.push("parent", pushMany);
      frame.pushFiber("fiber", pushMany::run);
    }
    scheduler.run(pushMany);
  }

  @EachScheduler
  void taskIsFinishedOnlyWhenItsDescendantsAre(Scheduler scheduler) {
    var log = new Log();
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle parent =
          frame.push(
              "parent",
              scope -> scope.push("child", child -> log.push(gate.behind(child), "grandchild")));
      log.push(frame.after(parent), "dependent");
      staysBlocked(frame, parent);
      assertFalse(parent.isDone());
      gate.open();
      frame.await(parent);
      assertTrue(parent.isDone());
    }
    log.is("grandchild", "dependent");
  }

  @EachScheduler
  void pusherAndDependenciesHappenBeforeTheBody(Scheduler scheduler) {
    int[] plain = new int[2001];
    try (Frame frame = scheduler.beginFrame()) {
      Dependency last = Dependency.DONE;
      for (int i = 1; i < plain.length; i++) {
        int index = i;
        plain[index] = 1;
        last = frame.after(last).push("add", scope -> plain[index] += plain[index - 1]);
      }
    }
    assertEquals(2000, plain[2000]);
  }

  @EachScheduler
  void everyOverloadOfAfterAndCombineWaitsForEachDependency(Scheduler scheduler) {
    Dependency done = Dependency.DONE;
    var gate = new Gate();
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      Dependency late = gate.in(frame);
      List<TaskHandle> handles =
          List.of(
              log.push(frame.after(late), "task"),
              log.push(frame.after(late, done), "task"),
              log.push(frame.after(done, late), "task"),
              log.push(frame.after(late, late, done), "task"),
              log.push(frame.after(done, late, done), "task"),
              log.push(frame.after(done, done, late), "task"),
              log.push(frame.after(new Dependency[] {done, done, done, late}), "task"),
              log.push(frame.after(List.of(done, late)), "task"),
              log.push(frame.after(late).after(done), "task"),
              frame.combine(late),
              frame.combine(late, done),
              frame.combine(done, late),
              frame.combine(done, done, late),
              frame.combine(new Dependency[] {done, done, done, late}),
              frame.combine(Set.of(done, late)));
      staysBlocked(frame, frame.combine(handles));
      assertTrue(handles.stream().noneMatch(Dependency::isDone));
      log.is();
      gate.open();
      frame.await(frame.combine(handles));
      assertTrue(handles.stream().allMatch(Dependency::isDone));
    }
    assertEquals(9, log.events().size());
  }

  @EachScheduler
  void noDependencyHoldsNothingBack(Scheduler scheduler) {
    var log = new Log();
    assertTrue(Dependency.DONE.isDone());
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(Dependency.DONE);
      frame.await(frame.combine(List.of()));
      frame.await(log.push(frame.after(new Dependency[0]), "array"));
      frame.await(log.push(frame.after(Dependency.DONE), "done"));
    }
    log.is("array", "done");
  }

  @EachScheduler
  void afterCopiesItsCollection(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      Dependency[] array = {gate.in(frame)};
      TaskHandle task = frame.after(array).push("task", NOTHING);
      array[0] = Dependency.DONE;
      staysBlocked(frame, task);
      gate.open();
    }
  }

  @EachScheduler
  void launchesThatAreOpenTogetherKeepTheirOwnOptions(Scheduler scheduler) {
    var gate = new Gate();
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      Launch late = gate.behind(frame);
      Launch manual = frame.on(Rig.MANUAL);
      frame.await(log.push(frame, "plain"));
      TaskHandle held = log.push(late, "late");
      log.push(manual, "manual");
      staysBlocked(frame, held);
      assertEquals(1, scheduler.queue(Rig.MANUAL).drain());
      gate.open();
    }
    log.is("plain", "manual", "late");
  }

  @EachScheduler
  void pushNestedInTheOptionsOfAnotherIsItsOwn(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      log.push(frame.on(Rig.SERIAL).after(log.push(frame.after(log.push(frame, "a")), "b")), "c");
    }
    log.is("a", "b", "c");
  }

  @EachScheduler
  void frameRefusesPushesFromAnotherThread(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      onAnotherThread(
              () -> {
                refused(() -> log.push(frame, "intruder"), "intruder", "thread");
                refused(() -> log.push(frame.on(Queues.WORK), "intruder"));
                refused(frame::createFuture);
              })
          .join();
      log.push(frame, "owner");
    }
    log.is("owner");
  }

  @EachScheduler
  void frameRefusesPushesFromATaskEvenOnTheOwnersThread(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(
          frame
              .on(Queues.MAIN)
              .push(
                  "culprit",
                  scope -> refused(() -> log.push(frame, "stray"), "culprit", "stray", "Scope")));
    }
    log.is();
  }

  @EachScheduler
  void scopeRefusesPushesFromOutsideItsBody(Scheduler scheduler) {
    var log = new Log();
    var leaked = new CompletableFuture<Scope>();
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(
          frame.push(
              "parent",
              scope -> {
                leaked.complete(scope);
                onAnotherThread(() -> refused(() -> log.push(scope, "stranger"), "stranger"))
                    .join();
                scope.push("child", child -> refused(() -> log.push(scope, "sibling"), "sibling"));
              }));
      refused(() -> log.push(leaked.join(), "late"), "late");
    }
    log.is();
  }

  @EachScheduler
  void pushPastTheLimitIsRefusedAndTheFrameGoesOn(Rig rig) {
    Scheduler scheduler = rig.build(builder -> builder.maxTasksPerFrame(100));
    for (int round = 0; round < 4; round++) {
      var ran = new AtomicInteger();
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < 100; i++) {
          frame.push("task", scope -> ran.incrementAndGet());
        }
        refused(() -> frame.push("surplus", NOTHING), "surplus", "maxTasksPerFrame", "100");
      }
      assertEquals(100, ran.get());
    }
  }

  @EachScheduler
  void limitCountsTheChildrenOfEveryThreadExactly(Rig rig) {
    var accepted = new AtomicInteger();
    try (Frame frame = rig.build(builder -> builder.maxTasksPerFrame(1000)).beginFrame()) {
      for (int i = 0; i < 10; i++) {
        frame.push(
            "parent",
            scope -> {
              for (int k = 0; k < 99; k++) {
                scope.push("child", child -> accepted.incrementAndGet());
              }
            });
      }
    }
    assertEquals(990, accepted.get());
  }

  @EachScheduler
  void futuresCountApartAgainstTheSameLimit(Rig rig) {
    try (Frame frame = rig.build(builder -> builder.maxTasksPerFrame(10)).beginFrame()) {
      for (int i = 0; i < 10; i++) {
        frame.signal(frame.createFuture()).push("task", NOTHING);
      }
      refused(frame::createFuture, "maxTasksPerFrame");
    }
  }

  @EachScheduler(checks = true)
  void launchIsGoodForOnePush(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      Launch once = frame.on(Queues.WORK);
      log.push(once, "first");
      Launch other = frame.on(Queues.WORK);
      refused(() -> log.push(once, "second"), "one push");
      log.push(other, "third");
    }
    log.isInAnyOrder("first", "third");
  }

  @EachScheduler
  void badArgumentIsRejectedAndLeavesNoTrace(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Void> signal = frame.createFuture();
      Dependency never = new Gate().in(frame);
      mentions(
          assertThrows(
              IllegalArgumentException.class,
              () -> frame.after(never).signal(signal).parallelFor("wide", -7, i -> {})),
          "-7",
          "wide");
      mentions(
          assertThrows(IllegalArgumentException.class, () -> frame.after(never).batch(-2)), "-2");
      mentions(
          assertThrows(
              IllegalArgumentException.class,
              () -> frame.after(never).on("wrok").push("lost", NOTHING)),
          "wrok",
          Queues.WORK,
          Queues.MAIN,
          Rig.MANUAL);
      log.push(frame.after(signal), "unharmed");
    }
    log.is("unharmed");
  }

  @EachScheduler
  @SuppressWarnings("NullAway") // Passes what a caller with no null checker can.
  void nullIsRejectedAtThePush(Scheduler scheduler) {
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      assertThrows(NullPointerException.class, () -> frame.push("task", null));
      assertThrows(NullPointerException.class, () -> frame.pushFiber("task", null));
      assertThrows(NullPointerException.class, () -> frame.parallelFor("task", 1, null));
      assertThrows(
          NullPointerException.class, () -> log.push(frame.after((Dependency) null), "task"));
      assertThrows(NullPointerException.class, () -> log.push(frame.writes(null), "task"));
      assertThrows(NullPointerException.class, () -> log.push(frame.signal(null), "task"));
      assertThrows(NullPointerException.class, () -> Stubs.print(frame, null, log));
      log.push(frame, "unharmed");
    }
    log.is("unharmed");
  }

  @EachScheduler
  void argumentsArriveAsTheyWerePushed(Scheduler scheduler) {
    var log = new Log();
    TaskType type =
        Stubs.type(
            "many",
            8,
            0,
            call ->
                log.add(
                    Arrays.asList(
                            call.<String>reference(0),
                            call.intAt(1),
                            call.longAt(2),
                            call.floatAt(3),
                            call.doubleAt(4),
                            call.booleanAt(5),
                            call.<@Nullable String>reference(6),
                            call.<String>reference(7))
                        .toString()));
    try (Frame frame = scheduler.beginFrame()) {
      Push.task(frame, type)
          .argument("same")
          .argument(-1)
          .argument(Long.MIN_VALUE)
          .argument(-0f)
          .argument(Double.NaN)
          .argument(true)
          .argument(null)
          .argument("same")
          .submit();
    }
    log.is("[same, -1, -9223372036854775808, -0.0, NaN, true, null, same]");
  }

  @EachScheduler
  void dependencyOfTheUsersOwnIsRefused(Scheduler scheduler) {
    TaskHandle forged = () -> true;
    try (Frame frame = scheduler.beginFrame()) {
      refused(() -> frame.after(forged), "when");
      refused(() -> frame.await(forged), "when");
    }
  }

  @EachScheduler
  void combineDelaysItsFrameButNotItsScope(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(frame.push("joiner", scope -> scope.combine(gate.in(scope), Dependency.DONE)));
      frame.submit();
      staysBlocked(frame, frame);
      gate.open();
    }
  }
}
