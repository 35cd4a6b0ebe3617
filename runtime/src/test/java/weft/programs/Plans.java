package weft.programs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import weft.Launch;
import weft.TaskHandle;
import weft.programs.Program.Future;
import weft.programs.Program.Item;
import weft.programs.Program.Op;
import weft.programs.Program.Task;
import weft.programs.Program.Verb;
import weft.spi.Call;
import weft.spi.GraphType;
import weft.spi.Plan;
import weft.spi.Push;
import weft.spi.TaskType;

/**
 * Pushes neighbouring tasks as one graph, compiled to a plan. Each use of a resource is a parameter
 * of its own, so one object often has several names.
 */
final class Plans {
  private final Map<Task, Graph> byFirstTask = new ConcurrentHashMap<>();

  /** The tasks of the graph that begins at a statement; none if no graph does. */
  static List<Task> tasksFrom(List<Op> ops, int index) {
    List<Task> tasks = new ArrayList<>();
    for (Op op : ops.subList(index, ops.size())) {
      if (op.verb != Verb.MAKE
          || op.frame != ops.get(index).frame
          || !(op.item instanceof Task task)
          || !task.planned) {
        break;
      }
      // A graph's handle also covers the earlier writers of its outputs, so it is not the task's.
      if (task.awaited && (task.writes != null || task.merges != null || task.signals != null)) {
        break;
      }
      // It needs the graph's launch or handle to itself.
      if (task.awaited || task.always || !task.after.isEmpty()) {
        return tasks.isEmpty() ? List.of(task) : tasks;
      }
      tasks.add(task);
    }
    return tasks;
  }

  TaskHandle push(Launch launch, List<Task> tasks, Execution execution) {
    Graph graph = byFirstTask.computeIfAbsent(tasks.get(0), first -> new Graph(tasks));
    Push push = Push.graph(launch, graph.type);
    graph.parameters.forEach(parameter -> parameter.accept(push, execution));
    return push.submit();
  }

  private static final class Graph {
    final GraphType type;

    /** What fills each slot of the push. */
    final List<BiConsumer<Push, Execution>> parameters = new ArrayList<>();

    private final Plan plan = Plan.named("Graph");
    private final Map<Item, Integer> futures = new HashMap<>();
    private final List<Task> tasks;

    Graph(List<Task> tasks) {
      this.tasks = tasks;
      int execution = reference(Push::argument);
      tasks.forEach(task -> add(task, execution));
      type = plan.build();
    }

    private void add(Task task, int execution) {
      Plan.Entry entry = plan.task(typeOf(task));
      task.reads.forEach(read -> entry.readFuture(future(read), Values.TYPE));
      if (task.writes != null) {
        entry.writeFuture(future(task.writes), Values.TYPE);
      }
      if (task.merges != null) {
        entry.mergeFuture(future(task.merges), Values.TYPE, Values::addAll);
      }
      for (int number : task.resources.keySet()) {
        if (task.resources.get(number)) {
          entry.writeResource(reference((push, run) -> push.writeResource(run.resource(number))));
        } else {
          entry.readResource(reference((push, run) -> push.readResource(run.resource(number))));
        }
      }
      entry.argument(execution);
      if (task.signals != null) {
        entry.signalFuture(future(task.signals));
      }
      if (task.loop) {
        parameters.add((push, run) -> push.argument(task.count));
        entry.count(plan.primitive("count"));
      }
    }

    private int future(Item item) {
      boolean output =
          item instanceof Future future && tasks.stream().anyMatch(future.writers::contains);
      BiConsumer<Push, Execution> asOutput =
          (push, run) -> push.writeFuture(run.future(item), Values.TYPE);
      BiConsumer<Push, Execution> asInput =
          (push, run) -> push.readFuture(run.future(item), Values.TYPE);
      return futures.computeIfAbsent(item, absent -> reference(output ? asOutput : asInput));
    }

    private int reference(BiConsumer<Push, Execution> parameter) {
      parameters.add(parameter);
      return plan.reference("parameter" + parameters.size());
    }

    private static TaskType typeOf(Task task) {
      int last = Execution.slotsOf(task);
      String queue = task.queue == null ? "" : task.queue;
      return new TaskType(task.toString(), last + 1, Execution.traitsOf(task), queue, task.batch) {
        @Override
        public void run(Call call) {
          call.<Execution>reference(last).runTask(task, call);
        }
      };
    }
  }
}
