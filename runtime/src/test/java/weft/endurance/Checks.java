package weft.endurance;

import java.lang.management.ManagementFactory;
import java.util.Locale;

/** What these programs have in place of a test library, so that they run on the JDK alone. */
final class Checks {
  private Checks() {}

  /** The bytes that are reachable. */
  static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }

  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
