package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.cancelled;
import static weft.contract.Expect.failureOf;
import static weft.contract.Expect.mentions;
import static weft.contract.Expect.refused;
import static weft.contract.Expect.staysBlocked;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import weft.Frame;
import weft.Launch;
import weft.Scheduler;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.profile.Profiler;
import weft.spi.Call;
import weft.spi.GraphType;
import weft.spi.Plan;
import weft.spi.Push;
import weft.spi.TaskType;

/** A graph that is compiled to a plan keeps every rule of tasks that are pushed by hand. */
class PlanTest {
  private final Log log = new Log();
  private final Guarded left = new Guarded();
  private final Guarded right = new Guarded();

  /** Two tasks that conflict only if their two parameters are one object. */
  private final GraphType pair = pair(call -> {});

  private GraphType pair(Stubs.Body<Call> first) {
    Plan plan = Plan.named("Graph_Pair");
    int written = plan.reference("written");
    int read = plan.reference("read");
    int number = plan.primitive("number");
    TaskType write =
        Stubs.type(
            "write",
            2,
            0,
            call -> {
              first.run(call);
              call.<Guarded>reference(0).write();
              log.add("write " + call.intAt(1));
            });
    TaskType look =
        Stubs.type(
            "read",
            2,
            0,
            call -> {
              call.<Guarded>reference(0).read();
              log.add("read " + call.intAt(1));
            });
    plan.task(write).writeResource(written).argument(number);
    plan.task(look).readResource(read).argument(number);
    return plan.build();
  }

  private static TaskHandle push(
      Launch launch, GraphType graph, Object written, Object read, int number) {
    return Push.graph(launch, graph)
        .writeResource(written)
        .readResource(read)
        .argument(number)
        .submit();
  }

  private TaskHandle push(Launch launch, int number) {
    return push(launch, pair, left, left, number);
  }

  @EachScheduler
  void oneObjectUnderTwoNamesIsOneResourceInThatPushAlone(Scheduler scheduler) {
    for (int round = 0; round < 8; round++) {
      var gate = new Gate();
      boolean same = round % 2 == 0;
      String read = "read " + round;
      try (Frame frame = scheduler.beginFrame()) {
        gate.behind(frame).reads(left).push("before", NOTHING);
        TaskHandle all = push(frame, pair, left, same ? left : right, round);
        do {
          staysBlocked(frame, all);
        } while (!same && !log.events().contains(read));
        gate.open();
      }
      assertEquals(same ? read : "write " + round, log.events().get(2 * round + 1));
    }
  }

