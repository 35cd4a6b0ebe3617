package weft.contract;

import java.util.Arrays;
import java.util.List;
import weft.spi.PayloadType;

/** A payload: a list of numbers that allocates nothing once it has grown. */
final class Numbers {
  static final PayloadType<Numbers> TYPE = new PayloadType<>(Numbers::new, Numbers::reset);

  private int[] values = new int[256];
  private int size;

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = value;
  }

  void addAll(Numbers part) {
    for (int i = 0; i < part.size; i++) {
      add(part.values[i]);
    }
  }

  int size() {
    return size;
  }

  void reset() {
    size = 0;
  }

  List<Integer> toList() {
    return Arrays.stream(values, 0, size).boxed().toList();
  }
}
