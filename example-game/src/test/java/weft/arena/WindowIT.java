package weft.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real window, under Xvfb. Its title tells what state the game is in. */
@Timeout(180)
class WindowIT {
  private static VirtualDisplay display;

  @TempDir private Path folder;

  @BeforeAll
  static void openDisplay() throws IOException {
    display = new VirtualDisplay();
  }

  @AfterAll
  static void closeDisplay() {
    if (display != null) {
      display.close();
    }
  }

  private GameProcess start(String... args) throws IOException {
    return new GameProcess(folder, display.environment(), List.of("-ea"), args);
  }

  private static String onWindow(String command) throws IOException {
    return display.xdotool("search", "--onlyvisible", "--name", "^Weft Arena", command);
  }

  private static void clickClose() throws IOException {
    display.clickClose(
        Long.parseLong(display.xdotool("search", "--onlyvisible", "--name", "^Weft Arena")));
  }

  private static void awaitTitle(GameProcess game, String state) throws IOException {
    Instant deadline = Instant.now().plus(Duration.ofSeconds(60));
    String title;
    do {
      title = onWindow("getwindowname");
    } while (!title.endsWith(state) && game.isAlive() && Instant.now().isBefore(deadline));
    assertThat(title).as(game.output()).isEqualTo("Weft Arena: " + state);
  }

  private static void press(GameProcess game, String keys, String state) throws IOException {
    display.xdotool(("key " + keys).split(" ", -1));
    awaitTitle(game, state);
  }

  @Test
  void keysLeadThroughEveryState() throws Exception {
    try (GameProcess game = start("--boids=2000", "--threads=2")) {
      awaitTitle(game, "menu (graph, 2 threads)");
      onWindow("windowfocus");
      press(game, "Return", "playing (graph, 2 threads)");
      press(game, "Tab Up Left space m", "playing (serial, 2 threads)");
      press(game, "m", "playing (fork-join, 2 threads)");
      press(game, "4", "playing (fork-join, 4 threads)");
      press(game, "m minus", "playing (graph, 3 threads)");
      press(game, "1 minus", "playing (graph, 1 thread)");
      press(game, "equal", "playing (graph, 2 threads)");
      press(game, "r r Escape", "paused (graph, 2 threads)");
      press(game, "Escape", "playing (graph, 2 threads)");
      press(game, "p q", "game over (graph, 2 threads)");
      press(game, "Return", "playing (graph, 2 threads)");
      press(game, "p q Escape", "menu (graph, 2 threads)");
      display.xdotool("key", "q");
      game.awaitExit(0);
    }
    assertThat(folder.resolve("weft-report.html"))
        .content()
        .contains("Painter.drawWorld", "Flocking.steer");
    assertThat(folder.resolve("weft-report-2.html")).exists();
    assertThat(folder.resolve("weft-arena/load-history.txt")).isNotEmptyFile();
  }

  @Test
  void theWindowPlaysTheSameGameAsAHeadlessRunAndShowsIt() throws Exception {
    String checksum;
    try (GameProcess game =
        new GameProcess(folder, Map.of(), List.of(), "--frames=45", "--boids=5000")) {
      checksum =
          game.awaitExit(0)
              .lines()
              .filter(line -> line.startsWith("checksum: "))
              .findAny()
              .orElseThrow();
    }
    try (GameProcess game =
        start(
            "--frames=45", "--boids=5000", "--autopilot", "--profiler", "--screenshot=last.png")) {
      assertThat(game.awaitExit(0)).contains(checksum);
    }
    BufferedImage image = ImageIO.read(folder.resolve("last.png").toFile());
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1280, 720);
    assertThat(brightPixels(image, 0, 200, 1280, 350)).as("the flock").isGreaterThan(1000);
    assertThat(brightPixels(image, 40, 30, 120, 36)).as("the score").isGreaterThan(100);
    assertThat(brightPixels(image, 16, 640, 1248, 22) + brightPixels(image, 16, 612, 1248, 26))
        .as("the profiler's bars")
        .isGreaterThan(10_000);
  }

  private static long brightPixels(BufferedImage image, int x, int y, int width, int height) {
    return Arrays.stream(image.getRGB(x, y, width, height, null, 0, width))
        .filter(argb -> (argb & 0x808080) != 0)
        .count();
  }

  @Test
  void closingDuringTheSplashScreenIsClean() throws Exception {
    // Interpreted, the load would last for minutes.
    try (GameProcess game = new GameProcess(folder, display.environment(), List.of("-Xint"))) {
      awaitTitle(game, "loading");
      clickClose();
      game.awaitExit(0);
    }
    assertThat(folder.resolve("weft-arena/load-history.txt")).doesNotExist();
  }

  @Test
  void closingDuringPlayIsCleanAndSavesTheTrace() throws Exception {
    try (GameProcess game =
        start("--autopilot", "--boids=500", "--shuffle=1", "--trace=trace.json")) {
      awaitTitle(game, "playing (graph, 1 thread)");
      onWindow("windowfocus");
      press(game, "4 m", "playing (serial, 1 thread)");
      clickClose();
      game.awaitExit(0);
    }
    assertThat(folder.resolve("trace.json")).content().contains("Painter.drawWorld");
  }

  @Test
  void aDisplayWithoutOpenGlGetsAMessage() throws Exception {
    try (VirtualDisplay plain = new VirtualDisplay("-extension", "GLX");
        GameProcess game = new GameProcess(folder, plain.environment(), List.of())) {
      assertThat(game.awaitExit(1))
          .contains("cannot open a window (GLX", "--headless")
          .contains("DISPLAY=" + plain.environment().get("DISPLAY"));
    }
  }
}
