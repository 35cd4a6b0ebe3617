package weft.internal.util;

import java.util.Arrays;

/** A growable list of ints. */
public final class IntList extends Padded {
  private int[] values;
  private int size;

  public IntList(int capacity) {
    values = new int[capacity];
  }

  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2 + 4);
    }
    values[size++] = value;
  }

  /** Returns 0 past the end. */
  public int get(int index) {
    return index < size ? values[index] : 0;
  }

  public void set(int index, int value) {
    values[index] = value;
  }

  public int size() {
    return size;
  }

  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }

  public boolean equalTo(IntList other) {
    boolean equal = size == other.size;
    for (int i = 0; equal && i < size; i++) {
      equal = values[i] == other.values[i];
    }
    return equal;
  }

  public void copyFrom(IntList other) {
    clear();
    for (int i = 0; i < other.size; i++) {
      add(other.values[i]);
    }
  }

  /** Reverses the values from an index on. */
  public void reverseFrom(int start) {
    for (int low = start, high = size - 1; low < high; low++, high--) {
      int swapped = values[low];
      values[low] = values[high];
      values[high] = swapped;
    }
  }

  public void clear() {
    size = 0;
  }

  public void truncate(int newSize) {
    size = newSize;
  }
}
