package weft.processor.check;

import java.util.List;
import java.util.function.Predicate;

/** Narrows down candidates. */
final class Lists {
  private Lists() {}

  /** Those that pass a test, or all if none does. */
  static <T> List<T> prefer(List<T> all, Predicate<T> test) {
    List<T> preferred = all.stream().filter(test).toList();
    return preferred.isEmpty() ? all : preferred;
  }
}
