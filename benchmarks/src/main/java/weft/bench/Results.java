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

  private record Key(Cell cell, String quantity) {}

  private final Map<Key, Samples> samples = new HashMap<>();

  Samples of(Cell cell, String quantity) {
    return samples.computeIfAbsent(new Key(cell, quantity), key -> new Samples());
  }
}
