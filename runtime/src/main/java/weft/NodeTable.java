package weft;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds a task's record by its number. It changes only when an arena grows or is dropped. */
final class NodeTable {
  private static final int INITIAL_CAPACITY = 1024;

  private volatile @Nullable Node[] nodes = new Node[INITIAL_CAPACITY];
  private final BitSet taken = new BitSet();

  /** No number below this is free. 0 means no task, and is never given out. */
  private int lowestFree = 1;

  /** The number must be of a frame that is not released. */
  @SuppressWarnings("NullAway")
  Node get(int id) {
    return nodes[id];
  }

  /** For a number that may be stale. */
  @Nullable Node find(int id) {
    @Nullable Node[] known = nodes;
    return id < known.length ? known[id] : null;
  }

  synchronized void fill(Block block) {
    for (int i = 0; i < block.nodes.length; i++) {
      int id = taken.nextClearBit(lowestFree);
      if (id >= nodes.length) {
        nodes = Arrays.copyOf(nodes, id * 2);
      }
      Node node = new Node(block, id);
      taken.set(id);
      lowestFree = id + 1;
      block.nodes[i] = node;
      // Whoever learns the number learns it from the pusher, after this.
      nodes[id] = node;
    }
  }

  synchronized void remove(Block block) {
    for (Node node : block.nodes) {
      nodes[node.id] = null;
      taken.clear(node.id);
      lowestFree = Math.min(lowestFree, node.id);
    }
    if (nodes.length > INITIAL_CAPACITY * 64 && taken.length() < nodes.length / 8) {
      nodes = Arrays.copyOf(nodes, nodes.length / 4);
    }
  }
}
