package weft.internal.push;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.internal.run.QueueSet;
import weft.internal.task.Flags;
import weft.internal.task.LocalAllocator;
import weft.internal.task.NamedInSlot;
import weft.internal.task.Task;
import weft.internal.task.TaskTable;
import weft.spi.Call;
import weft.spi.GraphType;
import weft.spi.PayloadType;
import weft.spi.TaskType;

/**
 * The task that stands for one push of a graph. It is the parent of the graph's tasks and has no
 * body, so it ends with the last of them. Its slots are a header, and then the graph's arguments.
 */
final class GraphRecord {
  /** The graph, and which push of it into its scope this is. */
  private static final int GRAPH = 0;

  private static final int INSTANCE = 1;

  /** What the launch said for each task: a queue, a batch size, and resources. */
  static final int QUEUE = 2;

  static final int BATCH = 3;
  static final int RESOURCES = 4;
  static final int HEADER = 5;

  /** It runs only for a graph that starts later, to push its tasks then. */
  static final TaskType TYPE =
      new NamedInSlot(HEADER, TaskType.SCOPE) {
        @Override
        public void run(Call call) {
          TaskScope graph = (TaskScope) call.scope();
          graph.pusher(graph).graphs().wire(graph, graph, null);
        }

        @Override
        public boolean isGraph() {
          return true;
        }
      };

  private static final PayloadType<Uses> RESOURCE_LIST =
      new PayloadType<>(() -> new Uses(2), Uses::clear);

  private GraphRecord() {}

  static void putHeader(LocalAllocator allocator, GraphType type) {
    allocator.putReference(type);
    for (int slot = INSTANCE; slot < RESOURCES; slot++) {
      allocator.put(0);
    }
    allocator.putUnshared();
  }

  static boolean isGraph(Task task) {
    return !task.is(Flags.ROOT | Flags.HIDDEN) && task.type() == TYPE;
  }

  static GraphType typeOf(Task graph) {
    return graph.reference(GRAPH);
  }

  static void setInstance(Task graph, int instance) {
    graph.setLongAt(INSTANCE, instance);
  }

  /** The name of a parameter of a task or a graph that is being pushed, if it is known. */
  static @Nullable String slotName(Task task, int slot) {
    if (slot < 0) {
      return null;
    }
    return task.type() == TYPE ? typeOf(task).slotName(slot - HEADER) : task.type().slotName(slot);
  }

  /** Moves to the record the options that are for the graph's tasks, and not for itself. */
  static void keepOptions(PushRequest request, Task graph, FrameScope frame) {
    graph.setLongAt(QUEUE, request.queue);
    graph.setLongAt(BATCH, request.batch);
    request.queue = QueueSet.WORK;
    Uses kept = null;
    for (int i = 0; i < request.resources.size(); i++) {
      Uses.Use use = request.resources.get(i);
      if (use.slot == Uses.OPTION) {
        kept = kept != null ? kept : frame.arena.take(RESOURCE_LIST);
        kept.addResource(use.write, use.target, Uses.OPTION);
        graph.setReference(RESOURCES, kept);
      }
    }
    request.resources.clear();
  }

  /** A line for each named graph that a task is in, innermost first. */
  static List<String> describeGraphsAround(Task task) {
    List<String> lines = new ArrayList<>();
    TaskTable tasks = task.frame().tasks;
    for (Task graph = task; graph.parent != 0 && isGraph(tasks.get(graph.parent)); ) {
      graph = tasks.get(graph.parent);
      if (!typeOf(graph).name().isEmpty()) {
        lines.add("in " + typeOf(graph).name() + ", instance " + graph.intAt(INSTANCE));
      }
    }
    return lines;
  }
}
