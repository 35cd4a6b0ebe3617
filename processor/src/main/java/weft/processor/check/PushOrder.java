package weft.processor.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders units as declared, but with what a unit must follow just before it, if that is later. */
final class PushOrder {
  /** A unit on the search's own stack, which no chain is too long for. */
  private record Visit(int unit, BitSet left) {}

  private PushOrder() {}

  /**
   * The indices of the units in push order, or null if some wait for each other.
   *
   * @param waits for each unit, those that it must follow
   */
  static @Nullable List<Integer> of(List<BitSet> waits) {
    List<Integer> order = new ArrayList<>();
    BitSet entered = new BitSet();
    BitSet placed = new BitSet();
    Deque<Visit> stack = new ArrayDeque<>();
    for (int first = 0; first < waits.size(); first = entered.nextClearBit(first)) {
      entered.set(first);
      stack.push(new Visit(first, (BitSet) waits.get(first).clone()));
      while (!stack.isEmpty()) {
        BitSet left = stack.element().left();
        left.andNot(placed);
        int next = left.nextSetBit(0);
        if (next < 0) {
          int unit = stack.pop().unit();
          placed.set(unit);
          order.add(unit);
        } else if (entered.get(next)) {
          return null;
        } else {
          entered.set(next);
          stack.push(new Visit(next, (BitSet) waits.get(next).clone()));
        }
      }
    }
    return order;
  }
}
