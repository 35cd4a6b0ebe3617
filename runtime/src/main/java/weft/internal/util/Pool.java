package weft.internal.util;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Objects that any thread may take, and that all come back together. They go out in the same order
 * each time, so one that has grown meets the same job again.
 */
public final class Pool<T> {
  private static final Object[] NONE = {};

  /** It builds some ahead, so that a frame that is a little larger than the last builds none. */
  private static final int MOST_SPARE = 256;

  private final Supplier<T> constructor;
  private final AtomicInteger taken = new AtomicInteger();

  /** The first {@link #built} exist. Both change under this pool's monitor. */
  private volatile Object[] objects = NONE;

  private volatile int built;

  public Pool(Supplier<T> constructor) {
    this.constructor = constructor;
  }

  public T take() {
    return get(takeIndex());
  }

  /** Takes an object, and returns the index for {@link #get}. */
  public int takeIndex() {
    int index = taken.getAndIncrement();
    if (index >= built) {
      grow(index);
    }
    return index;
  }

  @SuppressWarnings("unchecked") // It holds only what its constructor built.
  public T get(int index) {
    return (T) objects[index];
  }

  /** How many are out. */
  public int size() {
    return Math.min(taken.get(), built);
  }

  /** This and the rest are for when no thread takes from it. */
  public void replace(int index, T object) {
    objects[index] = object;
  }

  public void takeBack() {
    taken.lazySet(0);
  }

  public void discard() {
    built = 0;
    objects = NONE;
  }

  private synchronized void grow(int index) {
    if (index < built) {
      return;
    }
    int wanted = index + 1 + Math.min(MOST_SPARE, index / 2);
    if (wanted > objects.length) {
      objects = Arrays.copyOf(objects, wanted + wanted / 2);
    }
    for (int i = built; i < wanted; i++) {
      objects[i] = constructor.get();
      built = i + 1;
    }
  }
}
