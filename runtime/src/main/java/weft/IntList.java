package weft;

import java.util.Arrays;

/** A growable list of task numbers. */
final class IntList extends Padded {
  private int[] values;
  private int size;

  IntList(int capacity) {
    values = new int[capacity];
  }

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2 + 4);
    }
    values[size++] = value;
  }

  /** Returns 0 past the end. */
  int get(int index) {
    return index < size ? values[index] : 0;
  }

  void set(int index, int value) {
    values[index] = value;
  }

  int size() {
    return size;
  }

  void truncate(int newSize) {
    size = newSize;
  }
}
