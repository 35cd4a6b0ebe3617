package weft.load;

import weft.internal.util.Platform;

/** The loader's log. */
final class Log {
  private static final String NAME = "weft.load";

  private Log() {}

  static void info(String message) {
    Platform.log(NAME, /* warning= */ false, message, null);
  }

  static void warn(String message) {
    Platform.log(NAME, /* warning= */ true, message, null);
  }

  static void warn(String message, Throwable cause) {
    Platform.log(NAME, /* warning= */ true, message, cause);
  }
}
