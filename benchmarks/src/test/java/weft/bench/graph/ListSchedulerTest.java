package weft.bench.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListSchedulerTest {
  /** Task 0 stands alone, and 1, 2 and 3 are a chain. */
  private final Precedence graph =
      new Precedence(List.of(List.of(), List.of(), List.of(1), List.of(1, 2)));

  @Test
  void theLongestChainStartsFirst() {
    List<Integer> order = new ArrayList<>();
    try (var scheduler = new ListScheduler(graph, order::add, 1)) {
      scheduler.runFrame(new long[] {5, 2, 2, 2});
      scheduler.runFrame(new long[] {7, 2, 2, 2});
    }
    assertThat(order).containsExactly(1, 0, 2, 3, 0, 1, 2, 3);
  }

  @Test
  void theLowerBoundIsTheCriticalPathOrTheWorkOfOneThread() {
    assertThat(graph.lowerBound(new long[] {5, 2, 2, 2}, 2)).isEqualTo(6);
    assertThat(graph.lowerBound(new long[] {5, 2, 2, 2}, 1)).isEqualTo(11);
  }

  @Test
  void impliedEdgesAreDropped() {
    assertThat(graph.predecessors(3)).containsExactly(2);
  }
}
