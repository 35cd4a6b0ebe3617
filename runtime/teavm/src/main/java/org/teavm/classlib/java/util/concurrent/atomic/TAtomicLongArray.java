package org.teavm.classlib.java.util.concurrent.atomic;

/** The part of {@code AtomicLongArray} that the runtime uses. Nothing interrupts these methods. */
public class TAtomicLongArray {
  private final long[] values;

  public TAtomicLongArray(int length) {
    values = new long[length];
  }

  public int length() {
    return values.length;
  }

  public long get(int index) {
    return values[index];
  }

  public void set(int index, long value) {
    values[index] = value;
  }

  public void lazySet(int index, long value) {
    values[index] = value;
  }

  public long getAndAdd(int index, long change) {
    long old = values[index];
    values[index] = old + change;
    return old;
  }

  public boolean compareAndSet(int index, long expected, long value) {
    if (values[index] != expected) {
      return false;
    }
    values[index] = value;
    return true;
  }
}
