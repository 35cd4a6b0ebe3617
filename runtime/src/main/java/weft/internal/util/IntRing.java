package weft.internal.util;

/** A growable first-in, first-out list of ints. Its user does the locking. */
public final class IntRing {
  private int[] values;
  private int first;
  private int size;

  /** The capacity is a power of two. */
  public IntRing(int capacity) {
    values = new int[capacity];
  }

  public int size() {
    return size;
  }

  public int get(int index) {
    return values[place(index)];
  }

  public void add(int value) {
    ensureCapacity(size + 1);
    values[place(size++)] = value;
  }

  public boolean isFull() {
    return size == values.length;
  }

  /** At most twice its size. */
  public void ensureCapacity(int capacity) {
    if (capacity > values.length) {
      int[] grown = HeapReserve.newInts(values.length * 2);
      for (int i = 0; i < size; i++) {
        grown[i] = get(i);
      }
      values = grown;
      first = 0;
    }
  }

  public void clear() {
    size = 0;
  }

  public int poll() {
    return take(0);
  }

  /** Removes any value. The first one takes its place. */
  public int take(int index) {
    int value = get(index);
    values[place(index)] = get(0);
    first = place(1);
    size--;
    return value;
  }

  private int place(int index) {
    return (first + index) & (values.length - 1);
  }
}
