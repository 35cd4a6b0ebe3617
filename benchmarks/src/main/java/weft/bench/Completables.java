package weft.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;

/** The frames as {@link CompletableFuture}s on the caller's pool. */
final class Completables {
  private static final int CHUNKS = 64;

  private Completables() {}

  static Runnable frame(Row row, Workload workload) {
    Executor pool = ForkJoinTask.getPool();
    if (workload instanceof Loop loop) {
      return () -> Caller.helpUntilDone(chunks(loop, pool));
    }
    Dag dag = (Dag) workload;
    if (row == Row.TREE) {
      return () -> Caller.helpUntilDone(branch(dag, 0, pool));
    }
    int[][] layers = dag.layers();
    return () -> Caller.helpUntilDone(graph(dag, layers[layers.length - 1], pool));
  }

  private static CompletableFuture<?> chunks(Loop loop, Executor pool) {
    var futures = new CompletableFuture<?>[CHUNKS];
    for (int i = 0; i < CHUNKS; i++) {
      int chunk = i;
      futures[i] = CompletableFuture.runAsync(() -> loop.runChunk(chunk, CHUNKS), pool);
    }
    return CompletableFuture.allOf(futures);
  }

  private static CompletableFuture<?> branch(Dag tree, int task, Executor pool) {
    CompletableFuture<?> own = CompletableFuture.runAsync(() -> tree.run(task), pool);
    if (2 * task + 1 >= tree.size) {
      return own;
    }
    return own.thenCompose(
        done ->
            CompletableFuture.allOf(
                branch(tree, 2 * task + 1, pool), branch(tree, 2 * task + 2, pool)));
  }

  private static CompletableFuture<?> graph(Dag dag, int[] lastLayer, Executor pool) {
    var futures = new CompletableFuture<?>[dag.size];
    for (int i = 0; i < dag.size; i++) {
      int task = i;
      Runnable body = () -> dag.run(task);
      int a = dag.first[task];
      int b = dag.second[task];
      if (a == Dag.NONE) {
        futures[task] = CompletableFuture.runAsync(body, pool);
      } else if (b == Dag.NONE) {
        futures[task] = futures[a].thenRunAsync(body, pool);
      } else {
        futures[task] = futures[a].runAfterBothAsync(futures[b], body, pool);
      }
    }
    var ends = new CompletableFuture<?>[lastLayer.length];
    for (int i = 0; i < ends.length; i++) {
      ends[i] = futures[lastLayer[i]];
    }
    return CompletableFuture.allOf(ends);
  }

  /** Extends a task only to reach {@code pollTask}. */
  @SuppressWarnings("serial") // Never serialised.
  private abstract static class Caller extends RecursiveAction {
    /** A bare {@code join} would not steal, would start a third thread, and can hang on JDK 17. */
    static void helpUntilDone(CompletableFuture<?> future) {
      while (!future.isDone()) {
        ForkJoinTask<?> task = pollTask();
        if (task == null) {
          Thread.onSpinWait();
        } else {
          ((Runnable) task).run();
        }
      }
      future.join();
    }
  }
}
