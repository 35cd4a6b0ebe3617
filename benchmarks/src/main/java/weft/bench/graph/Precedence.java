package weft.bench.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Which tasks wait for which. Tasks are numbered so that each waits only for lower numbers. */
public final class Precedence {
  private final int[][] predecessors;
  private final int[][] successors;

  /** Takes what each task waits for, and drops the edges that others imply. */
  Precedence(List<? extends Collection<Integer>> waits) {
    int size = waits.size();
    predecessors = new int[size][];
    BitSet[] ancestors = new BitSet[size];
    List<List<Integer>> waiters = new ArrayList<>();
    for (int task = 0; task < size; task++) {
      var direct = new BitSet();
      ancestors[task] = new BitSet();
      for (int earlier : waits.get(task)) {
        direct.set(earlier);
        ancestors[task].or(ancestors[earlier]);
      }
      direct.andNot(ancestors[task]);
      ancestors[task].or(direct);
      predecessors[task] = direct.stream().toArray();
      waiters.add(new ArrayList<>());
      for (int earlier : predecessors[task]) {
        waiters.get(earlier).add(task);
      }
    }
    successors = new int[size][];
    Arrays.setAll(successors, task -> waiters.get(task).stream().mapToInt(id -> id).toArray());
  }

  /** {@return the number of tasks} */
  public int size() {
    return predecessors.length;
  }

  /**
   * {@return the tasks that a task waits for}
   *
   * @param task its number
   */
  public int[] predecessors(int task) {
    return predecessors[task];
  }

  int[] successors(int task) {
    return successors[task];
  }

  /** For each task, the cost of the longest chain that starts with it. */
  long[] chains(long[] costs) {
    long[] chains = new long[size()];
    for (int task = size() - 1; task >= 0; task--) {
      for (int later : successors[task]) {
        chains[task] = Math.max(chains[task], chains[later]);
      }
      chains[task] += costs[task];
    }
    return chains;
  }

  /**
   * {@return the time that no scheduler can beat: the critical path, or the work of one thread}
   *
   * @param costs what each task takes
   * @param threads how many share the work
   */
  public double lowerBound(long[] costs, int threads) {
    long criticalPath = Arrays.stream(chains(costs)).max().orElse(0);
    return Math.max((double) criticalPath, (double) Arrays.stream(costs).sum() / threads);
  }
}
