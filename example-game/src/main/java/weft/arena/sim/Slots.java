package weft.arena.sim;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * A bounded list whose elements are made once and then reused. It has no iterator, so any number of
 * tasks can read it at once.
 */
abstract class Slots<T> {
  private final List<T> items;
  private int size;

  Slots(int capacity, Supplier<T> factory) {
    items = new ArrayList<>(capacity);
    for (int i = 0; i < capacity; i++) {
      items.add(factory.get());
    }
  }

  final int size() {
    return size;
  }

  final boolean isFull() {
    return size == items.size();
  }

  final T get(int index) {
    return items.get(index);
  }

  /** Appends a used element, for the caller to overwrite. The list must not be full. */
  final T claim() {
    return items.get(size++);
  }

  /** Removes an element by moving the last one into its place. */
  final void remove(int index) {
    Collections.swap(items, index, --size);
  }

  final void clear() {
    size = 0;
  }
}
