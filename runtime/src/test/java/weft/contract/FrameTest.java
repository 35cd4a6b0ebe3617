package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.collected;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.function.Executable;
import weft.Dependency;
import weft.DependencyException;
import weft.Fiber;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.PayloadType;
import weft.spi.Push;
import weft.spi.TaskType;

/** The life of a frame, and several frames at once. */
class FrameTest {
  private final Log log = new Log();

  @EachScheduler
  void submitEndsTheOwnersPushesAndDoesNotWait(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      assertFalse(frame.isDone());
      gate.behind(frame).push("parent", scope -> log.push(scope, "child"));
      frame.submit();
      frame.submit();
      refused(() -> log.push(frame, "tardy"), "tardy", "submit");
      assertFalse(frame.isDone());
      gate.open();
      frame.await(frame);
      assertTrue(frame.isDone());
    }
    log.is("child");
  }

  @EachScheduler
  void timedAwaitSaysWhetherTheDependencyIsDone(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle task = gate.behind(frame).push("task", NOTHING);
      assertFalse(frame.await(task, Duration.ZERO));
      assertFalse(frame.await(task, Duration.ofSeconds(-1)));
      long start = System.nanoTime();
      assertFalse(frame.await(task, Duration.ofMillis(5)));
      assertTrue(System.nanoTime() - start >= 5_000_000);
      gate.open();
      assertTrue(frame.await(task, Duration.ofSeconds(Long.MAX_VALUE)));
      assertTrue(frame.await(task, Duration.ZERO));
    }
  }

  @EachScheduler
  void ordinaryTaskCannotWait(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(
          frame
              .on(Queues.MAIN)
              .push(
                  "staller",
                  scope -> {
                    refused(() -> frame.await(Dependency.DONE), "staller", "Fiber");
                    refused(frame::close, "staller");
                    assertFalse(scope instanceof Fiber fiber && canYield(fiber));
                  }));
      log.push(frame, "still open");
    }
    log.is("still open");
  }

  private static boolean canYield(Fiber fiber) {
    try {
      fiber.yield();
      return true;
    } catch (DependencyException refusal) {
      return false;
    }
  }

  @EachScheduler
  void closedFrameAllowsOnlyIsDoneCancelAndClose(Scheduler scheduler) {
    Frame closed = scheduler.beginFrame();
    TaskFuture<Numbers> numbers = FutureOf.numbers(closed);
    TaskHandle task = Stubs.append(closed, numbers, 1);
    Launch launch = closed.on(Queues.WORK);
    closed.close();
    try (Frame later = scheduler.beginFrame()) {
      assertTrue(closed.isDone());
      closed.cancel();
      closed.close();
      allRefused(closed, numbers, task, later);
      refused(() -> log.push(launch, "stale"));
      log.push(later, "later");
    }
    log.is("later");
  }

  @EachScheduler(checks = true)
  void withChecksOnAClosedFrameIsRefusedForEver(Scheduler scheduler) {
    Frame closed = scheduler.beginFrame();
    TaskFuture<Numbers> numbers = FutureOf.numbers(closed);
    TaskHandle task = Stubs.append(closed, numbers, 1);
    closed.close();
    for (int i = 0; i < 10; i++) {
      try (Frame later = scheduler.beginFrame()) {
        Stubs.append(later, FutureOf.numbers(later), 2);
        allRefused(closed, numbers, task, later);
      }
    }
    log.is();
  }

  private void allRefused(Frame closed, TaskFuture<Numbers> numbers, TaskHandle task, Frame open) {
    List<Executable> uses =
        List.of(
            () -> log.push(closed, "stale"),
            closed::createFuture,
            () -> closed.await(Dependency.DONE),
            numbers::get,
            numbers::isDone,
            task::isDone,
            () -> open.await(task),
            () -> log.push(open.after(task), "stale"),
            () -> log.push(open.after(closed), "stale"),
            () -> Stubs.print(open, numbers, log),
            () -> Stubs.append(open, numbers, 3),
            () -> Stubs.pass(open, "stale", numbers, NOTHING));
    for (int i = 0; i < uses.size(); i++) {
      mentions(assertThrows(DependencyException.class, uses.get(i), "use " + i), "closed");
    }
  }

  @EachScheduler(
      threads = {1, 8},
      shuffled = false)
  void closedFrameKeepsNoArgumentAlive(Scheduler scheduler) {
    collected(useEverywhere(scheduler));
  }

  private static Reference<?> useEverywhere(Scheduler scheduler) {
    var object = new Numbers();
    Frame frame = scheduler.beginFrame();
    Stubs.pass(
        frame,
        "argument",
        object,
        scope -> Stubs.pass(scope.continuation(), "later", object, NOTHING));
    frame
        .writes(object)
        .push(
            "resource",
            scope -> scope.reads(object).on(Rig.DEDICATED).push("capture", child -> object.size()));
    frame.reads(object).parallelFor("loop", 100, i -> object.size());
    frame.pushFiber(
        "fiber", fiber -> fiber.callOn(Queues.MAIN, () -> fiber.toString() + object.size()));
    frame.push("local", scope -> scope.local(object));
    frame.await(frame.when(CompletableFuture.completedFuture(object)));
    Stubs.append(frame.writes(object), FutureOf.NUMBERS.of(frame, object), 1);
    Push.task(frame, Stubs.type("result", 0, 0, call -> call.result(object)))
        .submit(FutureOf.NUMBERS);
    frame.reads(object).on(Queues.WORK);
    frame.push(
        "broken",
        scope -> {
          throw new IOException() {
            private static final long serialVersionUID = 1;

            @Override
            public String getMessage() {
              return "of " + object.size();
            }
          };
        });
    failureOf("broken", frame::close);
    return new WeakReference<>(object);
  }

  @EachScheduler
  void anyNumberOfFramesMayBeOpenAndCloseInAnyOrder(Scheduler scheduler) {
    var ran = new AtomicInteger();
    List<Frame> frames = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      Frame frame = scheduler.beginFrame();
      frame.push("task", scope -> ran.incrementAndGet());
      frames.add(frame);
    }
    Collections.shuffle(frames, new Random(1));
    frames.forEach(Frame::close);
    assertEquals(100, ran.get());
  }

  @EachScheduler
  void frameIsADependencyOnlyAfterItsSubmit(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame first = scheduler.beginFrame();
        Frame second = scheduler.beginFrame()) {
      gate.behind(first).push("task", scope -> log.push(scope.continuation(), "first"));
      refused(() -> log.push(second.after(first), "hasty"), "submit");
      refused(() -> second.await(first), "submit");
      refused(() -> first.await(first), "submit");
      first.submit();
      staysBlocked(second, log.push(second.after(first), "second"));
      gate.open();
    }
    log.is("first", "second");
  }

  @EachScheduler
  void failedFrameSkipsWhatStartsAfterIt(Scheduler scheduler) {
    Frame first = scheduler.beginFrame();
    first.push("broken", throwing());
    first.submit();
    Frame second = scheduler.beginFrame();
    log.push(second.after(first), "skipped");
    failureOf("broken", second::close);
    failureOf("broken", first::close);
    log.is();
  }

  @EachScheduler
  void lentFutureOutlivesTheCloseOfItsFrame(Scheduler scheduler) {
    var gate = new Gate();
    Frame lender = scheduler.beginFrame();
    TaskFuture<Numbers> numbers = FutureOf.numbers(lender);
    Stubs.append(lender, numbers, 42);
    try (Frame borrower = scheduler.beginFrame()) {
      Stubs.print(gate.behind(borrower), numbers, log);
      Stubs.pass(
          gate.behind(borrower),
          "argument",
          numbers,
          scope -> {
            scope.push("child", child -> Stubs.print(child, numbers, log));
            Stubs.print(scope.continuation(), numbers, log);
          });
      gate.behind(borrower)
          .after(numbers)
          .push("after", scope -> log.add(numbers.get().toList().toString()));
      lender.close();
      for (int i = 0; i < 6; i++) {
        try (Frame frame = scheduler.beginFrame()) {
          Stubs.append(frame, FutureOf.numbers(frame), i);
        }
      }
      gate.open();
    }
    log.is("[42]", "[42]", "[42]", "[42]");
  }

  @EachScheduler(checks = true)
  void taskMayNotUseWhatItWasNotGivenOfAnotherFrame(Scheduler scheduler) {
    try (Frame first = scheduler.beginFrame();
        Frame second = scheduler.beginFrame()) {
      TaskFuture<String> text = Stubs.supply(first, "supply", () -> "value");
      TaskHandle task = first.push("foreign", NOTHING);
      first.await(first.combine(text, task));
      second.pushFiber(
          "poacher",
          fiber -> {
            refused(() -> fiber.await(task), "poacher", "foreign", "argument");
            refused(() -> log.push(fiber.after(text), "child"), "Future_String");
            refused(text::get, "poacher");
          });
    }
    log.is();
  }

  @EachScheduler(threads = 2, checks = false)
  void lentFramesAreReleasedSoAChainOfThemStaysBounded(Scheduler scheduler) {
    var built = new AtomicInteger();
    var payload = new PayloadType<>(() -> new int[] {built.incrementAndGet()}, used -> used[0] = 0);
    var type = FutureOf.type("Future_Counter", payload);
    TaskType step =
        Stubs.type("step", 2, 0, call -> call.<int[]>payload(1)[0] = call.<int[]>payload(0)[0] + 1);
    Frame last = scheduler.beginFrame();
    TaskFuture<int[]> count = type.of(last, new int[1]);
    for (int i = 0; i < 1000; i++) {
      Frame frame = scheduler.beginFrame();
      TaskFuture<int[]> next = type.create(frame);
      Push.task(frame, step).readFuture(count, payload).writeFuture(next, payload).submit();
      last.close();
      last = frame;
      count = next;
    }
    last.await(count);
    assertEquals(1000, count.get()[0]);
    last.close();
    assertTrue(built.get() < 50, "payloads built: " + built);
  }

  /** With checks off the handle may be a task of the new frame by then, even the waiter itself. */
  @EachScheduler
  void handleOfAnEarlierFrameIsRefusedOrFailsAndNeverHangs(Scheduler scheduler) {
    for (int age = 1; age <= 6; age++) {
      Frame first = scheduler.beginFrame();
      Dependency stale = first.push("think", scope -> {});
      first.close();
      for (int i = 1; i < age; i++) {
        scheduler.beginFrame().close();
      }
      RuntimeException thrown =
          assertThrows(
              RuntimeException.class,
              () -> {
                try (Frame frame = scheduler.beginFrame()) {
                  frame.after(stale).push("think", scope -> {});
                }
              });
      assertInstanceOf(
          DependencyException.class,
          thrown instanceof TaskFailedException ? thrown.getCause() : thrown);
    }
  }

  /** So a test sees it if a {@code reset()} forgets a field. */
  @EachScheduler(threads = 1)
  void payloadsAndScratchAreUsedAgainWithChecksOnToo(Scheduler scheduler) {
    var forgetful = new PayloadType<>(Numbers::new, used -> {});
    var forgetfulScratch = new PayloadType<>(Numbers::new, used -> {});
    var type = FutureOf.type("Future_Forgetful", forgetful);
    int[] most = new int[2];
    TaskType write =
        Stubs.type(
            "write",
            1,
            0,
            call -> {
              Numbers[] both = {call.payload(0), call.scratch(forgetfulScratch)};
              for (int i = 0; i < both.length; i++) {
                most[i] = Math.max(most[i], both[i].size());
                both[i].add(1);
              }
            });
    for (int i = 0; i < 8; i++) {
      try (Frame frame = scheduler.beginFrame()) {
        Push.task(frame, write).writeFuture(type.create(frame), forgetful).submit();
      }
    }
    assertTrue(most[0] > 0, "each payload was new");
    assertTrue(most[1] > 0, "each scratch object was new");
  }
}
