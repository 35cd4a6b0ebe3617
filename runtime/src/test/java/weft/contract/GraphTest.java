package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.util.List;
import java.util.function.Supplier;
import weft.Frame;
import weft.Launch;
import weft.Scheduler;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.GraphType;
import weft.spi.Push;

/** A generated graph, pushed as one. */
class GraphTest {
  private final Log log = new Log();
  private final Object table = new Object();

  /** Logs its argument and appends to its output, in two tasks joined by a future. */
  private final GraphType graph =
      new GraphType("Graph_Test", 3, 3, 1) {
        @Override
        public void wire(Wiring wiring) {
          int value = wiring.intAt(0);
          TaskFuture<Numbers> output = wiring.reference(2);
          wiring.keep(0, FutureOf.numbers(wiring.scope()));
          Stubs.append(
              wiring.next().writes(wiring.reference(1)),
              wiring.<TaskFuture<Numbers>>kept(0),
              value);
          Stubs.print(wiring.next(), wiring.<TaskFuture<Numbers>>kept(0), log);
          if (output == null) {
            wiring.next().push("idle", NOTHING);
          } else {
            Stubs.append(wiring.next(), output, -value);
          }
        }
      };

  private TaskHandle push(Launch launch, int value) {
    return Push.graph(launch, graph).argument(value).writeResource(table).argument(null).submit();
  }

  private TaskHandle push(Launch launch, int value, TaskFuture<Numbers> output) {
    return Push.graph(launch, graph)
        .argument(value)
        .writeResource(table)
        .writeFuture(output, null)
        .submit();
  }

  @EachScheduler
  void afterAppliesToEveryTaskAndSignalToTheEnd(Scheduler scheduler) {
    var gate = new Gate();
    var output = new Numbers();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Void> ended = frame.createFuture();
      TaskHandle all =
          push(gate.behind(frame).signal(ended), 1, FutureOf.NUMBERS.of(frame, output));
      log.push(frame.after(ended), "signalled");
      staysBlocked(frame, all);
      assertEquals(0, output.size());
      gate.open();
      frame.await(all);
      assertEquals(List.of(-1), output.toList());
    }
    log.is("[1]", "signalled");
  }

  @EachScheduler
  void onAppliesToEveryTask(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      staysBlocked(frame, push(frame.on(Rig.MANUAL), 1));
      assertEquals(3, scheduler.queue(Rig.MANUAL).drain());
    }
  }

  @EachScheduler
  void itsTasksAndOutputsAreOrderedWithThoseOutsideIt(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Numbers> output = FutureOf.numbers(frame);
      log.push(gate.behind(frame).reads(table), "before");
      Stubs.append(frame, output, 0);
      staysBlocked(frame, push(frame, 1, output));
      Stubs.append(frame, output, 2);
      frame.await(output);
      assertEquals(List.of(0, -1, 2), output.get().toList());
      gate.open();
    }
    log.is("before", "[1]");
  }

  @EachScheduler
  void throughALaterLaunchItOwnsItsFuturesAndHasNoOutputOrSignal(Scheduler scheduler) {
    scheduler.run(
        scope -> {
          push(scope.continuation(), 1);
          push(scope.nextFrame(), 2);
          for (Supplier<Launch> later :
              List.<Supplier<Launch>>of(scope::continuation, scope::nextFrame, scope::detached)) {
            refused(() -> push(later.get(), 9, FutureOf.numbers(scope)), "Graph_Test");
            refused(() -> push(later.get().signal(scope.createFuture()), 9));
          }
        });
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(push(frame.detached(), 3));
    }
    log.is("[1]", "[2]", "[3]");
  }

  @EachScheduler
  void refusedGraphPushesNoneOfItsTasks(Rig rig) {
    try (Frame frame = rig.build(builder -> builder.maxTasksPerFrame(10)).beginFrame()) {
      TaskFuture<Numbers> sealed = FutureOf.numbers(frame);
      frame.await(sealed);
      refused(() -> push(frame, 1, sealed), "Graph_Test", "Future_Numbers");
      frame.await(
          frame
              .reads(table)
              .push(
                  "holder", scope -> refused(() -> push(scope, 2), "Graph_Test", "continuation")));
      for (int i = 0; i < 7; i++) {
        frame.push("filler", NOTHING);
      }
      refused(() -> push(frame, 3), "Graph_Test", "maxTasksPerFrame");
    }
    log.is();
  }

  @EachScheduler
  void resourceOfItsLaunchOrdersEveryTask(Scheduler scheduler) {
    var table = new Guarded();
    GraphType writers =
        new GraphType("writers", 0, 20, 0) {
          @Override
          public void wire(Wiring wiring) {
            for (int i = 0; i < 20; i++) {
              int expected = i;
              wiring
                  .next()
                  .push(
                      "writer",
                      scope -> {
                        assertEquals(expected, table.writes() % 20);
                        table.write();
                      });
            }
          }
        };
    scheduler.run(
        scope -> {
          Push.graph(scope.writes(table), writers).submit();
          Push.graph(scope.nextFrame().writes(table), writers).submit();
        });
    assertEquals(40, table.writes());
  }
}
