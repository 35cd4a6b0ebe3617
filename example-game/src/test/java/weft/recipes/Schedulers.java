package weft.recipes;

import java.util.stream.Stream;
import weft.Scheduler;

/** The schedulers that a recipe must work on. */
final class Schedulers {
  private Schedulers() {}

  static Stream<Scheduler.Builder> builders() {
    return Stream.of(
        Scheduler.builder().threads(1),
        Scheduler.builder().threads(2).checks(false),
        Scheduler.builder().threads(8),
        Scheduler.builder().shuffle(1));
  }
}
