package weft.arena.window;

import java.nio.file.Path;
import java.util.Map;

/** Finds where each operating system wants a program's cached files. */
final class CacheFolder {
  private CacheFolder() {}

  static Path ofUser() {
    return of(
        System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
  }

  static Path of(String osName, Map<String, String> environment, Path home) {
    Path caches;
    if (osName.startsWith("Mac")) {
      caches = home.resolve("Library/Caches");
    } else if (osName.startsWith("Windows")) {
      caches =
          absoluteOr(environment.getOrDefault("LOCALAPPDATA", ""), home.resolve("AppData/Local"));
    } else {
      caches = absoluteOr(environment.getOrDefault("XDG_CACHE_HOME", ""), home.resolve(".cache"));
    }
    return caches.resolve("weft-arena");
  }

  private static Path absoluteOr(String setting, Path fallback) {
    return Path.of(setting).isAbsolute() ? Path.of(setting) : fallback;
  }
}
