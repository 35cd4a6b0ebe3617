package weft.bench;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import weft.bench.graph.Precedence;

/**
 * ForkJoin as an expert would write it for one kind of graph. Nodes are reused, edges are in an int
 * array, the whole graph is built before any of it is released, one successor is run directly, and
 * completions are counted in bursts. It allocates nothing, and handles no failure.
 */
final class TunedForkJoin {
  private static final VarHandle PENDING = MethodHandles.arrayElementVarHandle(int[].class);
  private static final int END = -1;
  private static final int CHUNKS = 256;

  /** The counter's index in an array that gives it a cache line of its own. */
  private static final int PADDED = 32;

  private final IntConsumer body;
  private final Node[] nodes;
  private final int[] pending;
  private final int[] firstEdge;

  /** Pairs of a successor and the next edge of the same task. */
  private final int[] edges;

  private final int[] roots;
  private final AtomicIntegerArray unfinished = new AtomicIntegerArray(2 * PADDED);

  private TunedForkJoin(int size, int mostEdges, IntConsumer body) {
    this.body = body;
    nodes = new Node[size];
    pending = new int[size];
    firstEdge = new int[size];
    edges = new int[2 * mostEdges];
    roots = new int[size];
    Arrays.setAll(nodes, Node::new);
  }

  static Runnable frame(Workload workload) {
    if (workload instanceof Workload.Generated generated) {
      return builtOnce(generated.precedence(), generated.frame()::run);
    }
    if (workload instanceof Loop loop) {
      int[] none = new int[CHUNKS];
      Arrays.fill(none, Dag.NONE);
      var graph = new TunedForkJoin(CHUNKS, 0, chunk -> loop.runChunk(chunk, CHUNKS));
      return () -> graph.release(graph.build(none, none));
    }
    Dag dag = (Dag) workload;
    var graph = new TunedForkJoin(dag.size, 2 * dag.size, dag::run);
    return () -> graph.release(graph.build(dag.first, dag.second));
  }

  /** For a frame that repeats: all that each frame does first is to restore the counts. */
  private static Runnable builtOnce(Precedence precedence, IntConsumer body) {
    int size = precedence.size();
    int[] counts = new int[size];
    Arrays.setAll(counts, task -> precedence.predecessors(task).length);
    var graph = new TunedForkJoin(size, Arrays.stream(counts).sum(), body);
    int[] roots = IntStream.range(0, size).filter(task -> counts[task] == 0).toArray();
    System.arraycopy(roots, 0, graph.roots, 0, roots.length);
    Arrays.fill(graph.firstEdge, END);
    int edge = 0;
    for (int task = 0; task < size; task++) {
      for (int earlier : precedence.predecessors(task)) {
        edge = graph.link(edge, earlier, task);
      }
    }
    return () -> {
      System.arraycopy(counts, 0, graph.pending, 0, size);
      graph.release(roots.length);
    };
  }

  /** Returns the number of roots. */
  private int build(int[] first, int[] second) {
    int edge = 0;
    int rootCount = 0;
    for (int task = 0; task < nodes.length; task++) {
      firstEdge[task] = END;
      int count = 0;
      if (first[task] != Dag.NONE) {
        edge = link(edge, first[task], task);
        count++;
      }
      if (second[task] != Dag.NONE) {
        edge = link(edge, second[task], task);
        count++;
      }
      pending[task] = count;
      if (count == 0) {
        roots[rootCount++] = task;
      }
    }
    return rootCount;
  }

  private int link(int edge, int from, int to) {
    edges[edge] = to;
    edges[edge + 1] = firstEdge[from];
    firstEdge[from] = edge;
    return edge + 2;
  }

  private void release(int rootCount) {
    unfinished.set(PADDED, nodes.length);
    nodes[roots[0]].withRoots(0, rootCount).exec();
    nodes[0].helpUntilFinished();
  }

  /** Runs a task and then, while there is one, a successor that it freed. Returns how many ran. */
  private int runFrom(int start) {
    int ran = 0;
    for (int task = start; task != END; ran++) {
      body.accept(task);
      int next = END;
      for (int edge = firstEdge[task]; edge != END; edge = edges[edge + 1]) {
        int successor = edges[edge];
        if ((int) PENDING.getAndAdd(pending, successor, -1) == 1) {
          if (next != END) {
            nodes[next].release();
          }
          next = successor;
        }
      }
      task = next;
    }
    return ran;
  }

  /** Never completes as far as the pool knows, so it can be forked again with no reset. */
  @SuppressWarnings("serial") // Never serialised.
  private final class Node extends ForkJoinTask<@Nullable Void> {
    private final int task;

    /** For a root: its place among the roots, and the end of those that it is to release. */
    private int place;

    private int end;

    Node(int task) {
      this.task = task;
    }

    Node withRoots(int place, int end) {
      this.place = place;
      this.end = end;
      return this;
    }

    /** By halves, so that a thief takes many roots at once and then leaves this deque alone. */
    private void releaseRoots() {
      while (end - place > 1) {
        int middle = (place + end) >>> 1;
        nodes[roots[middle]].withRoots(middle, end).release();
        end = middle;
      }
    }

    void release() {
      var unused = fork();
    }

    @Override
    protected boolean exec() {
      int ran = 0;
      for (Node node = this; node != null; node = (Node) pollNextLocalTask()) {
        node.releaseRoots();
        ran += runFrom(node.task);
      }
      unfinished.addAndGet(PADDED, -ran);
      return false;
    }

    void helpUntilFinished() {
      while (unfinished.get(PADDED) != 0) {
        Node stolen = (Node) pollTask();
        if (stolen == null) {
          Thread.onSpinWait();
        } else {
          stolen.exec();
        }
      }
    }

    @Override
    public @Nullable Void getRawResult() {
      return null;
    }

    @Override
    protected void setRawResult(@Nullable Void value) {}
  }
}
