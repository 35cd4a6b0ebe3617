package weft.processor.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Finds the shortest cycle in each knot of tasks that wait for each other. */
final class Cycles {
  /** One edge: a reader waits, through a future, for a writer. */
  record Wait(int task, Channel channel, Channel.End writer) {
    Channel.End reader() {
      return channel.readers.stream().filter(end -> end.task() == task).findFirst().orElseThrow();
    }
  }

  private Cycles() {}

  static List<List<Wait>> shortest(Channels channels) {
    int count = channels.taskCount();
    BitSet[] reach = new BitSet[count];
    int[] lengths = new int[count];
    for (int task = 0; task < count; task++) {
      reach[task] = new BitSet();
      lengths[task] = search(channels, task, reach[task]).size();
    }
    List<List<Wait>> cycles = new ArrayList<>();
    BitSet reported = new BitSet();
    for (int task = 0; task < count; task++) {
      if (lengths[task] > 0 && !reported.get(task)) {
        int best = task;
        for (int other = task; other < count; other++) {
          if (reach[task].get(other) && reach[other].get(task)) {
            reported.set(other);
            best = lengths[other] < lengths[best] ? other : best;
          }
        }
        cycles.add(search(channels, best, new BitSet()));
      }
    }
    return cycles;
  }

  /** Marks all that a task waits for, breadth first, and returns the shortest way back to it. */
  private static List<Wait> search(Channels channels, int start, BitSet reached) {
    Wait[] via = new Wait[channels.taskCount()];
    BitSet crossed = new BitSet();
    Deque<Integer> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      int task = queue.remove();
      for (Channel channel : channels.awaitedBy(task)) {
        if (crossed.get(channel.index)) {
          continue;
        }
        crossed.set(channel.index);
        for (Channel.End writer : channel.writers) {
          if (!reached.get(writer.task())) {
            reached.set(writer.task());
            via[writer.task()] = new Wait(task, channel, writer);
            queue.add(writer.task());
          }
        }
      }
    }
    List<Wait> cycle = new ArrayList<>();
    if (reached.get(start)) {
      int task = start;
      do {
        cycle.add(via[task]);
        task = via[task].task();
      } while (task != start);
    }
    Collections.reverse(cycle);
    return cycle;
  }
}
