package weft.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static weft.contract.Bodies.NOTHING;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import weft.Action;
import weft.Dependency;
import weft.Frame;
import weft.IndexBody;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFuture;
import weft.spi.GraphType;
import weft.spi.Merger;
import weft.spi.Plan;
import weft.spi.Push;
import weft.spi.Reduction;
import weft.spi.TaskType;

/** With checks off, a warm frame allocates nothing on any thread. */
class AllocationTest {
  private static final int FRAMES_A_WINDOW = 200;
  private static final int WINDOWS = 30;
  private static final IndexBody INDEX = i -> {};
  private static final Merger<Numbers> ADD_ALL = Numbers::addAll;
  private static final TaskType WRITE =
      Stubs.type("write", 2, 0, call -> call.<Numbers>payload(0).add(call.intAt(1)));
  private static final TaskType COUNT =
      Stubs.type("count", 1, 0, call -> call.result(call.<Numbers>payload(0).size() + 1000));
  private static final TaskType GATHER =
      Stubs.type(
          "gather",
          1,
          TaskType.LOOP,
          call -> {
            call.scratch(Numbers.TYPE).add(1);
            call.<Numbers>payload(0).add(call.start());
          });
  private static final GraphType GRAPH =
      new GraphType("graph", 1, 2, 2) {
        @Override
        public void wire(Wiring wiring) {
          TaskFuture<Numbers> numbers = FutureOf.numbers(wiring.scope());
          Push.task(wiring.next(), WRITE)
              .writeFuture(numbers, Numbers.TYPE)
              .argument(wiring.intAt(0))
              .submit();
          Push.task(wiring.next(), COUNT).readFuture(numbers, Numbers.TYPE).submit(FutureOf.INT);
        }
      };

  private final Object[] tables = Stream.generate(Object::new).limit(16).toArray();

  @EachScheduler(threads = 2, checks = false)
  void theMeterSeesGarbageOnAWorker(Scheduler scheduler, Rig rig) {
    long[] others = Meters.ids(rig.liveThreads());
    var made = new CompletableFuture<byte[]>();
    assertTrue(
        Meters.allocatedBy(
                () -> {
                  scheduler.detached().push("garbage", scope -> made.complete(new byte[1 << 24]));
                  made.join();
                },
                others)
            >= 1 << 24);
  }

  @EachScheduler(checks = false)
  void tasksChildrenAndDependencies(Scheduler scheduler, Rig rig) {
    TaskBody parent =
        scope -> {
          scope.after(scope.push("child", NOTHING)).push("sibling", NOTHING);
          scope.continuation().push("continuation", NOTHING);
        };
    Dependency[] three = new Dependency[3];
    Duration patience = Duration.ofMinutes(1);
    allocatesNothing(
        scheduler,
        rig,
        (frame, size) -> {
          Arrays.fill(three, Dependency.DONE);
          for (int i = 0; i < size; i++) {
            three[i % 3] = frame.after(three[0], three[1]).push("parent", parent);
          }
          frame.await(frame.combine(three), patience);
          frame.after(three).always().push("clean up", NOTHING);
        });
  }

  @EachScheduler(checks = false)
  void futuresPayloadsAndUnboxedResults(Scheduler scheduler, Rig rig) {
    allocatesNothing(
        scheduler,
        rig,
        (frame, size) -> {
          TaskFuture<Void> all = frame.createFuture();
          for (int i = 0; i < size; i++) {
            TaskFuture<Numbers> numbers = FutureOf.numbers(frame);
            Push.task(frame, WRITE).writeFuture(numbers, Numbers.TYPE).argument(i).submit();
            Push.task(frame.signal(all), WRITE)
                .writeFuture(numbers, Numbers.TYPE)
                .argument(i)
                .submit();
            var count =
                Push.task(frame, COUNT).readFuture(numbers, Numbers.TYPE).submit(FutureOf.INT);
            if (i == 0) {
              frame.await(count);
              assertEquals(1002, count.asLong());
            }
          }
          Push.graph(frame.after(all), GRAPH).argument(size).submit();
          Push.graph(frame.writes(tables[0]), GRAPH).argument(size).submit();
        });
  }

