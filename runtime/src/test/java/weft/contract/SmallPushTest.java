package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Bodies.throwing;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import weft.Frame;
import weft.Scheduler;
import weft.Scope;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.GraphType;
import weft.spi.Push;
import weft.spi.TaskType;

/** Many small pushes in one frame, which share the blocks of its arena and their references. */
class SmallPushTest {
  /** More than fit in a few blocks of an arena. */
  private static final int MANY = 700;

  private final Log log = new Log();

  @EachScheduler
  void smallTaskGetsItsOwnArgumentWhetherNullRepeatedOrNew(Scheduler scheduler) {
    Object[] pool = {null, "a", "b", "c", "d", "e"};
    for (int kinds = 1; kinds <= pool.length; kinds++) {
      Object[] seen = new Object[MANY * 2];
      TaskType indexFirst = Stubs.type("a", 2, 0, call -> seen[call.intAt(0)] = call.reference(1));
      TaskType indexLast = Stubs.type("b", 2, 0, call -> seen[call.intAt(1)] = call.reference(0));
      try (Frame frame = scheduler.beginFrame()) {
        for (int i = 0; i < seen.length; i += 2) {
          Push.small(frame, indexFirst, i, pool[i % kinds]);
          Push.small(frame, indexLast, pool[(i + 1) % kinds], i + 1);
        }
      }
      for (int i = 0; i < seen.length; i++) {
        assertSame(pool[i % kinds], seen[i]);
      }
    }
  }

  @EachScheduler
  void smallTaskGetsTwoReferencesThatDisplaceEachOther(Scheduler scheduler) {
    List<String> words = List.of("a", "b", "c", "d", "e");
    TaskType pair =
        Stubs.type("pair", 2, 0, call -> log.add(call.<String>reference(0) + call.reference(1)));
    List<String> expected = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      for (int i = 0; i < MANY; i++) {
        String first = words.get(i / 3 % 5);
        String second = words.get(i * i / 7 % 5);
        Push.small(frame, pair, first, second);
        expected.add(first + second);
      }
    }
    log.isInAnyOrder(expected.toArray(String[]::new));
  }

  @EachScheduler
  void futureAsASmallArgumentIsSealed(Scheduler scheduler) {
    TaskType carrier = Stubs.type("carrier", 2, 0, call -> {});
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> first = FutureOf.numbers(frame);
      TaskFuture<Numbers> second = FutureOf.numbers(frame);
      Stubs.append(frame, first, 1);
      Stubs.append(frame, second, 1);
      Push.small(frame, carrier, first, 0);
      Push.small(frame, carrier, "plain", second);
      refused(() -> Stubs.append(frame, first, 2), "append", "carrier");
      refused(() -> Stubs.append(frame, second, 2), "append", "carrier");
    }
  }

  @EachScheduler
  void readerOfManySealedFuturesWaitsForEach(Scheduler scheduler) {
    int inputs = 6;
    TaskType reader =
        Stubs.type(
            "reader",
            inputs,
            0,
            call -> {
              for (int i = 0; i < inputs; i++) {
                assertEquals("value " + i, call.payload(i));
              }
              log.add("read");
            });
    for (int late = 0; late < inputs; late++) {
      var gate = new Gate();
      try (Frame frame = scheduler.beginFrame()) {
        List<TaskFuture<String>> futures = new ArrayList<>();
        for (int i = 0; i < inputs; i++) {
          String value = "value " + i;
          futures.add(Stubs.supply(i == late ? gate.behind(frame) : frame, "supply", () -> value));
        }
        Push push = Push.task(frame, reader);
        for (TaskFuture<String> future : futures) {
          push = push.readFuture(future, null);
        }
        staysBlocked(frame, push.submit());
        gate.open();
      }
      assertEquals(late + 1, log.events().size());
    }
  }

  @EachScheduler
  void graphWaitsForItsTasksAndTheirChildren(Scheduler scheduler) {
    var gate = new Gate();
    TaskType last =
        Stubs.type(
            "last",
            1,
            TaskType.SCOPE,
            call -> log.push(gate.behind(call.scope()), call.payload(0)));
    GraphType graph =
        new GraphType("Graph_Short", 0, 2, 1) {
          @Override
          public void wire(Wiring wiring) {
            wiring.keep(0, Stubs.supply(wiring.next(), "first", () -> "child"));
            Push.task(wiring.next(), last)
                .readFuture(wiring.<TaskFuture<String>>kept(0), null)
                .submit();
          }
        };
    try (Frame frame = scheduler.beginFrame()) {
      frame.push("before", NOTHING);
      TaskHandle after = log.push(frame.after(Push.graph(frame, graph).submit()), "after");
      staysBlocked(frame, after);
      gate.open();
    }
    log.is("child", "after");
  }

  @EachScheduler
  void ancestorOfAnyDepthEndsAfterAllItsDescendants(Scheduler scheduler) {
    for (int depth : new int[] {1, 31, 32, 33, 34, 100}) {
      var leaves = new AtomicIntegerArray(depth + 1);
      try (Frame frame = scheduler.beginFrame()) {
        frame.push("top", scope -> descend(scope, depth, leaves));
      }
      assertEquals(2, leaves.get(depth));
    }
  }

  private static void descend(Scope scope, int depth, AtomicIntegerArray leaves) {
    scope.push("leaf", leaf -> leaves.incrementAndGet(depth));
    if (depth > 0) {
      TaskHandle deeper = scope.push("deeper", next -> descend(next, depth - 1, leaves));
      scope
          .after(deeper)
          .push(
              "check",
              check -> {
                for (int below = 0; below < depth; below++) {
                  assertEquals(2, leaves.get(below), "leaves at depth " + below);
                }
              });
    }
    scope.push("leaf", leaf -> leaves.incrementAndGet(depth));
  }

  @EachScheduler
  void failureOfADeepDescendantReachesTheFrame(Scheduler scheduler) {
    for (int depth : new int[] {2, 32, 50}) {
      Frame frame = scheduler.beginFrame();
      log.push(frame.after(frame.push("top", scope -> failBelow(scope, depth))), "skipped");
      failureOf("bottom", frame::close);
    }
    log.is();
  }

  private static void failBelow(Scope scope, int depth) {
    if (depth == 0) {
      scope.push("bottom", throwing());
    } else {
      scope.push("deeper", next -> failBelow(next, depth - 1));
    }
  }

  @EachScheduler
  void largeLimitHoldsExactlyForSmallTasks(Rig rig) {
    for (int limit : new int[] {1024, 1025, 2047, 5000}) {
      Scheduler scheduler = rig.build(builder -> builder.maxTasksPerFrame(limit));
      var ran = new AtomicInteger();
      TaskType small = Stubs.type("small", 0, 0, call -> ran.incrementAndGet());
      for (int round = 1; round <= 2; round++) {
        try (Frame frame = scheduler.beginFrame()) {
          for (int i = 0; i < limit; i++) {
            Push.small(frame, small);
          }
          refused(() -> Push.small(frame, small), "small", "maxTasksPerFrame");
        }
        assertEquals(round * limit, ran.get());
      }
    }
  }
}
