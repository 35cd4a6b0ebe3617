package weft.recipes.loops;

import weft.annotations.Count;
import weft.annotations.RangeEnd;
import weft.annotations.RangeStart;
import weft.annotations.Reads;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.Writes;

/** Replaces each value with the sum of those before it. */
@TaskGraph
final class PrefixSum {
  static final int BLOCK = 4096;

  @Task(batch = BLOCK)
  static void sumBlocks(
      @RangeStart int start, @RangeEnd int end, @Count @Reads int[] values, @Writes int[] totals) {
    int total = 0;
    for (int i = start; i < end; i++) {
      total += values[i];
    }
    totals[start / BLOCK] = total;
  }

  @Task
  static void scanTotals(@Writes int[] totals) {
    scan(totals, 0, totals.length, 0);
  }

  @Task(batch = BLOCK)
  static void scanBlocks(
      @RangeStart int start, @RangeEnd int end, @Count @Writes int[] values, @Reads int[] totals) {
    scan(values, start, end, totals[start / BLOCK]);
  }

  private static void scan(int[] values, int start, int end, int before) {
    int sum = before;
    for (int i = start; i < end; i++) {
      int value = values[i];
      values[i] = sum;
      sum += value;
    }
  }

  private PrefixSum() {}
}
