package weft.programs;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import weft.Dependency;
import weft.Fiber;
import weft.Frame;
import weft.Launch;
import weft.Queues;
import weft.Scope;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.programs.Observations.Run;
import weft.programs.Observations.Wait;
import weft.programs.Program.Combine;
import weft.programs.Program.Item;
import weft.programs.Program.Op;
import weft.programs.Program.Task;
import weft.programs.Program.When;
import weft.spi.Call;
import weft.spi.Push;
import weft.spi.TaskType;

/** Runs a program once on a real scheduler, pushing as generated stubs do. */
final class Execution {
  private final Stage stage;
  private final Observations seen;

  /** These two are plain memory: only the runtime's own ordering makes them safe to share. */
  private final Dependency[] made;

  private final long[][] resources;

  /** The tasks of detached frames, which nothing else waits for. */
  private final Queue<Dependency> loose = new ConcurrentLinkedQueue<>();

  /** What a task throws when the program says so. */
  static final class Planned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Planned(Item item) {
      super(item.toString(), null, false, false);
    }
  }

  private Execution(Program program, Stage stage) {
    this.stage = stage;
    seen = new Observations(program);
    made = new Dependency[program.items.size()];
    resources = new long[100 + made.length][1];
  }

  static Observations run(Program program, Stage stage) {
    Execution execution = new Execution(program, stage);
    execution.performAll(program.owner, execution::frame);
    execution.awaitLoose();
    stage.warm = true;
    return execution.seen;
  }

  private void awaitLoose() {
    try (Frame frame = stage.scheduler.beginFrame()) {
      for (Dependency task = loose.poll(); task != null; task = loose.poll()) {
        try {
          frame.await(task);
        } catch (TaskFailedException | CancellationException expected) {
          // The model judges by what ran.
        }
      }
    }
  }

  private Frame frame(Op op) {
    return op.frame == null ? null : (Frame) made[op.frame.id];
  }

  private void performAll(List<Op> ops, Function<Op, Scope> scopes) {
    for (int i = 0; i < ops.size(); ) {
      Op op = ops.get(i);
      List<Task> graph = Plans.tasksFrom(ops, i);
      if (graph.isEmpty()) {
        perform(op, scopes.apply(op));
      } else {
        graph.forEach(task -> seen.of(task).pushedAt = seen.tick());
        Launch launch =
            graph.size() == 1 ? launch(graph.get(0), scopes.apply(op)) : scopes.apply(op);
        made[op.item.id] = stage.plans.push(launch, graph, this);
      }
      i += Math.max(1, graph.size());
    }
  }

  private void perform(Op op, Scope scope) {
    switch (op.verb) {
      case BEGIN -> made[op.frame.id] = stage.scheduler.beginFrame();
      case SUBMIT -> frame(op).submit();
      case CLOSE -> watch(op, () -> frame(op).close());
      case CANCEL -> {
        frame(op).cancel();
        seen.cancelledAt.putIfAbsent(op.frame, seen.tick());
      }
      case RUN -> watch(op, () -> stage.scheduler.run(first -> runFirst((Task) op.item, first)));
      case MAKE -> made[op.item.id] = make(op.item, scope);
      case AWAIT -> watchValue(op, () -> await(op.item, scope));
      case AWAIT_CHILDREN -> watch(op, () -> ((Fiber) scope).awaitChildren(op.number));
      case YIELD -> watch(op, () -> ((Fiber) scope).yield());
      case SWITCH_TO -> watch(op, () -> ((Fiber) scope).switchTo(op.queue));
      case RUN_ON ->
          watch(op, () -> ((Fiber) scope).runOn(op.queue, () -> stage.occupy(op.queue, () -> {})));
      case SET_THREADS -> stage.scheduler.setThreads(op.number);
      case DESCRIBE -> stage.scheduler.describe();
      case DRAIN -> stage.scheduler.queue(Queues.WORK).drain(Duration.ZERO);
    }
  }

  private Long await(Item item, Scope scope) {
    if (scope instanceof Fiber fiber) {
      fiber.await(made[item.id]);
    } else {
      ((Frame) scope).await(made[item.id]);
    }
    return item.hasPayload() ? future(item).get().digest() : null;
  }

  private void watch(Op op, Runnable wait) {
    watchValue(
        op,
        () -> {
          wait.run();
          return null;
        });
  }

  private void watchValue(Op op, Supplier<Long> wait) {
    long start = seen.tick();
    try {
      Long value = wait.get();
      seen.waits.put(op, new Wait(start, seen.tick(), null, value));
    } catch (TaskFailedException | CancellationException e) {
      seen.waits.put(op, new Wait(start, seen.tick(), e, null));
    }
  }

  private Dependency make(Item item, Scope scope) {
    if (item instanceof Task task) {
      seen.of(task).pushedAt = seen.tick();
      Supplier<Dependency> push = () -> push(task, launch(task, scope));
      Dependency pushed = task.atEndOfStack && stage.warm ? atEndOfStack(push, 0) : push.get();
      if (task.frame.detached && task.parent() == null) {
        loose.add(pushed);
      }
      return pushed;
    } else if (item instanceof When when) {
      return scope.when(stageOf(when));
    }
    return item instanceof Combine ? scope.combine(after(item)) : Values.FUTURE.create(scope);
  }

  /** Tries at every 97th depth, from wherever the end is. A try that overflows leaves no trace. */
  @SuppressWarnings("InfiniteRecursion") // It is meant to overflow.
  private static Dependency atEndOfStack(Supplier<Dependency> push, int depth) {
    try {
      return atEndOfStack(push, depth + 1);
    } catch (StackOverflowError overflow) {
      if (depth % 97 != 0) {
        throw overflow;
      }
      return push.get();
    }
  }

  private CompletableFuture<Values> stageOf(When when) {
    CompletableFuture<Values> result = new CompletableFuture<>();
    Runnable end =
        when.fails
            ? () -> result.completeExceptionally(new Planned(when))
            : () -> result.complete(Values.of(when.id));
    if (when.delayMicros == 0) {
      end.run();
    } else {
      var unused = stage.outside.schedule(end, when.delayMicros, TimeUnit.MICROSECONDS);
    }
    return result;
  }

  private Launch launch(Task task, Scope scope) {
    Launch launch =
        switch (task.destination) {
          case CHILD -> scope;
          case CONTINUATION -> scope.continuation();
          case NEXT_FRAME -> scope.nextFrame();
          case DETACHED -> scope.detached();
        };
    launch = startAfter(launch, after(task));
    launch = task.queue == null ? launch : launch.on(task.queue);
    launch = task.batch == 0 ? launch : launch.batch(task.batch);
    return task.always ? launch.always() : launch;
  }

  /** Through the overload that a user would call. */
  private static Launch startAfter(Launch launch, Dependency[] all) {
    return switch (all.length) {
      case 0 -> launch;
      case 1 -> launch.after(all[0]);
      case 2 -> launch.after(all[0], all[1]);
      case 3 -> launch.after(all[0], all[1], all[2]);
      default -> launch.after(all);
    };
  }

  private Dependency push(Task task, Launch launch) {
    TaskType type = typeOf(task);
    if (type.isPlain() && type.slots() == 0 && task.signals == null && !task.returns) {
      return Push.small(launch, type);
    }
    Push push = Push.task(launch, type);
    for (Item read : task.reads) {
      push = push.readFuture(future(read), Values.TYPE);
    }
    if (task.writes != null) {
      push = push.writeFuture(future(task.writes), Values.TYPE);
    }
    if (task.merges != null) {
      push = push.mergeFuture(future(task.merges), Values.TYPE, Values::addAll);
    }
    for (int number : task.resources.keySet()) {
      long[] resource = resources[number];
      push =
          task.resources.get(number) ? push.writeResource(resource) : push.readResource(resource);
    }
    push = task.signals == null ? push : push.signalFuture(future(task.signals));
    push = task.loop ? push.count(task.count) : push;
    return task.returns ? push.submit(Values.FUTURE) : push.submit();
  }

  private TaskType typeOf(Task task) {
    return new TaskType(task.toString(), slotsOf(task), traitsOf(task), "", 0) {
      @Override
      public void run(Call call) {
        runTask(task, call);
      }
    };
  }

  static int slotsOf(Task task) {
    return mergeSlot(task) + (task.merges == null ? 0 : 1) + task.resources.size();
  }

  static int traitsOf(Task task) {
    return (task.loop ? TaskType.LOOP : 0)
        | (task.fiber ? TaskType.FIBER : task.body.isEmpty() ? 0 : TaskType.SCOPE);
  }

  void runTask(Task task, Call call) {
    // A fiber gives up its queue's turn at each pause.
    stage.occupy(task.fiber ? null : task.queue, () -> observe(task, () -> body(task, call)));
    if (task.fails) {
      throw new Planned(task);
    }
  }

  Object resource(int number) {
    return resources[number];
  }

  private void runFirst(Task task, Scope scope) {
    seen.of(task).calls.incrementAndGet(0);
    observe(task, () -> performAll(task.body, op -> scope));
  }

  private void observe(Task task, Runnable body) {
    Run run = seen.of(task);
    run.start.accumulateAndGet(seen.tick(), Math::min);
    try {
      body.run();
    } catch (RuntimeException | Error e) {
      stage.faults.add(new AssertionError(task + " met an exception", e));
    }
    run.end.accumulateAndGet(seen.tick(), Math::max);
  }

  private void body(Task task, Call call) {
    int start = task.loop ? call.start() : 0;
    int end = task.loop ? call.end() : 1;
    for (int index = start; index < end; index++) {
      seen.of(task).calls.incrementAndGet(index);
      if (task.merges != null) {
        call.<Values>payload(mergeSlot(task)).add(Values.mix(task.id, index));
      }
    }
    if (start <= task.lead() && task.lead() < end) {
      compute(task, call);
      if (!task.body.isEmpty()) {
        Scope scope = task.fiber ? call.fiber() : call.scope();
        if (!task.resources.isEmpty()) {
          scope.local(resources[task.local()]);
        }
        performAll(task.body, op -> scope);
      }
    }
    long until = System.nanoTime() + task.busyMicros * 1000L / task.count;
    while (System.nanoTime() - until < 0) {
      Thread.onSpinWait();
    }
  }

  private void compute(Task task, Call call) {
    Run run = seen.of(task);
    for (int slot = 0; slot < task.reads.size(); slot++) {
      run.inputs.add(call.<Values>payload(slot).digest());
    }
    task.resources.forEach(
        (resource, write) -> {
          if (resource < Program.ORDERED) {
            run.inputs.add(resources[resource][0]);
            if (write) {
              resources[resource][0] = Values.digest(task.id, run.inputs);
            }
          }
        });
    long output = Values.digest(task.id, run.inputs);
    if (task.writes != null) {
      call.<Values>payload(task.reads.size()).add(output);
    }
    if (task.returns) {
      call.result(Values.of(output));
    }
  }

  private static int mergeSlot(Task task) {
    return task.reads.size() + (task.writes == null ? 0 : 1);
  }

  private Dependency[] after(Item item) {
    return item.after.stream().map(each -> made[each.id]).toArray(Dependency[]::new);
  }

  @SuppressWarnings("unchecked") // Every future has this payload.
  TaskFuture<Values> future(Item item) {
    return (TaskFuture<Values>) made[item.id];
  }
}
