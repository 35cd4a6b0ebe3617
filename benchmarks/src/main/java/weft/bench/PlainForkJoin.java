package weft.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** ForkJoin as its Javadoc teaches it: new tasks each frame. */
@SuppressWarnings("serial") // Never serialised.
final class PlainForkJoin {
  private PlainForkJoin() {}

  static Runnable frame(Row row, Workload workload) {
    if (workload instanceof Loop loop) {
      return () -> new Range(loop, 0, Loop.SIZE).invoke();
    }
    Dag dag = (Dag) workload;
    return row == Row.TREE ? () -> new Branch(dag, 0).invoke() : () -> new Graph(dag).invoke();
  }

  private static final class Range extends RecursiveAction {
    private static final int THRESHOLD = 10_000;

    private final Loop loop;
    private final int start;
    private final int end;

    Range(Loop loop, int start, int end) {
      this.loop = loop;
      this.start = start;
      this.end = end;
    }

    @Override
    protected void compute() {
      if (end - start <= THRESHOLD) {
        loop.run(start, end);
      } else {
        int middle = (start + end) >>> 1;
        invokeAll(new Range(loop, start, middle), new Range(loop, middle, end));
      }
    }
  }

  private static final class Branch extends RecursiveAction {
    private final Dag tree;
    private final int task;

    Branch(Dag tree, int task) {
      this.tree = tree;
      this.task = task;
    }

    @Override
    protected void compute() {
      tree.run(task);
      if (2 * task + 1 < tree.size) {
        invokeAll(new Branch(tree, 2 * task + 1), new Branch(tree, 2 * task + 2));
      }
    }
  }

  private static final class Graph extends CountedCompleter<@Nullable Void> {
    private final Dag dag;

    Graph(Dag dag) {
      this.dag = dag;
    }

    @Override
    public void compute() {
      var nodes = new Node[dag.size];
      for (int task = 0; task < dag.size; task++) {
        nodes[task] = new Node(this, task);
        if (dag.first[task] != Dag.NONE) {
          nodes[task].after(nodes[dag.first[task]]);
        }
        if (dag.second[task] != Dag.NONE) {
          nodes[task].after(nodes[dag.second[task]]);
        }
      }
      setPendingCount(dag.size);
      for (int task = 0; task < dag.size; task++) {
        if (dag.first[task] == Dag.NONE) {
          var unused = nodes[task].fork();
        }
      }
      tryComplete();
    }
  }

  private static final class Node extends CountedCompleter<@Nullable Void> {
    private final Dag dag;
    private final int task;
    private final AtomicInteger waitingFor = new AtomicInteger();
    private final List<Node> successors = new ArrayList<>();

    Node(Graph graph, int task) {
      super(graph);
      this.dag = graph.dag;
      this.task = task;
    }

    void after(Node dependency) {
      waitingFor.incrementAndGet();
      dependency.successors.add(this);
    }

    @Override
    public void compute() {
      dag.run(task);
      for (Node successor : successors) {
        if (successor.waitingFor.decrementAndGet() == 0) {
          var unused = successor.fork();
        }
      }
      tryComplete();
    }
  }
}
