package weft.processor.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders tasks as declared, but with a reader's later writers just before it. */
final class PushOrder {
  /** A task on the search's own stack, which no chain is too long for. */
  private record Visit(int task, BitSet writersLeft) {}

  private PushOrder() {}

  /** The indices of the tasks in push order, or null if some wait for each other. */
  static @Nullable List<Integer> of(Channels channels) {
    List<Integer> order = new ArrayList<>();
    BitSet entered = new BitSet();
    BitSet placed = new BitSet();
    Deque<Visit> stack = new ArrayDeque<>();
    for (int first = 0; first < channels.taskCount(); first = entered.nextClearBit(first)) {
      entered.set(first);
      stack.push(visit(channels, first));
      while (!stack.isEmpty()) {
        BitSet writersLeft = stack.element().writersLeft();
        writersLeft.andNot(placed);
        int writer = writersLeft.nextSetBit(0);
        if (writer < 0) {
          int task = stack.pop().task();
          placed.set(task);
          order.add(task);
        } else if (entered.get(writer)) {
          return null;
        } else {
          entered.set(writer);
          stack.push(visit(channels, writer));
        }
      }
    }
    return order;
  }

  private static Visit visit(Channels channels, int task) {
    BitSet writers = new BitSet();
    for (Channel channel : channels.awaitedBy(task)) {
      for (Channel.End writer : channel.writers) {
        writers.set(writer.task());
      }
    }
    return new Visit(task, writers);
  }
}
