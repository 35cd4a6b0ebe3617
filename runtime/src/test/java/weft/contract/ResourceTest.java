package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.awaiting;
import static weft.contract.Expect.eventually;
import static weft.contract.Expect.onAnotherThread;
import static weft.contract.Expect.staysBlocked;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.TaskBody;
import weft.TaskHandle;
import weft.spi.Push;
import weft.spi.TaskType;

/** Conflicts between tasks that declare objects, and their order. */
class ResourceTest {
  @EachScheduler
  void conflictingTasksNeverOverlapWhereverTheyWerePushed(Scheduler scheduler) {
    Guarded[] tables = {new Guarded(), new Guarded(), new Guarded()};
    var expected = new AtomicInteger();
    try (Frame frame = scheduler.beginFrame()) {
      for (int cousin = 0; cousin < 16; cousin++) {
        var random = new Random(cousin);
        frame.push(
            "parent",
            scope -> {
              for (int i = 0; i < 40; i++) {
                int first = random.nextInt(3);
                Guarded written = tables[first];
                Guarded read = tables[(first + 1 + random.nextInt(2)) % 3];
                scope
                    .writes(written)
                    .reads(read)
                    .push(
                        "child",
                        child -> {
                          written.write();
                          read.read();
                        });
                expected.incrementAndGet();
              }
            });
      }
    }
    assertEquals(expected.get(), Arrays.stream(tables).mapToInt(Guarded::writes).sum());
  }

  @EachScheduler(threads = {2, 8})
  void readersOverlap(Scheduler scheduler, Rig rig) {
    var table = new Object();
    var all = new CountDownLatch(rig.threads());
    try (Frame frame = scheduler.beginFrame()) {
      frame.writes(table).push("writer", NOTHING);
      for (int i = 0; i < rig.threads(); i++) {
        frame.reads(table).push("reader", awaiting(all));
      }
    }
  }

