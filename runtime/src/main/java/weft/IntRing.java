package weft;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** A growable first-in, first-out list of task numbers. Its user does the locking. */
final class IntRing {
  private int[] values;
  private int first;
  private int size;

  /** The capacity is a power of two. */
  IntRing(int capacity) {
    values = new int[capacity];
  }

  int size() {
    return size;
  }

  int get(int index) {
    return values[place(index)];
  }

  void add(int value) {
    if (size == values.length) {
      int[] grown = new int[size * 2];
      for (int i = 0; i < size; i++) {
        grown[i] = get(i);
      }
      values = grown;
      first = 0;
    }
    values[place(size++)] = value;
  }

  void clear() {
    size = 0;
  }

  int poll() {
    return take(0);
  }

  /** Removes any value. The first one takes its place. */
  int take(int index) {
    int value = get(index);
    values[place(index)] = get(0);
    first = place(1);
    size--;
    return value;
  }

  /** Moves the values that match to a consumer, and keeps the order of the rest. */
  void extract(IntPredicate matches, IntConsumer to) {
    for (int left = size; left > 0; left--) {
      int value = poll();
      if (matches.test(value)) {
        to.accept(value);
      } else {
        add(value);
      }
    }
  }

  /** Gives back the memory of an empty ring that grew past a capacity. */
  void trim(int capacity) {
    if (size == 0 && values.length > capacity) {
      values = new int[capacity];
      first = 0;
    }
  }

  private int place(int index) {
    return (first + index) & (values.length - 1);
  }
}
