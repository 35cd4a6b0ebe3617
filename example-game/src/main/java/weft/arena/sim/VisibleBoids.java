package weft.arena.sim;

import java.util.Arrays;

/**
 * The indices of the boids on screen. There is room for every boid that was tested, so the array
 * does not grow when the camera finds a denser spot.
 */
final class VisibleBoids {
  private int[] indices = new int[0];
  private int size;
  private int tested;

  /** Makes room for the results of so many more tests. */
  void expect(int tests) {
    tested += tests;
    if (indices.length < tested) {
      indices = Arrays.copyOf(indices, Math.max(tested, 2 * indices.length));
    }
  }

  void add(int boid) {
    indices[size++] = boid;
  }

  /** Folds in what one batch found. */
  void addAll(VisibleBoids part) {
    expect(part.tested);
    System.arraycopy(part.indices, 0, indices, size, part.size);
    size += part.size;
  }

  int size() {
    return size;
  }

  int get(int index) {
    return indices[index];
  }

  void reset() {
    size = 0;
    tested = 0;
  }
}
