package weft.internal.trace;

/** Which parts of the JDK are there. Android and a trimmed image may lack either. */
final class OptionalModules {
  static final boolean HAS_JFR = hasClass("jdk.jfr.FlightRecorder");
  static final boolean HAS_MANAGEMENT = hasClass("java.lang.management.ManagementFactory");

  private OptionalModules() {}

  private static boolean hasClass(String name) {
    try {
      Class.forName(name, false, OptionalModules.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException | LinkageError absent) {
      return false;
    }
  }
}
