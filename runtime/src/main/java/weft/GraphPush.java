package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.Uses.Use;
import weft.spi.Call;
import weft.spi.GraphType;
import weft.spi.TaskType;

/**
 * Pushes the tasks of a graph. They belong to the caller's scope, but their parent is the graph's
 * record, which has no body and so ends with the last of them.
 */
final class GraphPush implements GraphType.Wiring {
  /**
   * The slots before the arguments: the graph, its queue, its batch size, and its launch's
   * resources.
   */
  static final int HEADER = 4;

  /** The type of a graph's record. It runs only for a graph that starts later, to wire it then. */
  static final TaskType DEFERRED =
      new TaskType("a graph", HEADER, TaskType.SCOPE, "", 0) {
        @Override
        public void run(Call call) {
          Node graph = (Node) call.scope();
          graph.lane(graph).drafts.graph().wire(graph, graph, null);
        }
      };

  /** Hands a task's result to the caller's future. */
  private static final TaskType FORWARD =
      new TaskType("a graph's output", 2) {
        @Override
        public void run(Call call) {
          call.<TaskFuture<?>>reference(1).state.setFrom(call.<TaskFuture<?>>reference(0).state);
        }
      };

  private final Lane lane;
  private @Nullable Object[] kept = {};
  private @Nullable Node graph;
  private @Nullable Node scope;

  /** The options for every task, when the graph is wired at once. */
  private @Nullable Draft options;

  /** Whether the launch had any option that applies to each task. */
  private boolean passesOptionsOn;

  GraphPush(Lane lane) {
    this.lane = lane;
  }

  /** Readies a graph's record. Only its tasks declare resources, so they leave the draft. */
  static void prepare(Draft draft, Node graph) {
    graph.setLongAt(1, draft.queue);
    graph.setLongAt(2, draft.batch);
    draft.queue = QueueSet.WORK;
    Uses resources = null;
    for (int i = 0; i < draft.uses.size(); i++) {
      Use use = draft.uses.get(i);
      if (use.role.isResource() && !use.parameter) {
        // A draft that is never pushed lends its list until the graph's frame is released.
        resources = resources != null ? resources : draft.lane().drafts.take(graph).uses;
        resources.add(use.role, use.subject(), false);
      }
    }
    graph.setLongAt(3, draft.lane().append(resources));
    draft.uses.removeResources();
  }

  /** Pushes a graph's tasks now. */
  void push(Draft draft, Node node) {
    weft.Wiring.open(draft, node, 0);
    node.runner = Node.ENDED;
    if (draft.engine.checks) {
      Lineage.attach(node, draft);
    }
    try {
      wire(node, requireNonNull(draft.scope()), draft);
      weft.Wiring.addWrites(draft, node);
    } finally {
      lane.seat.flow.returned(node);
    }
  }

  private void wire(Node node, Node into, @Nullable Draft draft) {
    graph = node;
    scope = into;
    options = draft;
    passesOptionsOn =
        node.longAt(1) != Options.UNSET
            || node.longAt(2) != Options.UNSET
            || resourcesOf(node) != null
            || (draft != null && draft.hasInheritance());
    GraphType type = (GraphType) node.block.reference((int) node.longAt(0));
    if (kept.length < type.futures()) {
      kept = new Object[type.futures()];
    }
    try {
      type.wire(this);
    } finally {
      Arrays.fill(kept, 0, type.futures(), null);
      options = null;
    }
  }

  @Override
  public Scope scope() {
    return requireNonNull(scope);
  }

  @Override
  public Launch next() {
    Node node = requireNonNull(graph);
    Draft task = lane.drafts.take(requireNonNull(scope));
    task.graphId = options == null ? 0 : node.id;
    if (!passesOptionsOn) {
      return task;
    }
    task.plain = false;
    task.queue = (int) node.longAt(1);
    task.batch = (int) node.longAt(2);
    if (resourcesOf(node) instanceof Uses resources) {
      for (int i = 0; i < resources.size(); i++) {
        task.uses.add(resources.get(i).role, resources.get(i).subject, false);
      }
    }
    if (options != null) {
      task.inherit(options);
    }
    return task;
  }

  private static @Nullable Object resourcesOf(Node graph) {
    return graph.block.references[(int) graph.longAt(3)];
  }

  @Override
  public <T extends @Nullable Object> void forward(TaskFuture<T> result, TaskFuture<T> output) {
    // Not through next(): it needs none of the launch's resources, and no turn on its queue.
    Node node = requireNonNull(graph);
    Draft task = lane.drafts.take(requireNonNull(scope));
    task.plain = false;
    task.graphId = node.id;
    task.begin(FORWARD).readFuture(result, null).writeFuture(output, null).submit();
    // A later writer would change the object while the graph's readers have it.
    output.state.sealIfOwn(Names.ofRecord(node));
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
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Likewise.
  public <T extends @Nullable Object> T reference(int slot) {
    return (T) requireNonNull(graph).block.references[(int) longAt(slot)];
  }

  @Override
  public long longAt(int slot) {
    return requireNonNull(graph).longAt(HEADER + slot);
  }
}
