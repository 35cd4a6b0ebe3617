package weft.arena.window;

import java.util.HashMap;
import java.util.Map;
import weft.arena.sim.Mode;

/** Reads the options in a page's address. They are named as on the command line. */
final class PageOptions {
  private static final int DEFAULT_BOIDS = 3_000;
  private static final int MAX_BOIDS = 50_000;

  private final Map<String, String> unread = new HashMap<>();

  private PageOptions(String query) {
    for (String option : query.split("[?&]", -1)) {
      int sign = option.indexOf('=');
      if (!option.isEmpty()) {
        unread.put(sign < 0 ? option : option.substring(0, sign), option.substring(sign + 1));
      }
    }
  }

  /** Throws an {@link IllegalArgumentException} that says what is wrong with them. */
  static Settings parse(String query) {
    PageOptions options = new PageOptions(query);
    Settings settings =
        new Settings(
            options.number("seed", 1, Integer.MAX_VALUE),
            options.number("boids", DEFAULT_BOIDS, MAX_BOIDS),
            options.mode(),
            options.number("frames", 0, Integer.MAX_VALUE),
            options.flag("autopilot"),
            options.flag("profiler"),
            /* screenshot= */ false);
    if (!options.unread.isEmpty()) {
      throw new IllegalArgumentException(
          "There is no option "
              + options.unread.keySet().iterator().next()
              + ". There are seed, boids, mode, frames, autopilot and profiler.");
    }
    return settings;
  }

  private boolean flag(String name) {
    return unread.remove(name) != null;
  }

  private int number(String name, int fallback, int most) {
    String text = unread.remove(name);
    if (text == null) {
      return fallback;
    }
    if (!text.matches("[0-9]{1,10}") || Long.parseLong(text) > most) {
      throw new IllegalArgumentException(
          name + " must be a number from 0 to " + most + ", but is " + text + ".");
    }
    return Integer.parseInt(text);
  }

  private Mode mode() {
    String text = unread.remove("mode");
    for (Mode mode : Mode.values()) {
      if (text == null ? mode == Mode.GRAPH : mode.toString().equals(text)) {
        return mode;
      }
    }
    throw new IllegalArgumentException(
        "mode must be serial, fork-join or graph, but is " + text + ".");
  }
}
