package weft.processor.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Finds the shortest cycle in each knot of units that wait for each other. */
final class Cycles {
  private Cycles() {}

  /**
   * Lists the units of each cycle. Each waits for the next, and the last for the first.
   *
   * @param waits for each unit, those that it must follow
   */
  static List<List<Integer>> shortest(List<BitSet> waits) {
    int count = waits.size();
    BitSet[] reach = new BitSet[count];
    int[] lengths = new int[count];
    for (int unit = 0; unit < count; unit++) {
      reach[unit] = new BitSet();
      lengths[unit] = search(waits, unit, reach[unit]).size();
    }
    List<List<Integer>> cycles = new ArrayList<>();
    BitSet reported = new BitSet();
    for (int unit = 0; unit < count; unit++) {
      if (lengths[unit] > 0 && !reported.get(unit)) {
        int best = unit;
        for (int other = unit; other < count; other++) {
          if (reach[unit].get(other) && reach[other].get(unit)) {
            reported.set(other);
            best = lengths[other] < lengths[best] ? other : best;
          }
        }
        cycles.add(search(waits, best, new BitSet()));
      }
    }
    return cycles;
  }

  /** Marks all that a unit waits for, breadth first, and returns the shortest way back to it. */
  private static List<Integer> search(List<BitSet> waits, int start, BitSet reached) {
    int[] via = new int[waits.size()];
    Deque<Integer> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      int unit = queue.remove();
      BitSet fresh = (BitSet) waits.get(unit).clone();
      fresh.andNot(reached);
      reached.or(fresh);
      for (int next = fresh.nextSetBit(0); next >= 0; next = fresh.nextSetBit(next + 1)) {
        via[next] = unit;
        queue.add(next);
      }
    }
    List<Integer> cycle = new ArrayList<>();
    if (reached.get(start)) {
      int unit = start;
      do {
        unit = via[unit];
        cycle.add(unit);
      } while (unit != start);
    }
    Collections.reverse(cycle);
    return cycle;
  }
}
