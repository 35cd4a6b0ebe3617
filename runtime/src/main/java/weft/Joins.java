package weft;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** The hidden tasks that a push adds beside its own. They have its parent and its name. */
final class Joins {
  private Joins() {}

  /** Gives a task its dependencies. Past three, joins stand for the rest. */
  static void setDependencies(Lane lane, Node task, IntList all) {
    if (all.size() > 3 && !lane.seat.tracing.isOn()) {
      dropSucceeded(lane.frame.engine.nodes, all);
    }
    int first = all.get(0);
    int used = 1;
    for (; all.size() - used > 2; used += 2) {
      Node join = lane.take(0);
      join.dependOn(first, all.get(used), all.get(used + 1));
      open(lane, join, task, Node.JOIN | (task.flags & (Node.ALWAYS | Node.GATE)));
      first = join.id << 1;
    }
    // Release: a sweeper that sees these numbers must see the tasks that they name as open.
    VarHandle.releaseFence();
    task.dependOn(first, all.get(used), all.get(used + 1));
  }

  private static void dropSucceeded(NodeTable nodes, IntList all) {
    int kept = 0;
    for (int i = 0; i < all.size(); i++) {
      if (nodes.get(all.get(i) >>> 1).word != Node.SUCCEEDED) {
        all.set(kept++, all.get(i));
      }
    }
    all.truncate(kept);
  }

  /** Ends after a future's new writer, and after its earlier ones. */
  static Node gate(Lane lane, Node writer, Node earlier) {
    Node join = lane.take(0);
    join.dependOn(earlier.id << 1, writer.id << 1, 0);
    open(lane, join, writer, Node.JOIN | Node.GATE | Node.ALWAYS);
    return join;
  }

  /** Folds a writer's parts in, as the next writer in place. */
  static Node fold(Lane lane, Node writer, Merge merge, @Nullable Node lastWriter) {
    Node fold = lane.take(Bodies.FOLD, 2);
    fold.put(0);
    fold.put(lane.append(merge));
    fold.dependOn(writer.id << 1, lastWriter == null ? 0 : lastWriter.id << 1, 0);
    int queue =
        writer.queue().kind == SharedQueue.Kind.PARALLEL ? writer.queueIndex() : QueueSet.WORK;
    open(lane, fold, writer, Node.ALWAYS | (queue << Node.QUEUE_SHIFT));
    return fold;
  }

  private static void open(Lane lane, Node node, Node task, int flags) {
    Node parent = lane.frame.engine.nodes.get(task.parent);
    if (task.is(Node.ADOPTED)) {
      parent.addPending(1);
    } else {
      parent.pushed++;
    }
    node.origin = task.id;
    node.open(flags | Node.HIDDEN, parent.id, Integer.MAX_VALUE);
    lane.seat.flow.advance(node);
  }
}
