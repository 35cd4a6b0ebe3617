package weft.arena.sim;

import java.util.Arrays;

/** The indices of a draw list, from back to front. */
final class DrawOrder {
  private final int[] next = new int[DrawList.LAYERS + 1];
  private int[] indices = new int[0];
  private int size;

  /** A counting sort, and so a stable one: within a layer, what was listed last is on top. */
  void sort(DrawList list) {
    if (indices.length < list.capacity()) {
      indices = new int[list.capacity()];
    }
    size = list.size();
    for (int i = 0; i < size; i++) {
      next[list.get(i).layer + 1]++;
    }
    for (int layer = 1; layer < DrawList.LAYERS; layer++) {
      next[layer] += next[layer - 1];
    }
    for (int i = 0; i < size; i++) {
      indices[next[list.get(i).layer]++] = i;
    }
  }

  int size() {
    return size;
  }

  int get(int position) {
    return indices[position];
  }

  void reset() {
    Arrays.fill(next, 0);
    size = 0;
  }
}