  @EachScheduler
  void resourcesAreToldApartByIdentity(Scheduler scheduler) {
    var gate = new Gate();
    List<String> mutable = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      gate.behind(frame).writes(mutable).push("holder", NOTHING);
      frame.await(frame.writes(new ArrayList<String>()).push("equal", NOTHING));
      mutable.add("a new hash code");
      staysBlocked(frame, frame.writes(mutable).push("same", NOTHING));
      gate.open();
    }
  }

  @EachScheduler
  void taskHoldsItsResourcesUntilItsChildrenAreFinished(Scheduler scheduler) {
    var table = new Object();
    var gate = new Gate();
    var holding = new Gate();
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      frame
          .writes(table)
          .push(
              "holder",
              scope -> {
                log.push(gate.behind(scope), "child");
                holding.open();
              });
      log.push(frame.reads(table), "other");
      TaskHandle uncle =
          holding.behind(frame).push("uncle", scope -> log.push(scope.reads(table), "other"));
      frame.await(holding.in(frame));
      staysBlocked(frame, uncle);
      log.is();
      gate.open();
    }
    log.is("child", "other", "other");
  }

  @EachScheduler
  void conflictingTasksOfOneScopeRunInPushOrder(Scheduler scheduler) {
    var table = new Object();
    var gate = new Gate();
    var log = new Log();
    TaskBody pushes =
        scope -> {
          log.push(gate.behind(scope).reads(table), "read");
          log.push(scope.reads(table), "read");
          log.push(scope.writes(table).on(Queues.BACKGROUND), "first write");
          log.push(scope.writes(table).on(Rig.URGENT), "second write");
          log.push(scope.reads(table).on(Queues.MAIN), "last read");
        };
    try (Frame frame = scheduler.beginFrame()) {
      staysBlocked(frame, frame.push("parent", pushes));
      gate.open();
    }
    log.is("read", "read", "first write", "second write", "last read");
  }

  @EachScheduler
  void tasksThatOwnersPushToDifferentFramesRunInPushOrder(Scheduler scheduler) {
    var table = new Object();
    var gate = new Gate();
    var log = new Log();
    try (Frame older = scheduler.beginFrame();
        Frame newer = scheduler.beginFrame()) {
      log.push(gate.behind(newer).writes(table), "a");
      log.push(older.reads(table), "b");
      onAnotherThread(
              () -> {
                Frame foreign = scheduler.beginFrame();
                log.push(foreign.writes(table), "c");
                foreign.submit();
              })
          .join();
      staysBlocked(newer, log.push(newer.writes(table), "d"));
      log.is();
      gate.open();
    }
    log.is("a", "b", "c", "d");
  }

  @EachScheduler
  void orderAcrossFramesSurvivesTheirRecycling(Scheduler scheduler) {
    var order = new Numbers();
    Queue<Frame> open = new ArrayDeque<>();
    for (int i = 0; i < 200; i++) {
      int number = i;
      Frame frame = scheduler.beginFrame();
      frame.reads(order).push("check", scope -> assertEquals(number, order.size()));
      frame.writes(order).push("add", scope -> order.add(number));
      frame.submit();
      open.add(frame);
      if (open.size() > i % 4) {
        open.remove().close();
      }
    }
    open.forEach(Frame::close);
    assertEquals(IntStream.range(0, 200).boxed().toList(), order.toList());
  }

  @EachScheduler
  void blockedTaskOfOneScopeDoesNotHoldBackItsCousins(Scheduler scheduler) {
    var table = new Object();
    var gate = new Gate();
    var log = new Log();
    try (Frame frame = scheduler.beginFrame()) {
      staysBlocked(
          frame,
          frame.push("left", scope -> log.push(gate.behind(scope).writes(table), "blocked")));
      frame.await(frame.push("right", scope -> log.push(scope.writes(table), "cousin")));
      gate.open();
    }
    log.is("cousin", "blocked");
  }

  @EachScheduler
  void resourceDeclaredTwiceCountsOnceInTheStrongerMode(Scheduler scheduler) {
    var table = new Object();
    TaskType type =
        Stubs.type("stub", 2, 0, call -> assertSame(call.reference(0), call.reference(1)));
    List<Consumer<Launch>> pushes =
        List.of(
            launch -> launch.reads(table).writes(table).push("task", NOTHING),
            launch -> launch.writes(table).reads(table).push("task", NOTHING),
            launch -> launch.writes(table).writes(table).push("task", NOTHING),
            launch -> Push.task(launch, type).readResource(table).writeResource(table).submit(),
            launch ->
                Push.task(launch.writes(table), type)
                    .readResource(table)
                    .readResource(table)
                    .submit());
    for (var push : pushes) {
      var gate = new Gate();
      try (Frame frame = scheduler.beginFrame()) {
        push.accept(gate.behind(frame));
        staysBlocked(frame, frame.reads(table).push("reader", NOTHING));
        gate.open();
      }
    }
  }

  @EachScheduler
  void taskMayDeclareHundredsOfResources(Scheduler scheduler) {
    List<Guarded> tables = Stream.generate(Guarded::new).limit(300).toList();
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < 3; i++) {
        Launch launch = frame;
        for (Guarded table : tables) {
          launch = launch.writes(table);
        }
        launch.push("all", scope -> tables.forEach(Guarded::write));
      }
    }
    assertTrue(tables.stream().allMatch(table -> table.writes() == 3));
  }

  @EachScheduler(threads = 2)
  void freeResourceIsNotKeptForABackgroundTaskThatHasNoThread(Scheduler scheduler) {
    var log = new Log();
    var saved = new Object();
    var held = new CountDownLatch(2);
    var ended = new CountDownLatch(2);
    try (Frame frame = scheduler.beginFrame()) {
      frame.on(Rig.DEDICATED).writes(saved).push("holder", awaiting(held));
      eventually(() -> held.getCount() == 1);
      log.push(scheduler.detached().on(Queues.BACKGROUND).writes(saved), "save");
      eventually(() -> scheduler.describe().contains("save [background] waits for a resource"));
      frame.push("parent", scope -> log.push(scope.writes(saved), "urgent"));
      eventually(() -> scheduler.describe().contains("urgent [work] waits for a resource"));
      scheduler
          .detached()
          .on(Queues.BACKGROUND)
          .push(
              "long",
              scope -> {
                held.countDown();
                awaiting(ended).run(scope);
              });
    }
    log.is("urgent");
    ended.countDown();
  }
}
