package org.teavm.classlib.java.util.concurrent.atomic;

/**
 * The part of {@code AtomicIntegerArray} that the runtime uses. Nothing interrupts these methods.
 */
public class TAtomicIntegerArray {
  private final int[] values;

  public TAtomicIntegerArray(int length) {
    values = new int[length];
  }

  public int length() {
    return values.length;
  }

  public int get(int index) {
    return values[index];
  }

  public void set(int index, int value) {
    values[index] = value;
  }

  public void lazySet(int index, int value) {
    values[index] = value;
  }

  public int getAndAdd(int index, int change) {
    int old = values[index];
    values[index] = old + change;
    return old;
  }

  public boolean compareAndSet(int index, int expected, int value) {
    if (values[index] != expected) {
      return false;
    }
    values[index] = value;
    return true;
  }
}
