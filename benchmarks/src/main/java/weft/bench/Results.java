package weft.bench;

import java.util.HashMap;
import java.util.Map;

/** What has been measured so far, by cell and quantity. */
final class Results {
  /** Marks a probe's figures among whatever else its JVM prints. */
  static final String PREFIX = "figure ";

  static final String MICROS = "micros";
  static final String BYTES = "bytes";
  static final String SHARE = "share";
  static final String IDLE_CPU = "idleCpu";

  /** In milliseconds. */
  static final String FIRST_FRAME = "firstFrame";

  /** In nanoseconds a system. */
  static final String FIRST_SECOND = "firstSecond";

  static final String OVER_BOUND = "overBound";

  private record Key(Cell cell, String quantity) {}

  private final Map<Key, Samples> samples = new HashMap<>();

  Samples of(Cell cell, String quantity) {
    return samples.computeIfAbsent(new Key(cell, quantity), key -> new Samples());
  }

  /** The figure by which the cell's row is judged. Less is better. */
  Samples headline(Cell cell) {
    return of(cell, cell.row() == Row.ORDER ? OVER_BOUND : MICROS);
  }

  double over(Cell cell, Cell other) {
    return headline(cell).median() / headline(other).median();
  }
}
