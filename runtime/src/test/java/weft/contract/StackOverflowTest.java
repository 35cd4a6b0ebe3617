package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static weft.contract.Bodies.NOTHING;
import static weft.contract.Expect.failureOf;

import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import weft.Frame;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFailedException;
import weft.spi.GraphType;
import weft.spi.Plan;
import weft.spi.Push;
import weft.spi.TaskType;

/** A push happens or does not, wherever the stack ends. Each that returned runs once. */
class StackOverflowTest {
  /** Small, so that reaching its end takes few pushes. */
  private static final int STACK_BYTES = 160 << 10;

  private final AtomicInteger ran = new AtomicInteger();
  private final TaskBody count = scope -> ran.incrementAndGet();
  private final TaskType counting = Stubs.type("count", 1, 0, call -> ran.incrementAndGet());
  private final Object table = new Object();
  private int pushed;

  /** Each leads to one count. */
  private List<Consumer<Scope>> pushes() {
    Plan plan = Plan.named("Graph_Plan");
    int resource = plan.reference("table");
    plan.task(Stubs.type("first", 1, 0, call -> {})).writeResource(resource);
    plan.task(counting).readResource(resource);
    GraphType planned = plan.build();
    GraphType wired =
        new GraphType("Graph_Wired", 0, 1, 0) {
          @Override
          public void wire(Wiring wiring) {
            wiring.next().push("count", count);
          }
        };
    return List.of(
        scope -> scope.push("child", count),
        scope -> scope.on(Queues.BACKGROUND).push("child", count),
        scope -> scope.on(Rig.SERIAL).push("child", count),
        scope -> scope.on(Queues.MAIN).always().push("child", count),
        scope -> scope.writes(table).push("child", count),
        scope -> scope.after(scope.push("first", NOTHING)).push("child", count),
        scope -> scope.signal(scope.createFuture()).push("child", count),
        scope -> scope.batch(1).parallelFor("loop", 1, i -> ran.incrementAndGet()),
        scope -> scope.continuation().always().push("continuation", count),
        scope ->
            Stubs.merge(scope, "merge", FutureOf.numbers(scope), part -> ran.incrementAndGet()),
        scope -> Push.graph(scope, planned).writeResource(table).submit(),
        scope -> Push.graph(scope, wired).submit());
  }

  @EachScheduler(threads = 2)
  void inARunawayRecursion(Rig rig) throws Exception {
    overflow(rig, this::pushOnTheWayDown);
  }

  @EachScheduler(threads = 2)
  void inACatchBlock(Rig rig) throws Exception {
    overflow(rig, this::pushInCatch);
  }

  @EachScheduler(threads = 2)
  void inAFinallyBlock(Rig rig) throws Exception {
    overflow(rig, this::pushInFinally);
  }

  private void pushOnTheWayDown(Runnable push) {
    push.run();
    if (++pushed > 0) {
      pushOnTheWayDown(push);
    }
  }

  /** Tries at each depth from the very end, until a few have had room. */
  private void pushInCatch(Runnable push) {
    try {
      if (pushed == 0) {
        pushInCatch(push);
      }
    } catch (StackOverflowError overflow) {
      if (pushed < 3) {
        push.run();
        pushed++;
      }
      throw overflow;
    }
  }

  private void pushInFinally(Runnable push) {
    try {
      if (pushed == 0) {
        pushInFinally(push);
      }
    } finally {
      if (pushed < 3) {
        push.run();
        pushed++;
      }
    }
  }

  private void overflow(Rig rig, Consumer<Runnable> recursion) throws Exception {
    // The first pushes of each kind ask for room to load classes, which the small stack lacks.
    Scheduler warmUp = rig.withEveryQueue();
    for (Consumer<Scope> push : pushes()) {
      warmUp.run(scope -> IntStream.range(0, 40).forEach(i -> push.accept(scope)));
    }
    try (Frame frame = warmUp.beginFrame()) {
      IntStream.range(0, 40).forEach(i -> frame.on(Queues.MAIN).push("task", NOTHING));
    }
    Scheduler scheduler = rig.withEveryQueue();
    var all =
        new FutureTask<Void>(
            () -> {
              for (Consumer<Scope> push : pushes()) {
                overflowOnce(scheduler, scope -> recursion.accept(() -> push.accept(scope)));
              }
            },
            null);
    var thread = new Thread(null, all, "small stack", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    all.get();
  }

  private void overflowOnce(Scheduler scheduler, Consumer<Scope> body) {
    pushed = 0;
    ran.set(0);
    Frame frame = scheduler.beginFrame();
    frame.on(Queues.MAIN).push("deep", body::accept);
    TaskFailedException failure = failureOf("deep", frame::close);
    assertInstanceOf(StackOverflowError.class, failure.getCause());
    assertEquals(List.of(), List.of(failure.getSuppressed()));
    assertEquals(pushed, ran.get());
  }
}
