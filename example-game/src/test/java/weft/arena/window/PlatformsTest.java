package weft.arena.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.arena.Main;

/** What differs between operating systems. */
class PlatformsTest {
  @Test
  void onlyUnixMayLackADisplay() {
    assertThat(Window.hasDisplay("Linux", Map.of("DISPLAY", ""))).isFalse();
    assertThat(Window.hasDisplay("Linux", Map.of("DISPLAY", ":0"))).isTrue();
    assertThat(Window.hasDisplay("Linux", Map.of("WAYLAND_DISPLAY", "wayland-0"))).isTrue();
    assertThat(Window.hasDisplay("Mac OS X", Map.of())).isTrue();
    assertThat(Window.hasDisplay("Windows 11", Map.of())).isTrue();
  }

  @Test
  void macOsRelaunchesUnlessThisVeryProcessIsOnTheFirstThread() {
    Map<String, String> environment = Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1");
    assertThat(FirstThread.isNeeded("Mac OS X", environment, 7)).isFalse();
    assertThat(FirstThread.isNeeded("Mac OS X", environment, 8)).isTrue();
    assertThat(FirstThread.isNeeded("Linux", Map.of(), 8)).isFalse();
    assertThat(FirstThread.command(Main.class, List.of("--report", "my report.html")))
        .containsSubsequence("-XstartOnFirstThread", "-cp")
        .endsWith("weft.arena.Main", "--report", "my report.html");
  }

  @Test
  void theCacheIsWhereEachSystemWantsIt(@TempDir Path home) {
    String other = home.resolve("other").toString();
    assertThat(CacheFolder.of("Linux", Map.of("XDG_CACHE_HOME", "relative"), home))
        .isEqualTo(home.resolve(".cache/weft-arena"));
    assertThat(CacheFolder.of("Linux", Map.of("XDG_CACHE_HOME", other), home))
        .isEqualTo(Path.of(other, "weft-arena"));
    assertThat(CacheFolder.of("Windows 11", Map.of("LOCALAPPDATA", other), home))
        .isEqualTo(Path.of(other, "weft-arena"));
    assertThat(CacheFolder.of("Mac OS X", Map.of(), home))
        .isEqualTo(home.resolve("Library/Caches/weft-arena"));
  }
}