  @EachScheduler
  void itsTasksRunInPushOrderWithOutsideTasksAndOtherInstancesAndFrames(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame first = scheduler.beginFrame();
        Frame second = scheduler.beginFrame()) {
      log.push(gate.behind(first).reads(left), "before");
      push(first, 1);
      push(second, 2);
      log.push(first.writes(left), "between");
      staysBlocked(first, push(first, 3));
      gate.open();
    }
    log.is("before", "write 1", "read 1", "write 2", "read 2", "between", "write 3", "read 3");
  }

  @EachScheduler
  void detachedWorkOnTheSameResourceNeverOverlapsIt(Scheduler scheduler) {
    for (int round = 0; round < 200; round++) {
      try (Frame frame = scheduler.beginFrame()) {
        push(frame, 1);
        TaskHandle task = frame.detached().writes(left).push("task", scope -> left.write());
        TaskHandle graph = push(frame.detached(), 2);
        push(frame, 3);
        frame.await(frame.combine(task, graph));
      }
    }
    assertEquals(800, left.writes());
  }

  @EachScheduler
  void optionsOfItsLaunchApplyToEveryTask(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<Void> ended = frame.createFuture();
      Launch launch = gate.behind(frame).on(Rig.MANUAL).writes(new Object()).signal(ended);
      push(launch, pair, left, right, 1);
      assertEquals(0, scheduler.queue(Rig.MANUAL).drain());
      gate.open();
      staysBlocked(frame, ended);
      assertEquals(2, scheduler.queue(Rig.MANUAL).drain());
      frame.await(ended);
    }
    log.is("write 1", "read 1");
  }

  @EachScheduler
  void belowAHolderItWaitsForTheBodyAndMayDeclareOnlyWhatThatHas(Scheduler scheduler) {
    for (int round = 0; round < 4; round++) {
      try (Frame frame = scheduler.beginFrame()) {
        frame
            .writes(left)
            .push(
                "holder",
                scope -> {
                  push(scope, 1);
                  refused(() -> push(scope, pair, left, right, 9), "Graph_Pair", "reads read (");
                  left.write();
                  log.add("holder");
                });
      }
      // The same plan, no longer below a holder.
      try (Frame frame = scheduler.beginFrame()) {
        push(frame, 2);
      }
      assertEquals(
          List.of("holder", "write 1", "read 1", "write 2", "read 2"),
          log.events().subList(5 * round, 5 * round + 5));
    }
  }

  @EachScheduler
  void itCanBePushedToAContinuationAndTheNextFrame(Scheduler scheduler) {
    scheduler.run(
        scope -> {
          push(scope.nextFrame(), 3);
          push(scope.continuation(), 2);
          push(scope, 1);
        });
    log.is("write 1", "read 1", "write 2", "read 2", "write 3", "read 3");
  }

  @EachScheduler
  void failureSkipsWhatDependsOnItAndNotWhatQueuesBehindIt(Scheduler scheduler) {
    GraphType failing =
        pair(
            call -> {
              throw new IOException();
            });
    Frame frame = scheduler.beginFrame();
    TaskHandle graph = push(frame, failing, left, left, 1);
    push(frame.after(graph), 2);
    push(frame.after(graph).always(), 3);
    failureOf("write", frame::close);
    log.is("read 1", "write 3", "read 3");
  }

  @EachScheduler
  void cancelSkipsItsTasksUnlessItWasPushedWithAlways(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle graph = push(new Gate().behind(frame), 1);
      push(frame.after(graph).always(), 2);
      frame.cancel();
      cancelled(() -> frame.await(graph));
    }
    log.is("write 2", "read 2");
  }

  @EachScheduler
  void futuresFlowThroughItToAnOutput(Scheduler scheduler) {
    Plan plan = Plan.named("Graph_Flow");
    int count = plan.primitive("count");
    int output = plan.reference("output");
    int numbers = plan.future(FutureOf.NUMBERS);
    plan.task(Stubs.<Numbers>onPayload("first", out -> out.add(-1)))
        .writeFuture(numbers, Numbers.TYPE);
    plan.task(
            Stubs.type(
                "part", 1, TaskType.LOOP, call -> call.<Numbers>payload(0).add(call.start())))
        .mergeFuture(numbers, Numbers.TYPE, Numbers::addAll)
        .count(count);
    TaskType print =
        Stubs.type(
            "print", 1, 0, call -> call.result(call.<Numbers>payload(0).toList().toString()));
    plan.forward(
        plan.task(print).readFuture(numbers, Numbers.TYPE).returns(FutureOf.STRING).result(),
        output);
    GraphType graph = plan.build();
    for (int round = 0; round < 5; round++) {
      try (Frame frame = scheduler.beginFrame()) {
        TaskFuture<String> text = FutureOf.STRING.create(frame);
        Push.graph(frame.batch(1), graph).argument(round).resultFuture(text).submit();
        frame.await(text);
        assertEquals(IntStream.range(-1, round).boxed().toList().toString(), text.get());
      }
    }
  }

  @EachScheduler
  void outputThatGetsAResultCannotBeAnotherOutputToo(Scheduler scheduler) {
    Plan plan = Plan.named("Graph_Twice");
    int first = plan.reference("first");
    int second = plan.reference("second");
    TaskType name = Stubs.type("name", 0, 0, call -> call.result("text"));
    plan.forward(plan.task(name).returns(FutureOf.STRING).result(), first);
    plan.forward(plan.task(name).returns(FutureOf.STRING).result(), second);
    GraphType graph = plan.build();
    try (Frame frame = scheduler.beginFrame()) {
      TaskFuture<String> text = FutureOf.STRING.create(frame);
      Push both = Push.graph(frame, graph).resultFuture(text).resultFuture(text);
      mentions(assertThrows(RuntimeException.class, both::submit), "Graph_Twice");
    }
  }

  @EachScheduler
  void refusedPushRunsNoneOfItsTasks(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      mentions(
          assertThrows(RuntimeException.class, () -> push(frame, pair, left, null, 1)),
          "Graph_Pair",
          "read");
      push(frame, 2);
    }
    log.is("write 2", "read 2");
  }

  @EachScheduler
  void profilerSeesItsTasksAndTheOrderBetweenThem(Rig rig) {
    Profiler profiler = Profiler.ring(4);
    try (Frame frame = rig.build(builder -> builder.profiler(profiler)).beginFrame()) {
      push(frame, 1);
    }
    mentions(profiler.capture().frames().get(0).dot(), "\"write", "\"read", "t0 -> t1");
  }

  @EachScheduler
  void failureNamesTheGraphAndItsInstance(Scheduler scheduler) {
    GraphType failing = pair(call -> assertTrue(call.intAt(1) != 2));
    Frame frame = scheduler.beginFrame();
    assertThrows(RuntimeException.class, () -> push(frame, failing, left, null, 0));
    for (int i = 0; i < 4; i++) {
      push(frame, failing, left, right, i);
    }
    mentions(failureOf("write", frame::close), "Graph_Pair", "instance 2");
  }
}