  @EachScheduler(checks = false)
  void parallelForsMergesAndScratch(Scheduler scheduler, Rig rig) {
    allocatesNothing(
        scheduler,
        rig,
        (frame, size) -> {
          TaskFuture<Numbers> merged = FutureOf.numbers(frame);
          Push.task(frame.batch(10), GATHER)
              .mergeFuture(merged, Numbers.TYPE, ADD_ALL)
              .count(size * 10)
              .submit();
          Push.task(frame, GATHER)
              .mergeFuture(merged, Numbers.TYPE, ADD_ALL)
              .count(size * 4)
              .submit();
          Push.task(frame, WRITE).mergeFuture(merged, Numbers.TYPE, ADD_ALL).argument(1).submit();
          frame.after(merged).parallelFor("wide", size * 100, INDEX);
        });
  }

  @EachScheduler(checks = false)
  void resourcesHoldersAndLocals(Scheduler scheduler, Rig rig) {
    var part = new Object();
    TaskBody holder =
        scope -> {
          scope.reads(tables[0]).push("child", NOTHING);
          scope.writes(scope.local(part)).push("local", NOTHING);
          scope.continuation().writes(tables[1]).push("continuation", NOTHING);
        };
    allocatesNothing(
        scheduler,
        rig,
        (frame, size) -> {
          for (int i = 0; i < size; i++) {
            frame.reads(tables[i % 16]).writes(tables[i * 7 % 16]).push("system", NOTHING);
          }
          frame.writes(tables[0]).push("holder", holder);
        });
  }

  @EachScheduler(checks = false)
  void everyKindOfQueue(Scheduler scheduler, Rig rig) {
    String[] queues = {
      Queues.MAIN, Queues.BACKGROUND, Rig.URGENT, Rig.SERIAL, Rig.DEDICATED, Rig.MANUAL
    };
    Duration budget = Duration.ofMinutes(1);
    allocatesNothing(
        scheduler,
        rig,
        (frame, size) -> {
          for (int i = 0; i < size; i++) {
            frame.on(queues[i % queues.length]).push("task", NOTHING);
          }
          scheduler.queue(Rig.MANUAL).drain(budget);
        });
  }

  @EachScheduler(checks = false)
  void overlappingFrames(Scheduler scheduler, Rig rig) {
    Frame[] last = {scheduler.beginFrame()};
    last[0].submit();
    settlesAtZero(
        rig,
        () -> {
          for (int i = 0; i < FRAMES_A_WINDOW; i++) {
            Frame frame = scheduler.beginFrame();
            frame.after(last[0]).push("present", NOTHING);
            frame.writes(tables[0]).parallelFor("simulate", 100, INDEX);
            frame.submit();
            last[0].close();
            last[0] = frame;
          }
        });
    last[0].close();
  }

  @EachScheduler(checks = false)
  void loopWithNoMainLoop(Scheduler scheduler, Rig rig) {
    var loop =
        new TaskBody() {
          int frames;

          @Override
          public void run(Scope scope) {
            scope.parallelFor("wide", 100, INDEX);
            if (++frames % FRAMES_A_WINDOW != 0) {
              scope.nextFrame().push("loop", this);
            }
          }
        };
    settlesAtZero(rig, () -> scheduler.run(loop));
  }

  /** The size of the frames varies from 1 to 50, and no two neighbours are alike. */
  private static void allocatesNothing(Scheduler scheduler, Rig rig, ObjIntConsumer<Frame> pushes) {
    settlesAtZero(
        rig,
        () -> {
          for (int i = 0; i < FRAMES_A_WINDOW; i++) {
            try (Frame frame = scheduler.beginFrame()) {
              pushes.accept(frame, 1 + i * 37 % 50);
            }
          }
        });
  }

