package weft.endurance;

import static weft.endurance.Checks.format;
import static weft.endurance.Checks.require;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import weft.Dependency;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scheduler;
import weft.Scope;
import weft.TaskBody;
import weft.TaskFuture;
import weft.TaskHandle;

/**
 * Programs that a careless scheduler would take quadratic time for. Eight times the size may take
 * 24 times as long, where quadratic is 64. One thread does all the work, and the measure is its
 * least processor time of several runs, which other load on the machine hardly changes.
 */
public final class Growth {
  private static final int FACTOR = 8;
  private static final int MOST_GROWTH = 24;
  private static final int RUNS = 3;

  /** Less is not told apart from this, as a small run fits in the processor's caches. */
  private static final long SHORTEST_NANOS = 4_000_000;

  private static final TaskBody NOTHING = scope -> {};

  private Growth() {}

  /** Takes the smaller size. */
  public static void main(String[] args) {
    require(args.length == 1, "Usage: Growth SIZE");
    int size = Integer.parseInt(args[0]);
    List<String> faults = new ArrayList<>();
    programs()
        .forEach(
            (name, program) -> {
              long large = leastNanos(name, program, size * FACTOR);
              long small = leastNanos(name, program, size);
              System.out.println(format("%-26s %6.1f / %6.1f ms", name, small / 1e6, large / 1e6));
              if (large > MOST_GROWTH * Math.max(small, SHORTEST_NANOS)) {
                faults.add(name);
              }
            });
    require(faults.isEmpty(), "Out of proportion: " + faults);
  }

  private static Map<String, ObjIntConsumer<Scheduler>> programs() {
    Map<String, ObjIntConsumer<Scheduler>> all = new TreeMap<>();
    all.put("RIVALS_ON_TWO_QUEUES", inAFrame(Growth::rivalsOnTwoQueues));
    all.put("HOLDER_OF_MANY", inAFrame(Growth::holderOfMany));
    all.put(
        "NESTED_LOCALS",
        inAFrame(
            (frame, size) -> frame.writes(new Object()).push("top", top -> nestLocals(top, size))));
    all.put("MANY_SIGNALS", inAFrame(Growth::manySignals));
    all.put("CANCEL_FROM_EACH_TASK", inAFrame(Growth::cancelFromEachTask));
    all.put("OPEN_FRAMES_READING", Growth::openFramesReading);
    all.put("AWAIT_DETACHED_IN_REVERSE", inAFrame(Growth::awaitDetachedInReverse));
    all.put("CHECKED_DEEP_AFTER_FUTURE", inAFrame(Growth::deepAfterFuture));
    all.put("FAILURES", inAFrame(Growth::failures));
    return all;
  }

  private static long leastNanos(String name, ObjIntConsumer<Scheduler> program, int size) {
    long least = Long.MAX_VALUE;
    for (int run = 0; run < RUNS; run++) {
      try (Scheduler scheduler =
          Scheduler.builder().threads(1).checks(name.startsWith("CHECKED")).build()) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        program.accept(scheduler, size);
        least =
            Math.min(least, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
      }
    }
    return least;
  }

  private static ObjIntConsumer<Scheduler> inAFrame(ObjIntConsumer<Frame> pushes) {
    return (scheduler, size) -> {
      try (Frame frame = scheduler.beginFrame()) {
        pushes.accept(frame, size);
      }
    };
  }

  /** Writers from as many scopes line up behind one holder, and each has a child. */
  private static void rivalsOnTwoQueues(Frame frame, int size) {
    Object grid = new Object();
    CompletableFuture<String> gate = new CompletableFuture<>();
    frame.writes(grid).push("holder", scope -> scope.after(scope.when(gate)).push("end", NOTHING));
    TaskBody writer = scope -> scope.on(Queues.BACKGROUND).push("child", NOTHING);
    for (int i = 0; i < size / 2; i++) {
      String queue = i % 2 == 0 ? Queues.MAIN : Queues.BACKGROUND;
      frame.push("parent", scope -> scope.on(queue).writes(grid).push("writer", writer));
    }
    frame.await(frame.push("all are pushed", NOTHING));
    frame.await(frame.on(Queues.BACKGROUND).push("all are in line", NOTHING));
    gate.complete("open");
  }

  private static void holderOfMany(Frame frame, int size) {
    List<Object> all = Stream.generate(Object::new).limit(size).toList();
    Launch launch = frame;
    for (Object resource : all) {
      launch = launch.writes(resource);
    }
    launch.push("holder", scope -> all.forEach(one -> scope.writes(one).push("child", NOTHING)));
  }

  private static void nestLocals(Scope scope, int depth) {
    if (depth > 0) {
      scope.writes(scope.local(new Object())).push("below", below -> nestLocals(below, depth - 1));
    }
  }

  private static void manySignals(Frame frame, int size) {
    Launch launch = frame;
    for (int i = 0; i < 2 * size; i++) {
      launch = launch.signal(frame.createFuture());
    }
    launch.push("signaller", NOTHING);
  }

  private static void cancelFromEachTask(Frame frame, int size) {
    for (int i = 0; i < size; i++) {
      frame.always().push("cancel", scope -> frame.cancel());
    }
  }

  private static void openFramesReading(Scheduler scheduler, int size) {
    Object table = new Object();
    List<Frame> frames = Stream.generate(scheduler::beginFrame).limit(size / 32).toList();
    for (Frame frame : frames) {
      for (int i = 0; i < 32; i++) {
        frame.reads(table).push("reader", NOTHING);
      }
      frame.submit();
    }
    frames.forEach(Frame::close);
  }

  private static void awaitDetachedInReverse(Frame frame, int size) {
    List<TaskHandle> all = new ArrayList<>();
    for (int i = 0; i < size / 2; i++) {
      all.add(frame.detached().on(Queues.BACKGROUND).push("detached", NOTHING));
    }
    Collections.reverse(all);
    all.forEach(frame::await);
  }

  private static void deepAfterFuture(Frame frame, int size) {
    TaskFuture<Void> future = frame.createFuture();
    frame.signal(future).push("signaller", NOTHING);
    nestAfter(frame, future, size);
  }

  private static void nestAfter(Scope scope, Dependency future, int depth) {
    if (depth > 0) {
      scope.after(future).push("below", below -> nestAfter(below, future, depth - 1));
    }
  }

  /** Detached tasks fail one by one, while many others are pending and the thread has time. */
  private static void failures(Frame frame, int size) {
    RuntimeException offline = new IllegalStateException("on purpose");
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, thrown) -> require(thrown.getCause() == offline, "Not planned: " + thrown));
    Dependency never = frame.when(new CompletableFuture<>());
    for (int i = 0; i < size / 2; i++) {
      frame
          .detached()
          .on(Queues.BACKGROUND)
          .push(
              "request",
              scope -> {
                throw offline;
              });
    }
    TaskHandle last = frame.detached().on(Queues.BACKGROUND).push("last", NOTHING);
    while (!last.isDone()) {
      frame.await(never, Duration.ofNanos(20_000));
    }
    Thread.currentThread().setUncaughtExceptionHandler(null);
  }
}
