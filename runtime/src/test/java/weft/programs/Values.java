package weft.programs;

import java.util.ArrayList;
import java.util.List;
import weft.TaskFuture;
import weft.spi.FutureType;
import weft.spi.PayloadType;

/** The payload of every future: a list, so that a lost, repeated or misplaced write shows. */
final class Values {
  static final PayloadType<Values> TYPE = new PayloadType<>(Values::new, used -> used.list.clear());
  static final FutureType<Values, Future> FUTURE =
      new FutureType<>("Future_Values", Future::new, TYPE, null);

  private final List<Long> list = new ArrayList<>();

  static final class Future extends TaskFuture<Values> {}

  static Values of(long value) {
    Values values = new Values();
    values.add(value);
    return values;
  }

  static long mix(long first, long second) {
    return Long.rotateLeft(first * 0x9E3779B97F4A7C15L, 23) + second + 1;
  }

  static long digest(long seed, List<Long> values) {
    return values.stream().reduce(seed, Values::mix);
  }

  void add(long value) {
    list.add(value);
  }

  void addAll(Values part) {
    list.addAll(part.list);
  }

  long digest() {
    return digest(0, list);
  }
}
