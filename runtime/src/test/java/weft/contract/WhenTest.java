package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.eventually;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import weft.Dependency;
import weft.Frame;
import weft.Scheduler;
import weft.Scope;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Push;
import weft.spi.TaskType;

/** Waiting for what is outside the scheduler. */
class WhenTest {
  private final Log log = new Log();

  @EachScheduler
  void readerGetsTheResultOfAStageThatAnotherThreadCompletes(Scheduler scheduler) {
    var stage = new CompletableFuture<String>();
    try (Frame frame = scheduler.beginFrame()) {
      TaskType print =
          Stubs.<String>onPayload(
              "print",
              text -> log.add(text + " " + Thread.currentThread().getName().equals("stranger")));
      staysBlocked(
          frame,
          Push.task(frame, print)
              .readFuture(frame.when(stage.minimalCompletionStage()), null)
              .submit());
      var unused = onAnotherThread(() -> stage.complete("ran inside complete:"));
    }
    log.is("ran inside complete: false");
  }

  @EachScheduler
  void failedStageFailsWhatDependsOnIt(Scheduler scheduler) {
    var cause = new IOException();
    Frame frame = scheduler.beginFrame();
    log.push(
        frame.after(
            frame.when(CompletableFuture.<String>failedFuture(cause).thenApply(String::trim))),
        "skipped");
    assertSame(cause, assertThrows(TaskFailedException.class, frame::close).getCause());
    log.is();
  }

  @EachScheduler
  void stageThatNothingDependsOnNeitherDelaysNorFailsNorTouchesALaterFrame(Scheduler scheduler) {
    var stale = new CompletableFuture<String>();
    try (Frame frame = scheduler.beginFrame()) {
      assertFalse(frame.when(stale).isDone());
      frame.when(CompletableFuture.failedFuture(new IOException()));
    }
    List<Frame> later = Stream.generate(scheduler::beginFrame).limit(4).toList();
    List<Dependency> pending = later.stream().map(frame -> new Gate().in(frame)).toList();
    stale.complete("late");
    staysBlocked(later.get(0), pending.get(0));
    assertTrue(pending.stream().noneMatch(Dependency::isDone));
    later.forEach(Frame::close);
  }

  @EachScheduler
  void whenOutlivesItsFrameForATaskThatReceivedIt(Scheduler scheduler) {
    var stage = new CompletableFuture<String>();
    TaskHandle waiter;
    try (Frame frame = scheduler.beginFrame()) {
      waiter = frame.detached().after(frame.when(stage)).push("waiter", NOTHING);
    }
    try (Frame frame = scheduler.beginFrame()) {
      // Nothing refers to the future now, and the next when looks for those that were collected.
      System.gc();
      frame.await(frame.when(CompletableFuture.completedFuture("")));
      staysBlocked(frame, waiter);
      stage.complete("late");
      frame.await(waiter);
    }
  }

  @EachScheduler
  void whenOfADetachedTaskLastsAsLongAsItIsKept(Scheduler scheduler) {
    var stage = new CompletableFuture<String>();
    var made = new CompletableFuture<TaskFuture<String>>();
    TaskHandle maker = scheduler.detached().push("maker", task -> made.complete(task.when(stage)));
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(maker);
      staysBlocked(frame, frame.when(new CompletableFuture<>()));
      staysBlocked(frame, made.join());
      stage.complete("late");
      frame.await(made.join());
      assertEquals("late", made.join().get());
    }
  }

  @EachScheduler
  void whenThatHasEndedKeepsNothingAliveOnceItsStageIsGone(Scheduler scheduler) {
    var stages = new ArrayList<CompletableFuture<String>>(List.of(new CompletableFuture<>()));
    WeakReference<Scope> maker = dropWhenInDetachedTask(scheduler, stages.get(0));
    // The future is collected first, and no later when comes to notice that.
    System.gc();
    stages.remove(0).complete("late");
    eventually(
        () -> {
          System.gc();
          return maker.refersTo(null);
        });
  }

  @EachScheduler
  void whenOfADetachedTaskIsLetGoOnceNobodyKeepsIt(Scheduler scheduler) {
    WeakReference<Scope> maker = dropWhenInDetachedTask(scheduler, new CompletableFuture<>());
    eventually(
        () -> {
          System.gc();
          try (Frame frame = scheduler.beginFrame()) {
            var unused = frame.when(CompletableFuture.completedFuture(""));
          }
          return maker.refersTo(null);
        });
  }

  /** Runs a detached task that makes a when and does not keep it. Returns that task. */
  private static WeakReference<Scope> dropWhenInDetachedTask(
      Scheduler scheduler, CompletableFuture<String> stage) {
    var makers = new ArrayList<WeakReference<Scope>>();
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(
          scheduler
              .detached()
              .push(
                  "maker",
                  task -> {
                    makers.add(new WeakReference<>(task));
                    var unused = task.when(stage);
                  }));
    }
    return makers.get(0);
  }

  @EachScheduler(threads = 2)
  void stageThatStaysPendingKeepsNoClosedFrame(Scheduler scheduler) {
    var quit = new CompletableFuture<String>();
    long before = 0;
    for (int i = 0; i < 21_000; i++) {
      before = i == 1000 ? Meters.liveBytes() : before;
      try (Frame frame = scheduler.beginFrame()) {
        frame.when(quit);
      }
    }
    long growth = Meters.liveBytes() - before;
    assertTrue(growth < 2 << 20, growth + " bytes were kept");
    assertEquals(1, quit.getNumberOfDependents());
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<String> last = frame.when(quit);
      quit.complete("now");
      frame.await(last);
      assertEquals("now", last.get());
    }
  }
}
