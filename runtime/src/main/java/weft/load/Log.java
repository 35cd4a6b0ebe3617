package weft.load;

import java.lang.System.Logger.Level;

/** The loader's log. A class of its own, so that logging starts up only if there is news. */
final class Log {
  private static final System.Logger LOGGER = System.getLogger("weft.load");

  private Log() {}

  static void info(String message) {
    LOGGER.log(Level.INFO, message);
  }

  static void warn(String message) {
    LOGGER.log(Level.WARNING, message);
  }

  static void warn(String message, Throwable cause) {
    LOGGER.log(Level.WARNING, message, cause);
  }
}
