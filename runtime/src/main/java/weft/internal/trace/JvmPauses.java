package weft.internal.trace;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/**
 * Asks the JVM for its collectors' totals. It is the only class that names {@code
 * java.lang.management}, and is loaded only where that package is.
 */
final class JvmPauses implements PauseCounter {
  private final GarbageCollectorMXBean[] collectors =
      ManagementFactory.getGarbageCollectorMXBeans().stream()
          // ZGC and Shenandoah count under this name the work that they do beside the program.
          .filter(collector -> !collector.getName().endsWith("Cycles"))
          .toArray(GarbageCollectorMXBean[]::new);

  @Override
  public long count() {
    long count = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      count += collector.getCollectionCount();
    }
    return count;
  }

  @Override
  public long millis() {
    long millis = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      millis += collector.getCollectionTime();
    }
    return millis;
  }
}