  /** Warm-up is over when pools stop growing: then three windows in a row allocate nothing. */
  private static void settlesAtZero(Rig rig, Runnable window) {
    long[] others = Meters.ids(rig.liveThreads());
    List<Long> bytes = new ArrayList<>();
    int clean = 0;
    while (clean < 3 && bytes.size() < WINDOWS) {
      long allocated = Meters.allocatedBy(window, others);
      bytes.add(allocated);
      clean = allocated == 0 ? clean + 1 : 0;
    }
    assertEquals(3, clean, () -> "bytes in each " + FRAMES_A_WINDOW + " frames: " + bytes);
  }

  @EachScheduler(checks = false)
  void plansWithConditionsAliasesAndReductions(Scheduler scheduler, Rig rig) {
    Plan plan = Plan.named("plan");
    int first = plan.reference("first");
    int second = plan.reference("second");
    int size = plan.primitive("size");
    int on = plan.primitive("on");
    int numbers = plan.future(FutureOf.NUMBERS);
    TaskType system = Stubs.type("system", 2, 0, call -> {});
    plan.task(system).writeResource(first).readResource(second).writeType(String.class);
    plan.task(system).readResource(first).writeResource(second).runIf(on);
    plan.task(WRITE).writeFuture(numbers, Numbers.TYPE).argument(size);
    plan.task(GATHER).mergeFuture(numbers, Numbers.TYPE, ADD_ALL).count(size);
    plan.task(COUNT).readFuture(numbers, Numbers.TYPE).returns(FutureOf.INT);
    plan.task(Stubs.reducing(Reduction.SUM, call -> call.result(1000)))
        .count(size)
        .returns(FutureOf.INT);
    GraphType graph = plan.build();
    allocatesNothing(
        scheduler,
        rig,
        (frame, count) -> {
          for (int i = 0; i < 1 + count % 3; i++) {
            Push.graph(frame, graph)
                .writeResource(tables[i])
                .writeResource(tables[count % 4])
                .argument(count)
                .argument(count % 2 == 0)
                .submit();
          }
        });
  }

  /** Tasks that take long enough to be timed and ranked. */
  @EachScheduler(threads = 2, checks = false)
  void rankedFrames(Scheduler scheduler, Rig rig) {
    TaskBody busy = Bodies.busy(Duration.ofNanos(30_000));
    allocatesNothing(
        scheduler,
        rig,
        (frame, size) -> {
          for (int i = 0; i <= size % 4; i++) {
            frame.after(frame.push("first", busy)).push("second", busy);
          }
        });
  }

  @EachScheduler(threads = 2, checks = false)
  void bigFrameAtAnySteadyPeriod(Rig rig) {
    for (int period : new int[] {6, 60, 600}) {
      try (Scheduler scheduler = rig.plain()) {
        settlesAtZero(
            rig,
            () -> {
              for (int i = 0; i < Math.max(period, 60); i++) {
                try (Frame frame = scheduler.beginFrame()) {
                  for (int left = i % period == 0 ? 20_000 : 100; left > 0; left--) {
                    frame.push("task", NOTHING);
                  }
                }
              }
            });
      }
    }
  }

  @EachScheduler(threads = 128, checks = false)
  void smallFramesOnManyThreads(Scheduler scheduler, Rig rig) {
    allocatesNothing(scheduler, rig, (frame, size) -> frame.push("task", NOTHING));
  }

  @EachScheduler(threads = 2, checks = false)
  void framesAfterManyThreadsUsedTheSchedulerAtOnce(Scheduler scheduler, Rig rig) {
    scheduler.beginFrame().close();
    var inside = new CountDownLatch(150);
    Action visit =
        () ->
            scheduler.runHere(
                "visit",
                () -> {
                  inside.countDown();
                  inside.await();
                });
    Stream.generate(() -> Expect.onAnotherThread(visit))
        .limit(150)
        .toList()
        .forEach(CompletableFuture::join);
    allocatesNothing(
        scheduler,
        rig,
        (frame, size) -> {
          for (int i = 0; i < 300; i++) {
            frame.push("task", NOTHING);
          }
        });
  }
}
