package weft.internal.push;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.Launch;
import weft.TaskFuture;
import weft.internal.resource.ResourceUsers;
import weft.internal.task.FutureState;
import weft.internal.task.Names;
import weft.internal.task.Task;
import weft.internal.util.IntList;
import weft.spi.Call;
import weft.spi.GraphType;
import weft.spi.TaskType;

/**
 * One push of a graph, as the graph sees it. Its tasks belong to the caller's scope, but their
 * parent is the {@link GraphRecord}. A pusher has one of these for each depth to which graphs nest.
 */
public final class GraphPush implements GraphType.Wiring {
  /** Hands a task's result to the caller's future. */
  public static final TaskType FORWARD =
      new TaskType("a graph's output", 2) {
        @Override
        public void run(Call call) {
          FutureState.of(call.reference(1)).setFrom(FutureState.of(call.reference(0)));
        }
      };

  private static final Uses NO_RESOURCES = new Uses(0);

  private final Pusher pusher;
  private @Nullable GraphPush inner;
  private @Nullable Object[] kept = {};
  private @Nullable Task graph;
  private @Nullable TaskScope scope;

  /** The launch, when the graph is wired at its push. */
  private @Nullable PushRequest options;

  /** How many times each graph has been pushed at this depth to one parent, which is named. */
  private final List<GraphType> counted = new ArrayList<>(8);

  private final IntList counts = new IntList(8);
  private int countedIn;

  GraphPush(Pusher pusher) {
    this.pusher = pusher;
  }

  void reset() {
    counted.clear();
    counts.clear();
    countedIn = 0;
    if (inner != null) {
      inner.reset();
    }
  }

  /** The first that is not in the middle of a push. */
  private GraphPush free() {
    if (graph == null) {
      return this;
    }
    if (inner == null) {
      inner = new GraphPush(pusher);
    }
    return inner.free();
  }

  /** Pushes a graph's tasks now. */
  void push(PushRequest request, TaskScope into, Task record) {
    Linker linker = pusher.linker;
    GraphPush wiring = free();
    int parent = request.graphId != 0 ? request.graphId : into.id;
    int counter = wiring.counterOf(GraphRecord.typeOf(record), parent);
    int instance = wiring.counts.get(counter);
    GraphRecord.setInstance(record, instance);
    linker.open(request, into, record, 0);
    linker.beginGraph(record);
    try {
      wiring.wire(record, into, request);
      wiring.counts.set(counter, instance + 1);
      linker.addWrites(request, record);
    } catch (VirtualMachineError noRoom) {
      // Some of its tasks may have been pushed. Its frame must not pass for complete.
      linker.abort(record, noRoom);
      throw noRoom;
    } finally {
      linker.publish(true);
      pusher.context.completer.endChildren(record);
    }
  }

  /** The place in {@link #counts} of a graph's pushes to a parent. */
  private int counterOf(GraphType type, int parent) {
    if (countedIn != parent) {
      counted.clear();
      counts.clear();
      countedIn = parent;
    }
    // From the end: a repeated step is the last that was added.
    int index = counted.lastIndexOf(type);
    if (index < 0) {
      index = counts.size();
      counts.add(0);
      counted.add(type);
    }
    return index;
  }

  void wire(Task record, TaskScope into, @Nullable PushRequest request) {
    GraphType type = GraphRecord.typeOf(record);
    if (kept.length < type.futures()) {
      kept = new Object[type.futures()];
    }
    graph = record;
    scope = into;
    options = request;
    try {
      type.wire(this);
    } finally {
      graph = null;
      scope = null;
      options = null;
      Arrays.fill(kept, 0, type.futures(), null);
    }
  }

  public Pusher pusher() {
    return pusher;
  }

  public Task record() {
    return requireNonNull(graph);
  }

  @Override
  public TaskScope scope() {
    return requireNonNull(scope);
  }

  /** The launch's queue and batch size, or {@link PushRequest#UNSET}. */
  public int queue() {
    return record().intAt(GraphRecord.QUEUE);
  }

  public int batch() {
    return record().intAt(GraphRecord.BATCH);
  }

  /** What the launch declared for each task. */
  public Uses launchResources() {
    Uses resources = record().reference(GraphRecord.RESOURCES);
    return resources != null ? resources : NO_RESOURCES;
  }

  /** Whether the launch said {@code always()}. */
  public boolean isAlways() {
    return options != null && options.always;
  }

  /** Who has used a resource in the scope's order, whose monitor the caller holds. */
  public ResourceUsers usersOf(Object resource) {
    return FrameResources.usersOf(resource, scope(), Destination.CHILD.order, pusher.frame);
  }

  /** Whether {@link #inheritDependencies} has anything to add. */
  public boolean passesDependenciesOn() {
    PushRequest launch = options;
    return launch != null
        && (launch.after.size() > 0
            || launch.dependencies.has(Role.AFTER)
            || launch.dependencies.has(Role.ARGUMENT));
  }

  /** Gives a task that was just opened the launch's {@code after}, and the futures passed along. */
  public void inheritDependencies(Task task) {
    PushRequest launch = requireNonNull(options);
    pusher.linker.addLaunchEdges(launch, task);
    for (int i = 0; i < launch.dependencies.size(); i++) {
      Uses.Use use = launch.dependencies.get(i);
      if (use.role == Role.AFTER || use.role == Role.ARGUMENT) {
        pusher.linker.use(task, use.awaitable(), use.role, null, launch.always);
      }
    }
  }

  private LaunchBuilder launch() {
    LaunchBuilder launch = pusher.launchAtOnce(scope());
    launch.request.graphId = options == null ? 0 : record().id;
    return launch;
  }

  @Override
  public Launch next() {
    LaunchBuilder launch = launch();
    PushRequest task = launch.request;
    task.queue = queue();
    task.batch = batch();
    task.always = isAlways();
    task.declares =
        task.always || task.queue != PushRequest.UNSET || task.batch != PushRequest.UNSET;
    Uses resources = launchResources();
    for (int i = 0; i < resources.size(); i++) {
      task.addResource(resources.get(i).writesResource(), resources.get(i).target, Uses.OPTION);
    }
    if (options != null) {
      inherit(options, task);
    }
    return launch;
  }

  private static void inherit(PushRequest graph, PushRequest task) {
    for (int i = 0; i < graph.after.size(); i++) {
      task.after.add(graph.after.get(i));
    }
    for (int i = 0; i < graph.dependencies.size(); i++) {
      Uses.Use use = graph.dependencies.get(i);
      if (use.role == Role.AFTER) {
        task.addDependency(Role.AFTER, use.awaitable(), Uses.OPTION);
      }
    }
  }

  @Override
  public <T extends @Nullable Object> void forward(TaskFuture<T> result, TaskFuture<T> output) {
    // Not through next(): it needs none of the launch's resources, and no turn on its queue.
    launch().begin(FORWARD).readFuture(result, null).writeFuture(output, null).submit();
    // A later writer would change the object while the graph's readers have it.
    FutureState.of(output).sealIfOwn(Names.ofRecord(record()));
  }

  @Override
  public void keep(int index, Object future) {
    kept[index] = future;
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Typed by the generated code.
  public <F> F kept(int index) {
    return (F) requireNonNull(kept[index]);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals") // Likewise.
  public <T extends @Nullable Object> T reference(int slot) {
    return record().reference(GraphRecord.HEADER + slot);
  }

  @Override
  public long longAt(int slot) {
    return record().longAt(GraphRecord.HEADER + slot);
  }
}
