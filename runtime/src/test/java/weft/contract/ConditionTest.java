package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static weft.contract.Bodies.NOTHING;

import java.util.ArrayList;
import java.util.List;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFuture;
import weft.TaskHandle;
import weft.spi.Call;
import weft.spi.GraphType;
import weft.spi.Plan;
import weft.spi.Push;
import weft.spi.TaskType;

/** Tasks that are switched off, and classes as resources. */
class ConditionTest {
  private final Log log = new Log();
  private final Object table = new Object();
  private final TaskType optional =
      Stubs.type(
          "optional",
          2,
          0,
          call -> {
            call.<Numbers>payload(1).add(2);
            log.add("optional");
          });

  @EachScheduler
  void taskThatIsSwitchedOffHoldsNothingAndFailsNothing(Scheduler scheduler) {
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      gate.behind(frame).writes(table).push("holder", NOTHING);
      TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
      Stubs.append(frame, numbers, 1);
      for (Object resource : new Object[] {table, null}) {
        Push.task(frame, optional)
            .writeResource(resource)
            .writeFuture(numbers, Numbers.TYPE)
            .runIf(false)
            .submit();
      }
      frame.await(Stubs.print(frame, numbers, log));
      gate.open();
    }
    log.is("[1]");
  }

  @EachScheduler
  void planSwitchesATaskOnAndOffFromPushToPush(Scheduler scheduler) {
    Plan plan = Plan.named("Graph_Optional");
    int resource = plan.reference("table");
    int on = plan.primitive("on");
    int numbers = plan.future(FutureOf.NUMBERS);
    plan.task(optional).writeResource(resource).writeFuture(numbers, Numbers.TYPE).runIf(on);
    plan.task(Stubs.<Numbers>onPayload("print", in -> log.add(in.toList().toString())))
        .readFuture(numbers, Numbers.TYPE);
    GraphType graph = plan.build();
    List<String> expected = new ArrayList<>();
    for (int round = 0; round < 8; round++) {
      boolean runs = round % 2 == 0;
      try (Frame frame = scheduler.beginFrame()) {
        Push.graph(frame, graph).argument(runs ? table : null).argument(runs).submit();
      }
      expected.addAll(runs ? List.of("optional", "[2]") : List.of("[]"));
    }
    assertEquals(expected, log.events());
  }

  private TaskHandle pushIf(Frame frame, TaskFuture<Boolean> condition) {
    var type =
        new TaskType("conditional", 2, TaskType.CONDITIONAL, "", 0) {
          @Override
          public boolean isEnabled(Call call) {
            return call.payloadAsBoolean(0);
          }

          @Override
          public void run(Call call) {
            log.add("conditional");
          }
        };
    return Push.task(frame, type).readFuture(condition, null).writeResource(table).submit();
  }

  @EachScheduler
  void futureDecidesWhetherATaskRunsAndWhatFollowsKeepsItsOrder(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      for (boolean on : new boolean[] {false, true}) {
        log.push(frame.writes(table), "before");
        TaskType decide = Stubs.type("decide", 0, 0, call -> call.result(on));
        TaskHandle task = pushIf(frame, Push.task(frame, decide).submit(FutureOf.BOOLEAN));
        log.push(frame.after(task).reads(table), "after");
      }
    }
    log.is("before", "after", "before", "conditional", "after");
  }

  @EachScheduler
  void classIsOneResourceForStubsPlansAndLaunches(Scheduler scheduler) {
    Plan plan = Plan.named("Graph_Types");
    plan.task(Stubs.type("planned", 0, 0, call -> log.add("planned"))).writeType(Numbers.class);
    var gate = new Gate();
    try (Frame frame = scheduler.beginFrame()) {
      log.push(gate.behind(frame).writes(Numbers.class), "launch");
      Push.task(frame, Stubs.type("reader", 0, 0, call -> log.add("reader")))
          .readType(Numbers.class)
          .submit();
      Push.graph(frame, plan.build()).submit();
      frame.await(
          Push.task(frame, Stubs.type("other", 0, 0, call -> log.add("other")))
              .writeType(String.class)
              .submit());
      gate.open();
    }
    log.is("other", "launch", "reader", "planned");
  }
}
